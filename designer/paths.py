"""Where the product's own data and the user's folders are."""

import os
from pathlib import Path

import platformdirs

_PACKAGE = Path(__file__).parent
# A wheel carries the resources inside the package; a checkout has them beside it.
RESOURCES = _PACKAGE / "resources" if (_PACKAGE / "resources").is_dir() else _PACKAGE.parent / "resources"


def config_folder() -> Path:
    return _home() or platformdirs.user_config_path("aos-designer", appauthor=False)


def state_folder() -> Path:
    return _home() or platformdirs.user_state_path("aos-designer", appauthor=False)


def user_types_folder() -> Path:
    return Path(os.environ.get("AOS_DESIGNER_TYPES") or config_folder() / "types")


def _home() -> Path | None:
    home = os.environ.get("AOS_DESIGNER_HOME")
    return Path(home) if home else None
