"""How agents and laptops reach the server: tokens, the API, uploads, `push` and the MCP bridge."""
