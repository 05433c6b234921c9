from functools import cache

import pytest

from vibe_site.language import embeddings
from vibe_site.language.downloads import ModelUnavailable
from vibe_site.language.entailment import CrossEncoder


@cache
def _load():
    try:
        embeddings.embed(["ready"])
        return CrossEncoder()
    except ModelUnavailable as error:
        return error


def encoder_or_skip():
    """One cross-encoder for all tests. Skips, naming why, where the local models cannot be had."""
    encoder = _load()
    if isinstance(encoder, ModelUnavailable):
        pytest.skip(str(encoder))
    return encoder
