"""Plain functions over plain values. Nothing here imports Django."""
