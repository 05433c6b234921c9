"""The JSON API. Its routes only call the operations that the pages and commands call."""
