"""Type rules: the documented rules of each type that a property's own constraints cannot express.

The rules are data, in a file for each language. Each has a kind, and each kind has one function that checks it.
That function reads the template only through a `Resolver`.
"""
