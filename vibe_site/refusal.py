class Refusal(Exception):
    """The product will not do this. The message is one line, with the cause and the remedy."""
