"""The difference between two versions, as one sheet that keeps the old version's arrangement."""
