"""The configuration: what the files declare, which modules they call, and what refers to what."""
