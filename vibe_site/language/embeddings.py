"""Sentence vectors from a small local model. Importing this module loads neither numpy nor the model."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Any

from vibe_site.language.downloads import ModelUnavailable, Progress, Repository
from vibe_site.language.runtime import encodable, open_session, open_tokenizer

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

__all__ = ["DIMENSIONS", "MODEL", "ModelUnavailable", "embed"]

MODEL = Repository("Xenova/all-MiniLM-L6-v2", "751bff37182d3f1213fa05d7196b954e230abad9")
DIMENSIONS = 384
MAX_TOKENS = 256


def embed(
    texts: Sequence[str], *, download: bool = True, progress: Progress | None = None
) -> "NDArray[np.float32]":
    """One unit row per text, from its first 256 tokens. With `download=False` there is no network call."""
    import numpy as np

    vectors = np.zeros((len(texts), DIMENSIONS), np.float32)
    if not texts:
        return vectors
    tokenizer, session = _load(
        MODEL.file("tokenizer.json", download=download, progress=progress),
        MODEL.file("onnx/model_quantized.onnx", download=download, progress=progress),
    )
    # One text at a time: an int8 model scales a whole batch together, so batch mates would shift a vector.
    for row, text in enumerate(texts):
        ids = np.array([tokenizer.encode(encodable(text)).ids], np.int64)
        inputs = {"input_ids": ids, "attention_mask": np.ones_like(ids), "token_type_ids": np.zeros_like(ids)}
        mean = session.run(None, inputs)[0][0].mean(axis=0)
        vectors[row] = mean / np.linalg.norm(mean)
        if progress:
            progress("Reading for meaning", row + 1, len(texts))
    return vectors


@cache
def _load(tokenizer: Path, weights: Path) -> tuple[Any, Any]:
    try:
        return open_tokenizer(tokenizer, MAX_TOKENS), open_session(weights)
    except Exception as error:  # Neither library has a base class for its errors.
        raise ModelUnavailable(
            MODEL.name, f"delete {weights.resolve().parent.parent} to fetch it again. {error}"
        ) from error
