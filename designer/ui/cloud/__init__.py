"""The window's side of RFS: signing in, deploying, stacks and the library. All of it is imported on first use."""
