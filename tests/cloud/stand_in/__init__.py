"""A stand-in for RFS on 127.0.0.1, built from the SDK's models. It shares no code with the designer."""

from .cloud import StandIn

__all__ = ["StandIn"]
