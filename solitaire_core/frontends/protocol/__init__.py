"""The JSON-RPC protocol."""
