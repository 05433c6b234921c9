"""The proof of a finding. It is always the file's own text, never what a model says that the file holds."""

import re
from collections.abc import Mapping, Sequence

from preferences.planner.headings import moved_text
from preferences.planner.sentences import split_sentences
from preferences.planner.values import Quote, Rule, position
from preferences.planner.words import subject_words
from vibe_site.readers.redaction import redact

# A plan's page shows this much of a repeat.
SHOWN_CHARACTERS = 240

Sides = Mapping[Rule, str]
"""Passages, each with the words in it that are to the point, or none for all of it."""


def quote_of(passage: Rule, words: str = "") -> Quote:
    """The whole sentences, or lines of code, in which `words` stand. Without them, the whole passage.

    An item under "Never:" is quoted with that word.
    """
    place, text = position(passage), passage.text
    start, end = _widened(passage, words)
    line = place.line + (text.count("\n", 0, start) if place.is_code else 0)
    return Quote(place.file, line, moved_text(redact(text[start:end].strip()), passage.heading, ""))


def closest_sentence(passage: Rule, group: Sequence[Rule]) -> str:
    """Of a long passage, the one with most words in common with the rest of its group."""
    if len(passage.text) <= SHOWN_CHARACTERS:
        return ""
    others = subject_words(" ".join(each.text for each in group if each is not passage))
    return max(split_sentences(passage.text), key=lambda sentence: len(subject_words(sentence) & others))


def _widened(passage: Rule, words: str) -> tuple[int, int]:
    """A model tends to leave out the markup, so only the words themselves are looked for."""
    text, wanted = passage.text, re.findall(r"[^\W_]+", words)
    found = re.search(r"[\W_]+".join(wanted), text, re.IGNORECASE) if wanted else None
    if not found:
        return 0, len(text)
    spans, end = [], 0
    for piece in text.split("\n") if position(passage).is_code else split_sentences(text):
        start = text.index(piece, end)
        end = start + len(piece)
        if start < found.end() and found.start() < end:
            spans.append((start, end))
    return spans[0][0], spans[-1][1]
