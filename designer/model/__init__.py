"""The interfaces and records that all template languages share."""
