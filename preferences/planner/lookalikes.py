"""Passages that read like a copy of another, and that a maintainer would still keep."""

import re
from itertools import filterfalse
from pathlib import PurePosixPath

from preferences.planner.facts import NEGATION
from preferences.planner.headings import is_inverted
from preferences.planner.sentences import VERBS, instructs
from preferences.planner.values import Rule, position
from preferences.planner.words import ordered_words, plain, subject_words

_CLAUSE_END = re.compile(r"[.;:,] | [—–-] ")
_OPENS_WITH_A_BAN = re.compile(r"(?:never|do not|don['’]t|avoid) ", re.IGNORECASE)
_BOLD_LABEL = re.compile(r"^\*\*[^*]+(?:\*\*:|:\*\*) ")
_SUMMARY = re.compile(
    r"\b(?:quick reference|summary|checklist|cheat ?sheet|recap|tl;dr)\b|(?:^|› )(?:dos?|don['’]?ts?)$",
    re.IGNORECASE,
)


def involves_a_summary(survivor: Rule, copy: Rule) -> bool:
    """A summary repeats the sections that it sums up, and both are meant to be whole."""
    is_summed_up = (_SUMMARY.search(each.heading) or each.text.startswith("✅") for each in (survivor, copy))
    return any(is_summed_up) and not position(survivor).shares_a_list(position(copy))


def is_repeated_on_purpose(survivor: Rule, copy: Rule) -> bool:
    """A file for some folder or paths, and a section's opening, each make sense only when they are whole.

    Two descriptions are no copies either, since each holds for whatever its own section is about.
    """
    ours, theirs = position(survivor), position(copy)
    stays, goes = PurePosixPath(ours.file), PurePosixPath(theirs.file)
    return (
        (stays != goes and stays.name == goes.name)
        or ours.audience != theirs.audience
        or (theirs.leans_on_neighbours and not theirs.list_line)
        or not (instructs(copy.text) or instructs(survivor.text) or ours.shares_a_list(theirs))
    )


def says_something_else(survivor: Rule, copy: Rule) -> bool:
    """The cross-encoder misses that to add tests is not to run them, and that a longer ban forbids less."""
    openings = {plain(each.text).partition(" ")[0].casefold() for each in (survivor, copy)}
    has_another_verb = len(openings) > 1 and openings <= set(VERBS)
    return has_another_verb or not _bans(copy) <= _bans(survivor)


def own_words_beside(survivor: Rule, copy: Rule) -> frozenset[str]:
    """What the survivor adds within the clauses that say the copy's words. It may narrow or soften them."""
    words = subject_words(copy.text)
    clauses = map(subject_words, _CLAUSE_END.split(plain(_BOLD_LABEL.sub("", survivor.text))))
    return frozenset().union(*(clause - words for clause in clauses if len(clause & words) > 1))


def forbids_what_it_asks(ban: Rule, other: Rule) -> bool:
    """Whether `ban` is nothing but a ban, on something that a clause of `other` asks for."""
    clauses = _CLAUSE_END.split(plain(ban.text))
    is_under_never = is_inverted(ban) and not NEGATION.search(ban.text)
    if is_inverted(other) or not (is_under_never or all(map(_OPENS_WITH_A_BAN.match, clauses))):
        return False
    asked = filterfalse(NEGATION.search, _CLAUSE_END.split(plain(other.text)))
    banned = subject_words(NEGATION.sub("", ban.text))
    return bool(banned) and banned <= subject_words(" ".join(asked))


def _bans(rule: Rule) -> set[tuple[str, ...]]:
    return {
        ordered_words(clause) for clause in _CLAUSE_END.split(plain(rule.text)) if NEGATION.search(clause)
    }
