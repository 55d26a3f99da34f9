"""The spec language, in which a variant's rules are written."""
