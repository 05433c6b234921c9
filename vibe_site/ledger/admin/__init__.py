# The index lists fixes and tables in this order.
from vibe_site.ledger.admin import agents, skills, entries, sources, records  # isort: skip

__all__ = ["agents", "entries", "records", "skills", "sources"]
