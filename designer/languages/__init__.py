"""The template languages."""
