"""What RFS says of plans, stacks, events and prices, in the terms of a design."""
