"""A passage's sentences, as far as they say how things stand today, and the work that they are for."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import takewhile

from preferences.planner.headings import is_inverted, parts_named
from preferences.planner.sentences import split_sentences
from preferences.planner.values import Rule, position
from preferences.planner.words import subject_words

# A longer sentence is a pasted log or a list, and states no one thing.
MAX_CHARACTERS = 600
# Each statement is compared with this many others on its subject at most.
COMPARED = 20

_PAST = re.compile(
    r"\b(?:was|were|had|used to|previously|formerly|originally|since|until|legacy|old|older|prior|introduced"
    r"|(?:migrat|upgrad|downgrad|switch|chang|mov|renam|bump)\w+ (?:\S+ ){0,3}(?:from|to))\b"
    r"|\d\W{0,3}(?:→|->)\W{0,3}\d",
    re.IGNORECASE,
)
_SUPPOSED = re.compile(
    r"\b(?:if|unless|when|would|could|might|will|planned|future|alternatives?|optional(?:ly)?|fallback"
    r"|examples?|such as|consider)\b",
    re.IGNORECASE,
)
_CLAUSE_START = re.compile(r"(?=; | [—–] )")
_EXAMPLE = re.compile(r"\(e\.g\.[^)]*\)|\be\.g\..*")
_OTHER_TIMES = re.compile(
    r"\b(?:history|changelog|roadmap|future|planned|legacy|alternatives?|examples?|completed"
    r"|(?:phase|sprint|session|milestone|step) \d|20\d\d-\d\d)",
    re.IGNORECASE,
)
_FOLDER = re.compile(r"[\w.-]+/[\w./-]*")


@dataclass(frozen=True, eq=False)
class Statement:
    passage: Rule
    # Without emphasis or examples. Code keeps its backticks.
    text: str

    @property
    def file(self) -> str:
        return position(self.passage).file

    @property
    def section(self) -> tuple[str, str]:
        return self.file, self.passage.heading

    @cached_property
    def words(self) -> frozenset[str]:
        return frozenset(word for word in subject_words(self.text) if not word.isdigit())

    @cached_property
    def parts(self) -> list[set[str]]:
        """Its heading may name a folder too."""
        named = parts_named(f"{self.file} {self.passage.heading} {self.text}")
        return [*named, set(_FOLDER.findall(self.passage.heading))]

    def is_for_the_same_work_as(self, other: "Statement") -> bool:
        """A nested folder's file overrides the one above it on purpose, and so does a personal one."""
        ours, theirs = position(self.passage).audience, position(other.passage).audience
        parts = zip(self.parts, other.parts, strict=True)
        return (
            self.section != other.section
            and not position(self.passage).both_open_memories(position(other.passage))
            and (ours.folders, ours.is_personal) == (theirs.folders, theirs.is_personal)
            and ours.meets(theirs)
            and not any(one and another and one.isdisjoint(another) for one, another in parts)
        )


@dataclass(frozen=True)
class Disagreement:
    # A sentence that says what differs.
    reason: str
    passages: tuple[Rule, ...]


def statements_of(passage: Rule) -> Iterator[Statement]:
    if is_inverted(passage) or _OTHER_TIMES.search(passage.heading):
        return
    for sentence in split_sentences(passage.text):
        if len(sentence) > MAX_CHARACTERS:
            continue
        clauses = _CLAUSE_START.split(_EXAMPLE.sub("", sentence.replace("**", "")))
        today = "".join(takewhile(lambda clause: not _PAST.search(clause), clauses))
        if today and not _SUPPOSED.search(today):
            yield Statement(passage, today)
