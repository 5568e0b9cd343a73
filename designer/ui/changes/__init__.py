"""The Changes panel, and the warning of a gesture that loses data."""
