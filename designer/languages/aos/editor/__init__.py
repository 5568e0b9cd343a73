"""Editor support for blueprints."""

from designer.languages.aos.editor.support import AosEditor

__all__ = ["AosEditor"]
