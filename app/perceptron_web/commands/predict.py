"""`perceptron-lab predict MODEL FILE`: label a whole file."""

import argparse
import sys
from pathlib import Path
from typing import Any

from perceptron_lab.models.labelled_file import label_file
from perceptron_lab.models.model import Model
from perceptron_web.commands.output import check_output, replacing


def add_parser(subparsers: Any) -> None:
    parser = subparsers.add_parser(
        "predict",
        help="label a data file with a saved model",
        description="Write the file's rows as CSV, with the model's prediction in a last column.",
    )
    parser.add_argument("model", type=Path, metavar="MODEL", help="a model saved as JSON")
    parser.add_argument("file", type=Path, metavar="FILE", help="it needs no label column")
    parser.add_argument("-o", "--output", type=Path, metavar="CSV", help="default: standard output")
    parser.add_argument("--encoding", metavar="NAME", help="of the file's text, such as big5")
    parser.set_defaults(run=run)


def run(arguments: argparse.Namespace) -> None:
    if arguments.output is not None:
        check_output("--output", arguments.output, arguments.model, arguments.file)
    pieces = label_file(Model.load(arguments.model), arguments.file, arguments.encoding)
    if arguments.output is None:
        sys.stdout.buffer.writelines(pieces)
    else:
        with replacing(arguments.output) as draft, draft.open("wb") as output:
            output.writelines(pieces)
