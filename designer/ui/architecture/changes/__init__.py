"""The marks and ghosts of a review in the architecture view. Only a comparison imports this."""
