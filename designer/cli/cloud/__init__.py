"""What `deploy` and `stacks` do. Only `options` is imported before one of them runs."""
