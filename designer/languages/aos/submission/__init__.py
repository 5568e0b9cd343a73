"""What Resource Formation Service (RFS) gets for a blueprint: the submission of its export."""

from designer.languages.aos.submission.submission import submission

__all__ = ["submission"]
