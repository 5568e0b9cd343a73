"""What Resource Formation Service (RFS) gets for a configuration and its inputs."""

from designer.languages.terraform.submission.submission import submission

__all__ = ["submission"]
