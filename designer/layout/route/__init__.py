"""Orthogonal edge routing."""

from designer.layout.route.elbows import elbow
from designer.layout.route.router import Router

__all__ = ["Router", "elbow"]
