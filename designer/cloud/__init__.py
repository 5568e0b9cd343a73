"""Resource Formation Service (RFS): `client` sends requests, `calls` says which, and `reviewing` explains replies."""
