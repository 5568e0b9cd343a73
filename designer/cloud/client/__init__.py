"""Keys, addresses and the rules for every request. Only `sdk` imports the vendor's SDK, at the first request."""
