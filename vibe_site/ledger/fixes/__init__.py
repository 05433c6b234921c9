"""Corrections to the ledger. Each is logged with its reason, outlasts a re-import, and starts a recount."""
