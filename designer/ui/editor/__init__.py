"""The text pane and its editors."""
