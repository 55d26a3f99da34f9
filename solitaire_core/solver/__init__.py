"""Decides whether a position can be won."""
