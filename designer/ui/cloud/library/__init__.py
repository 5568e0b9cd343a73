"""The template library: its window, and saving to it."""
