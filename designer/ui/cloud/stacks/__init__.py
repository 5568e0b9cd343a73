"""The Stacks window, and a stack as the baseline of the Changes panel."""
