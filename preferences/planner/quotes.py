"""The proof of a finding. It is always the file's own text, never what a model says that the file holds."""

import re

from preferences.planner.headings import moved_text
from preferences.planner.sentences import split_sentences
from preferences.planner.values import Quote, Rule, position


def quote_of(passage: Rule, words: str = "") -> Quote:
    """The whole sentences, or lines of code, in which `words` stand. Without them, the whole passage.

    An item under "Never:" is quoted with that word.
    """
    place, text = position(passage), passage.text
    start, end = _widened(passage, words)
    line = place.line + (text.count("\n", 0, start) if place.is_code else 0)
    return Quote(place.file, line, moved_text(text[start:end].strip(), passage.heading, ""))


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
