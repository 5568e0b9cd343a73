"""The Deploy dialog, which turns a design and its inputs into a request for a plan."""
