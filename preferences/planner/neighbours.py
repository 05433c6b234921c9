"""The pairs of passages that are close in meaning, and what they have in common."""

import math
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from preferences.planner.features import Floats
from preferences.planner.judge import Judge
from preferences.planner.parts import Parts
from preferences.planner.values import Rule
from preferences.planner.words import ordered_words, plain

MIN_SIMILARITY = 0.4
NEAREST = 6
CHARACTERS_COMPARED = 1500


@dataclass(frozen=True)
class Side:
    """One passage of a pair."""

    passage: Rule
    words: frozenset[str]
    phrases: frozenset[tuple[str, str]]
    code: frozenset[str]
    # The similarity of its closest passages to it, closest first.
    closest: tuple[float, ...]

    def rank_of(self, similarity: float) -> int:
        return sum(other > similarity + 1e-4 for other in self.closest)


@dataclass(frozen=True)
class Neighbours:
    sides: tuple[Side, Side]
    similarity: float
    # How much of the shorter text's words the other has too, with rare ones weighing more.
    containment: float
    # Their shared words, of which one that no third passage has counts 1, and a common one little.
    rarity: float

    @property
    def passages(self) -> tuple[Rule, Rule]:
        return self.sides[0].passage, self.sides[1].passage

    @property
    def closeness(self) -> float:
        return self.similarity + self.containment

    @property
    def texts(self) -> tuple[str, str]:
        return gist(self.sides[0].passage), gist(self.sides[1].passage)


def gist(rule: Rule) -> str:
    return Parts(plain(rule.text), "").gist


def neighbours(passages: Sequence[Rule], judge: Judge) -> list[Neighbours]:
    """Closest first."""
    nearest = list(_nearest(judge.features.vectors([gist(passage) for passage in passages])))
    sides = [_side(passage, near) for passage, near in zip(passages, nearest, strict=True)]
    counts = Counter(word for side in sides for word in side.words)
    weight = {word: math.log(1 + len(passages) / count) for word, count in counts.items()}
    totals = [math.fsum(weight[word] for word in side.words) for side in sides]
    pairs = {(min(i, j), max(i, j)): near[j] for i, near in enumerate(nearest) for j in near}
    found = []
    for (i, j), similarity in pairs.items():
        if similarity >= MIN_SIMILARITY and (common := sides[i].words & sides[j].words):
            containment = math.fsum(weight[word] for word in common) / min(totals[i], totals[j])
            rarity = math.fsum(1 / (counts[word] - 1) for word in common)
            found.append(Neighbours((sides[i], sides[j]), similarity, containment, rarity))
    return sorted(found, key=lambda pair: -pair.closeness)


def _side(passage: Rule, nearest: dict[int, float]) -> Side:
    words = ordered_words(passage.text[:CHARACTERS_COMPARED])
    code = frozenset(re.findall(r"`([^`]+)`", passage.text))
    return Side(passage, frozenset(words), frozenset(pairwise(words)), code, tuple(nearest.values()))


def _nearest(vectors: Floats) -> Iterator[dict[int, float]]:
    """A row at a time, so that memory does not grow with the square of their number."""
    for index, vector in enumerate(vectors):
        row = vectors @ vector
        closest = np.argsort(-row, kind="stable")[: NEAREST + 1].tolist()
        yield {other: float(row[other]) for other in closest if other != index}
