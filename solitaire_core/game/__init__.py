"""The middle layer that every front end shares: a game in progress."""
