"""The rules that all languages share: their table, their suppression, and the engine of the type rules."""
