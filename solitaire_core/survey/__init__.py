"""Win rates over many deals."""
