"""Forms built from the schemas."""
