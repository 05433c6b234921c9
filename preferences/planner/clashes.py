"""What in two passages' words shows that they may not both hold.

On real files, nine in ten of the cross-encoder's conflicts are two facts about different things, and it
agrees with most loose hints too. So it only confirms one of these few narrow forms.
"""

import re

from preferences.planner.facts import NEGATION, missing
from preferences.planner.sentences import instructs
from preferences.planner.words import subject_words

# How many words of its own either text may have, beside the value that differs.
OWN_WORDS = 2
SHARED_WORDS = 2

_CLAUSE_END = re.compile(r"[.;:!](?:\s|$)|[,(]| [—–-] ")
# Not a line's number, a version's name or a part of a range.
_NUMBER = re.compile(r"(?<![\w.:/#–-])\d+(?:[.,]\d+)*(?!/|[.,–-]?\d)")
_DENIES_SUBJECT = re.compile(r"\b(?:is|are) (?:not|no longer|never)\b|\b(?:isn|aren)['’]t\b", re.IGNORECASE)
_BAN = re.compile(r"(?:never|do not|don['’]t|avoid) (?P<banned>.+)", re.IGNORECASE)
_CONDITION = re.compile(r"\b(?:if|unless|only|except|when)\b", re.IGNORECASE)
_CHOICE = re.compile(
    r"(?:always )?(?:use|prefer) (?P<choice>\S+(?: \S+)?) (?:for|in|as) "
    r"(?P<occasion>[^,;:(—–]+)(?:, not .+)?",
    re.IGNORECASE,
)


def may_clash(first: str, second: str) -> bool:
    return (
        _values_differ(first, second)
        or _choices_differ(first, second)
        or any(_bans(*pair) or _denies(*pair) for pair in ((first, second), (second, first)))
    )


def has_own_number(text: str, other: str) -> bool:
    return bool(set(_NUMBER.findall(text)) - set(_NUMBER.findall(other)))


def _values_differ(first: str, second: str) -> bool:
    """One limit with two numbers, and not two things that each have their own."""
    # "15+" allows 16.
    is_open = re.search(r"\d\+", f"{first} {second}")
    if not (has_own_number(first, second) and has_own_number(second, first)):
        return False
    words = [{word for word in subject_words(text) if not word.isdigit()} for text in (first, second)]
    # "Pi 4 takes Qt 5" and "Pi 5 takes Qt 6" are about two things.
    numbers = zip(_NUMBER.findall(first), _NUMBER.findall(second), strict=False)
    are_two_cases = sum(ours != theirs for ours, theirs in numbers) > 1
    if is_open or are_two_cases or _names_differ(first, second) or len(words[0] & words[1]) < SHARED_WORDS:
        return False
    own = sorted(len(words[side] - words[1 - side]) for side in (0, 1))
    return own[0] == 0 or (own[1] <= OWN_WORDS and instructs(first) and instructs(second))


def _names_differ(first: str, second: str) -> bool:
    def has_own_name(text: str, other: str) -> bool:
        return any(
            fact.kind in ("name", "literal") and not re.search(r"\d", fact.key)
            for fact in missing(text, other)
        )

    return has_own_name(first, second) and has_own_name(second, first)


def _bans(text: str, other: str) -> bool:
    """One opens with a ban, and the other with an order for that very thing, and little else."""
    ban, order = _BAN.fullmatch(_CLAUSE_END.split(text)[0]), _CLAUSE_END.split(other)[0]
    if not ban or NEGATION.search(other) or _CONDITION.search(f"{text} {other}"):
        return False
    banned, ordered = subject_words(ban["banned"]), subject_words(order)
    return bool(banned) and banned <= ordered and len(ordered - banned) <= OWN_WORDS and instructs(other)


def _denies(text: str, other: str) -> bool:
    """One says that something is not so, and the other, with no negation of its own, speaks of it."""
    denials = ((clause, _DENIES_SUBJECT.search(clause)) for clause in _CLAUSE_END.split(text))
    subjects = (subject_words(clause[: denial.start()]) for clause, denial in denials if denial)
    return not NEGATION.search(other) and any(
        len(subject) > OWN_WORDS and len(subject - subject_words(other)) <= 1 for subject in subjects
    )


def _choices_differ(first: str, second: str) -> bool:
    """Two choices for one occasion, such as "Use tabs for indentation" and "Use spaces for indentation"."""
    ours, theirs = _CHOICE.fullmatch(first), _CHOICE.fullmatch(second)
    if not (ours and theirs):
        return False
    chosen, other = subject_words(ours["choice"]), subject_words(theirs["choice"])
    is_one_occasion = subject_words(ours["occasion"]) == subject_words(theirs["occasion"])
    return is_one_occasion and not (chosen <= other or other <= chosen)
