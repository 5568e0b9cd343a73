"""The forms of a blueprint, without widgets."""

from designer.languages.aos.forms.support import AosForms

__all__ = ["AosForms"]
