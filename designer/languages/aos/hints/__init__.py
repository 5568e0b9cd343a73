"""What the forms and the text editor offer at a path: its schema, its valid values and its help."""
