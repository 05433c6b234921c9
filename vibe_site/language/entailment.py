"""A cross-encoder that judges whether one text follows from another, and shows how it read each word."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import accumulate, chain
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from safetensors import safe_open

from vibe_site.language.downloads import ModelUnavailable, Progress, Repository
from vibe_site.language.runtime import encodable, open_session, open_tokenizer

MODEL = Repository("cross-encoder/nli-deberta-v3-base", "6c749ce3425cd33b46d187e45b92bbf96ee12ec7")
CONTRADICTION, ENTAILMENT, NEUTRAL = range(3)
# Middle layers know grammar and tone best; the last ones know what follows from what.
LAYERS = (6, 8, 10)
MAX_TOKENS = 128
BATCH_TOKENS = 384
HEADS = 12
START, SEPARATOR = 1, 2

Floats = NDArray[np.float32]


@dataclass(frozen=True)
class Reading:
    logits: Floats
    # By layer, then token. The first token stands for the whole input.
    states: Floats
    # The first token of each piece that fitted.
    starts: list[int]


class CrossEncoder:
    """Holds about 300 MB, so keep one only for as long as the work lasts."""

    def __init__(self, *, download: bool = True, progress: Progress | None = None) -> None:
        tokenizer = MODEL.file("tokenizer.json", download=download, progress=progress)
        self.checkpoint = MODEL.file("model.safetensors", download=download, progress=progress)
        try:
            self.session = open_session(_converted(self.checkpoint, progress))
            self.tokenizer = open_tokenizer(tokenizer, MAX_TOKENS)
        except Exception as error:  # None of these libraries has a base class for its errors.
            raise ModelUnavailable(MODEL.name, f"it could not be loaded. {error}") from error

    def read_words(self, texts: Sequence[Sequence[str]]) -> Iterator[tuple[int, Reading]]:
        """Each text, given as its words, with its index. They come in order of length."""
        return self._read([[*map(self._tokens, words), [SEPARATOR]] for words in texts])

    def read_pairs(self, pairs: Sequence[tuple[str, str]]) -> Iterator[tuple[int, Reading]]:
        """Each premise and hypothesis, with its index. They come in order of length."""
        room = (MAX_TOKENS - 3) // 2
        return self._read([[[*self._tokens(text)[:room], SEPARATOR] for text in pair] for pair in pairs])

    def _tokens(self, text: str) -> list[int]:
        return list(self.tokenizer.encode(encodable(text)).ids[1:-1])

    def _read(self, inputs: list[list[list[int]]]) -> Iterator[tuple[int, Reading]]:
        sequences = [[START, *chain(*pieces)][:MAX_TOKENS] for pieces in inputs]
        # A batch holds inputs of one length, which need neither padding nor a mask.
        by_length = defaultdict(list)
        for index, sequence in enumerate(sequences):
            by_length[len(sequence)].append(index)
        for length, indexes in sorted(by_length.items()):
            size = BATCH_TOKENS // length
            for batch in (indexes[start : start + size] for start in range(0, len(indexes), size)):
                logits, *states = self._run(np.array([sequences[index] for index in batch]))
                for row, index in enumerate(batch):
                    starts = [at for at in accumulate(map(len, inputs[index]), initial=1) if at < length]
                    yield index, Reading(logits[row], np.stack([layer[row] for layer in states]), starts)

    def _run(self, ids: NDArray[np.int64]) -> list[Floats]:
        batch, length = ids.shape
        with safe_open(self.checkpoint, "numpy") as weights:
            vocabulary = weights.get_slice("deberta.embeddings.word_embeddings.weight")
            words = np.array([[vocabulary[token : token + 1][0] for token in row] for row in ids.tolist()])
        places = np.arange(length)
        offsets = np.tile(places[:, None] - places + length - 1, (batch, HEADS, 1, 1))
        rows = np.arange(1 - length, length) + MAX_TOKENS
        return list(self.session.run(None, {"words": words, "rows": rows, "offsets": offsets}))


def _converted(checkpoint: Path, progress: Progress | None) -> Path:
    """The hub's client keeps a folder for files derived from its downloads."""
    from filelock import FileLock
    from huggingface_hub import cached_assets_path

    layers = "-".join(map(str, LAYERS))
    path = cached_assets_path("vibe-site", MODEL.name, MODEL.revision) / f"layers-{layers}.onnx"
    if path.exists():
        return path
    with FileLock(path.with_suffix(".lock")):
        if not path.exists():
            from vibe_site.language.deberta import convert

            if progress:
                progress(f"Preparing {MODEL.name} for its first use", 0, 0)
            unfinished = path.with_suffix(".part")
            unfinished.write_bytes(convert(checkpoint, LAYERS))
            unfinished.replace(path)
    return path
