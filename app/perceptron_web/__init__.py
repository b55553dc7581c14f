"""The web server and the command line."""

from pathlib import Path

_PACKAGE = Path(__file__).parent
# A wheel holds the page and the lessons inside the package; a checkout, at its top level.
ROOT = _PACKAGE if (_PACKAGE / "templates").is_dir() else _PACKAGE.parents[1]
