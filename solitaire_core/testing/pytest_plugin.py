"""Runs the conformance kit under pytest."""
