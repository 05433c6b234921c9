"""Finds duplicates and conflicts: sentence vectors pick the close pairs, and the cross-encoder judges them."""

from collections.abc import Sequence
from itertools import combinations

from preferences.planner.entries import Entry
from preferences.planner.findings import Findings
from preferences.planner.judge import Judge, Odds
from preferences.planner.literal import contradict, pairs_in_scope
from preferences.planner.merging import Implies, RulePair, add_merges, same_words
from preferences.planner.values import Rule

NEIGHBOURS = 3
MIN_SIMILARITY = 0.25
# The closest pairs are judged first, up to this many for each rule.
PAIRS_PER_RULE = 1.25
MIN_PAIRS = 60
DUPLICATE = 0.6
CONFLICT = 0.6
# No pair merges with more than this chance of being a conflict.
DOUBT = 0.15


def compare(rules: Sequence[Rule], findings: Findings, judge: Judge) -> None:
    standing = [
        rule for rule in rules if rule.settled or rule.id not in findings.one_offs | findings.routes.keys()
    ]
    narrow = narrow_headings(standing, judge)
    pairs = [
        (a, b)
        for a, b in pairs_in_scope(standing)
        if a.heading == b.heading or {a.heading, b.heading} - narrow
    ]
    entries = {pair: (findings.wordings[pair[0].id], findings.wordings[pair[1].id]) for pair in pairs}
    identical = [pair for pair in pairs if same_words(*entries[pair])]
    readable = [pair for pair in pairs if not any(rule.id in findings.foreign for rule in pair)]
    odds = relations(
        _closest([p for p in readable if not same_words(*entries[p])], findings, judge), findings, judge
    )
    findings.conflicts = {
        frozenset(rule.id for rule in pair)
        for pair in pairs
        if contradict(*entries[pair]) or (pair in odds and odds[pair]["conflict"] >= CONFLICT)
    }
    odds |= relations(_closing_triangles(odds, set(readable)), findings, judge)
    alike = sorted((pair for pair in odds if _is_duplicate(odds[pair])), key=lambda p: -odds[p]["duplicate"])
    add_merges(
        [pair for pair in identical + alike if share_a_place(pair, narrow)], findings, implication(judge)
    )


def narrow_headings(rules: Sequence[Rule], judge: Judge) -> set[str]:
    headings = sorted({rule.heading for rule in rules} - {""})
    return {heading for heading, narrows in zip(headings, judge.narrows(headings), strict=True) if narrows}


def share_a_place(pair: RulePair, narrow: set[str]) -> bool:
    """A merge leaves one rule under one heading, which must not change where either applied."""
    headings = {rule.heading for rule in pair}
    return len(headings) == 1 or not headings & narrow


def relations(pairs: Sequence[RulePair], findings: Findings, judge: Judge) -> dict[RulePair, Odds]:
    texts = [(findings.wordings[first.id].gist, findings.wordings[second.id].gist) for first, second in pairs]
    return dict(zip(pairs, judge.relations(texts), strict=True))


def implication(judge: Judge) -> Implies:
    def implies(first: Entry, second: Entry) -> float:
        return judge.inferences([(first.gist, second.gist)])[0]["entailment"]

    return implies


def _is_duplicate(odds: Odds) -> bool:
    return odds["duplicate"] >= DUPLICATE and odds["conflict"] <= DOUBT


def _closest(pairs: Sequence[RulePair], findings: Findings, judge: Judge) -> list[RulePair]:
    rules = list(dict.fromkeys(rule for pair in pairs for rule in pair))
    texts = [findings.wordings[rule.id].gist for rule in rules]
    table, place = judge.similarities(texts, texts), {rule.id: index for index, rule in enumerate(rules)}
    similarity = {pair: table[place[pair[0].id], place[pair[1].id]] for pair in pairs}
    closer = dict.fromkeys(place, 0)
    chosen = []
    for pair in sorted(
        (pair for pair in pairs if similarity[pair] >= MIN_SIMILARITY), key=lambda p: -similarity[p]
    ):
        if min(closer[rule.id] for rule in pair) < NEIGHBOURS:
            chosen.append(pair)
        for rule in pair:
            closer[rule.id] += 1
    return chosen[: max(MIN_PAIRS, int(PAIRS_PER_RULE * len(rules)))]


def _closing_triangles(odds: dict[RulePair, Odds], allowed: set[RulePair]) -> list[RulePair]:
    """Two duplicates of a third rule need judging too, however far apart their words are."""
    alike = [pair for pair in odds if _is_duplicate(odds[pair])]
    ends = [(a, b) for x, y in combinations(alike, 2) if set(x) & set(y) for a in x + y for b in x + y]
    return [pair for pair in dict.fromkeys(ends) if pair in allowed and pair not in odds]
