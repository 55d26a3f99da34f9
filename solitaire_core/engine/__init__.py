"""The rules of play, as pure functions from one position to the next."""
