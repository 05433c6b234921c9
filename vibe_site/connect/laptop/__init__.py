"""The side of `push` and `mcp` that runs on a teammate's machine, with no database."""
