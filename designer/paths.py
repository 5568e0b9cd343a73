"""The locations of the bundled resources and of the user's folders."""

import os
from pathlib import Path

import platformdirs

_PACKAGE = Path(__file__).parent
# A wheel carries the resources inside the package; a checkout has them beside it.
RESOURCES = _PACKAGE / "resources" if (_PACKAGE / "resources").is_dir() else _PACKAGE.parent / "resources"


def config_folder() -> Path:
    return _home_override() or platformdirs.user_config_path("aos-designer", appauthor=False)


def state_folder() -> Path:
    return _home_override() or platformdirs.user_state_path("aos-designer", appauthor=False)


def runs_folder() -> Path:
    """Where a deployment is noted until its outcome has been seen."""
    return state_folder() / "deployments"


def user_types_folder() -> Path:
    return Path(os.environ.get("AOS_DESIGNER_TYPES") or config_folder() / "types")


def _home_override() -> Path | None:
    """The folder that overrides both the configuration and the state folder, if one is set."""
    home = os.environ.get("AOS_DESIGNER_HOME")
    return Path(home) if home else None
