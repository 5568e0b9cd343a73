"""Resource Formation Service (RFS). Only `sdk` imports the vendor's SDK, and only once a request is made."""
