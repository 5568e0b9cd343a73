"""Intents: what an architect means by a gesture, such as "app may reach db", as edits of a template in any language."""
