"""The HCL that the export generates: its syntax tree, expression builders and writer."""
