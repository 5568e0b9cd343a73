"""How HCL spells text and names."""
