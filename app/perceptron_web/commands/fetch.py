"""`perceptron-lab fetch mnist`: the one place where anything is downloaded."""

import argparse
import sys
from pathlib import Path
from typing import Any


def add_parser(subparsers: Any) -> None:
    parser = subparsers.add_parser(
        "fetch",
        help="download and verify MNIST",
        description="Download and verify MNIST. The page then offers it as an example.",
    )
    parser.add_argument("dataset", choices=["mnist"])
    parser.add_argument(
        "--from",
        dest="source",
        metavar="URL_OR_FOLDER",
        help="where the four IDX files are, gzipped or not (default: a public mirror)",
    )
    parser.add_argument("--data-dir", type=Path, metavar="D", help="the server's data directory")
    parser.set_defaults(run=run)


def run(arguments: argparse.Namespace) -> None:
    from perceptron_lab.data.mnist import MIRROR, fetch_mnist
    from perceptron_web.settings import Settings
    from perceptron_web.store import DatasetStore

    settings = Settings(data_dir=arguments.data_dir) if arguments.data_dir else Settings()
    train, test = fetch_mnist(
        arguments.source or MIRROR, lambda name: print(f"Fetching {name}", file=sys.stderr)
    )
    store = DatasetStore(settings)
    # The test set first, so that a server never offers the one without the other.
    store.add_fetched("mnist-test", test)
    store.add_fetched("mnist", train)
    print(
        f"Stored mnist ({len(train):,} images) and mnist-test ({len(test):,}) "
        f"in {settings.data_dir}"
    )
