"""Markdown blocks, local models and the optional language model. Imports nothing else of the project."""
