"""Numbered deals with a verdict and a difficulty."""
