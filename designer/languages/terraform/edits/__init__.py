"""The edits of a configuration. Each is a function that takes a `Change`, and may raise Refused or Question."""
