"""The guard on every rewording and merge."""

import re
from collections.abc import Iterable

_FACT = re.compile(r"`[^`]+`|\S*[\d@/]\S*\b|(?<=[a-z,] )[A-Z]\w+|\b(?:not|never|no|unless|except|only|if)\b")


def facts_lost(before_texts: Iterable[str], after: str) -> list[str]:
    """The numbers, names, addresses, code spans, negations, conditions and exceptions that `after` lacks."""
    facts = dict.fromkeys(fact for text in before_texts for fact in _FACT.findall(text))
    return [fact for fact in facts if fact.casefold() not in after.casefold()]
