"""Signing in: the dialog, its form and the system's keyring."""
