"""Forms: the widgets that show and edit a model's fields."""
