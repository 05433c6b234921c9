"""The chance that two passages make one point, from a few plain measures of what they share."""

import math
import re

from preferences.planner.neighbours import Neighbours
from preferences.planner.sentences import instructs
from preferences.planner.values import Rule, position

# A logistic regression. `python -m preferences.training --repeats` fits it on the real tuning sets.
WEIGHTS = {
    "always": -3.66,
    "similarity": 2.37,
    "the lower usual similarity": -1.71,
    "the higher usual similarity": -0.34,
    "closer passages": -0.28,
    "containment": 0.31,
    "shared words": 2.03,
    "shared rare words": 1.07,
    "shared phrases": 0.48,
    "words of the shorter": -1.09,
    "words of the longer": -0.36,
    "each has its own code": -0.81,
    "in one section": -1.37,
    "orders": 0.64,
    "captions": -0.65,
}


def chance_of_repeat(pair: Neighbours) -> float:
    odds = math.fsum(WEIGHTS[name] * value for name, value in measures(pair).items())
    return 1 / (1 + math.exp(-odds))


def measures(pair: Neighbours) -> dict[str, float]:
    """A document names one thing in many places, so closeness counts against that of the other neighbours."""
    first, second = pair.sides
    passages = pair.passages
    shorter, longer = sorted(len(side.words) for side in pair.sides)
    usual = sorted(side.closest[-1] for side in pair.sides)
    return {
        "always": 1,
        "similarity": pair.similarity,
        "the lower usual similarity": usual[0],
        "the higher usual similarity": usual[1],
        "closer passages": math.log1p(max(side.rank_of(pair.similarity) for side in pair.sides)),
        "containment": pair.containment,
        "shared words": math.log1p(len(first.words & second.words)),
        "shared rare words": math.log1p(pair.rarity),
        "shared phrases": math.log1p(len(first.phrases & second.phrases)),
        "words of the shorter": math.log1p(shorter),
        "words of the longer": math.log1p(longer),
        "each has its own code": bool(first.code - second.code and second.code - first.code),
        "in one section": len({(position(each).file, each.heading) for each in passages}) == 1,
        "orders": sum(instructs(each.text) for each in passages),
        "captions": sum(map(is_caption, passages)),
    }


def is_caption(passage: Rule) -> bool:
    """A caption or a table's row repeats words by design."""
    text = passage.text
    is_bold = position(passage).leads_on and re.fullmatch(r"\*\*[^*.]+\*\*", text)
    return bool(is_bold) or text.rstrip("*_").endswith(":") or " | " in text
