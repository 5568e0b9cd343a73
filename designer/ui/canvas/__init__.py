"""The diagram: a scene that mirrors the blueprint, and a view that turns gestures into edits."""
