"""A made-up team, written out as real files and imported through the real readers."""
