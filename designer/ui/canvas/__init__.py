"""The canvas: a scene that draws a diagram, and a view that turns gestures into edits."""
