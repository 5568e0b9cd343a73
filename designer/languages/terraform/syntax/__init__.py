"""HCL's native and JSON syntax."""
