"""The proof of a finding. It is always the file's own text, never what a model says that the file holds."""

import re
from collections.abc import Mapping, Sequence
from functools import lru_cache

from preferences.planner.headings import inverting_part
from preferences.planner.sentences import split_sentences
from preferences.planner.values import Quote, Rule, position
from preferences.planner.words import subject_words
from vibe_site.readers.redaction import redact

# A longer passage is too much to take in at a glance.
SHORT_CHARACTERS = 240
MAX_CHARACTERS = 600

Sides = Mapping[Rule, str]
"""Passages, each with the words in it that are to the point, or none for all of it."""

# A secret may span lines, so a passage is redacted whole. One long block can be in many findings.
_redacted = lru_cache(maxsize=64)(redact)


def quote_of(passage: Rule, words: str = "") -> Quote:
    """The whole sentences, or lines of code, in which `words` stand. Failing that, the passage's opening."""
    place, text = position(passage), _redacted(passage.text)
    start, end = _around(words, text, is_code=place.is_code) or (0, len(text))
    shown = text[start:end].strip()
    shown = shown if len(shown) <= MAX_CHARACTERS else f"{shown[: MAX_CHARACTERS - 1]}…"
    if place.is_code:
        return Quote(place.file, place.line + text.count("\n", 0, start), shown)
    ban = _redacted(inverting_part(passage.heading))
    return Quote(place.file, place.line, f"Under “{ban}”: {shown}" if ban else shown)


def closest_sentence(passage: Rule, group: Sequence[Rule]) -> str:
    """Of a long passage, the one with most words in common with the rest of its group."""
    if len(passage.text) <= SHORT_CHARACTERS:
        return ""
    others = subject_words(" ".join(each.text for each in group if each is not passage))
    return max(split_sentences(passage.text), key=lambda sentence: len(subject_words(sentence) & others))


def _around(words: str, text: str, *, is_code: bool) -> tuple[int, int] | None:
    """A model tends to leave out the markup, so only the words themselves are looked for."""
    wanted = r"[\W_]+".join(re.findall(r"[^\W_]+", words))
    found = wanted and re.search(rf"(?<![^\W_]){wanted}(?!-?[^\W_])", text, re.IGNORECASE)
    if not found:
        return None
    spans, end = [], 0
    for piece in text.split("\n") if is_code else split_sentences(text):
        start = text.index(piece, end)
        end = start + len(piece)
        if start < found.end() and found.start() < end:
            spans.append((start, end))
    return spans[0][0], spans[-1][1]
