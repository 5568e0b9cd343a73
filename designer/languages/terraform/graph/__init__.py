"""The element graph: what is drawn, what holds what, and which lines join them."""
