"""Duplicates and conflicts among all that a repository's agents read, whether or not it is a rule."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import combinations, starmap

from preferences.planner.clashes import has_own_number, may_clash
from preferences.planner.copies import Copies
from preferences.planner.disagreements import Disagreement, disagreements
from preferences.planner.facts import NEGATION
from preferences.planner.findings import Findings
from preferences.planner.headings import is_inverted
from preferences.planner.judge import Judge
from preferences.planner.likeness import chance_of_repeat, is_caption
from preferences.planner.literal import contradict, skeleton
from preferences.planner.lookalikes import forbids_what_it_asks
from preferences.planner.merges import RulePair
from preferences.planner.neighbours import Neighbours, gist, neighbours
from preferences.planner.parts import Parts
from preferences.planner.quotes import Sides, closest_sentence, quote_of
from preferences.planner.values import Finding, FindingKind, Rule, position
from preferences.planner.words import exact_words, subject_words

# The cross-encoder reads this much of pairs for conflicts, and again for merges, to stay under a minute.
CHARACTERS_READ = 12_000
# A shorter pair still costs the model a whole run.
MIN_PAIR_CHARACTERS = 100
MIN_SHARED_WORDS = 2
CONFLICT, CONFLICT_SIMILARITY = 0.75, 0.5
# The chance is that of matching a label. Labels miss many repeats, so most pairs above this one are real.
REPEAT = 0.3
# With less of its words in the other, no copy could pass the guards on a merge.
MERGE_CONTAINMENT = 0.6
# Among more copies than this, each is compared only with the first few.
TWINS_COMPARED = 20

MESSAGES: dict[FindingKind, str] = {
    "conflict": "These cannot both hold.",
    "drift": "Different agents are told different things.",
    "repeat": "These seem to say much the same. One of them may be enough.",
}


def compare(rules: Sequence[Rule], passages: Sequence[Rule], findings: Findings, judge: Judge | None) -> None:
    copies = Copies(rules, passages, judge)
    in_force = [each for each in [*rules, *passages] if each.id not in findings.spent]
    same, conflicts = _word_for_word([each for each in in_force if _says_something(each)], copies)
    disputes = list(disagreements(in_force))
    alike: list[RulePair] = []
    mergeable: list[RulePair] = []
    if judge:
        known = {*map(frozenset, same + conflicts)}
        close = [pair for pair in close_pairs(in_force, copies, judge) if {*pair.passages} not in known]
        clashes = _clashes(close, copies, findings, judge)
        conflicts += clashes
        at_odds = [*map(set, clashes), *(set(found.passages) for found in disputes)]
        agreeing = [
            pair
            for pair in filter(may_repeat, close)
            if not any(places.issuperset(pair.passages) for places in at_odds)
        ]
        alike = [pair.passages for pair in agreeing if chance_of_repeat(pair) >= REPEAT]
        nearly_same = [pair for pair in agreeing if _may_merge(pair, copies)]
        mergeable = [pair.passages for pair in _within_budget(nearly_same, findings)]
    _add_conflicts(conflicts, copies, findings)
    findings.by_hand += [
        _explained(each) for each in disputes if set(each.passages) not in map(set, conflicts)
    ]
    copies.add_merges(same + mergeable, findings)
    findings.by_hand += map(_repeat_of, repeated(same + alike, findings))


def _add_conflicts(conflicts: Iterable[RulePair], copies: Copies, findings: Findings) -> None:
    for first, second in conflicts:
        if copies.may_pick(first, second):
            findings.add_conflict(first, second)
        else:
            findings.by_hand.append(conflict_of({first: "", second: ""}))


def conflict_of(sides: Sides) -> Finding:
    first, *others = sides
    return finding_of("conflict" if all(have_one_agent(first, other) for other in others) else "drift", sides)


def _explained(found: Disagreement) -> Finding:
    """It is never settled by a pick, as either passage may say more than the value that differs."""
    finding = conflict_of(dict.fromkeys(found.passages, ""))
    message = found.reason if finding.kind == "conflict" else f"{finding.message} {found.reason}"
    return replace(finding, message=message)


def _says_something(passage: Rule) -> bool:
    return not is_caption(passage) and bool(subject_words(gist(passage)))


def _word_for_word(texts: Sequence[Rule], copies: Copies) -> tuple[list[RulePair], list[RulePair]]:
    """The exact copies, and the pairs that differ only in a "never" or in their one number."""
    twins, near_twins = defaultdict(list), defaultdict(list)
    for each in texts:
        twins[each.scope, exact_words(each.text)].append(each)
        near_twins[each.scope, skeleton(gist(each))].append(each)
    same = [pair for pair in _pairs(twins.values()) if copies.are_comparable(*pair) and have_one_agent(*pair)]
    conflicts = [
        (first, second)
        for first, second in _pairs(near_twins.values())
        if are_opposites(first, second) and copies.may_conflict(first, second)
        if _are_settings(first, second, copies) and not _differ_in_a_reference(first, second)
    ]
    return same, conflicts


def are_opposites(first: Rule, second: Rule) -> bool:
    return contradict(Parts(gist(first), ""), Parts(gist(second), ""))


def _are_settings(first: Rule, second: Rule, copies: Copies) -> bool:
    """Two descriptions in one list, such as "Node 18" and "Node 20", are a choice and no conflict."""
    return not position(first).shares_a_list(position(second)) or {first.id, second.id} <= copies.movable


def _differ_in_a_reference(first: Rule, second: Rule) -> bool:
    """Such as "See README.md:40" and "See README.md:90"."""
    digits = [re.findall(r"\d+", each.text) for each in (first, second)]
    return digits[0] != digits[1] and not has_own_number(first.text, second.text)


def _pairs(groups: Iterable[list[Rule]]) -> Iterator[RulePair]:
    for group in groups:
        yield from combinations(group[:TWINS_COMPARED], 2)
        yield from ((group[0], later) for later in group[TWINS_COMPARED:])


def close_pairs(texts: Sequence[Rule], copies: Copies, judge: Judge) -> Iterator[Neighbours]:
    by_scope = defaultdict(list)
    for each in texts:
        by_scope[each.scope].append(each)
    for group in by_scope.values():
        yield from (pair for pair in neighbours(group, judge) if copies.apply_together(*pair.passages))


def _clashes(close: Sequence[Neighbours], copies: Copies, findings: Findings, judge: Judge) -> list[RulePair]:
    suspects = _within_budget([pair for pair in close if _suspect(pair, copies)], findings)
    verdicts = zip(suspects, judge.relations([pair.texts for pair in suspects]), strict=True)
    return [pair.passages for pair, odds in verdicts if odds["conflict"] >= CONFLICT]


def _may_merge(pair: Neighbours, copies: Copies) -> bool:
    are_movable = all(each.id in copies.movable and position(each).stands_alone for each in pair.passages)
    return are_movable and pair.containment >= MERGE_CONTAINMENT


def _within_budget(pairs: list[Neighbours], findings: Findings) -> list[Neighbours]:
    characters = 0
    for index, pair in enumerate(pairs):
        characters += max(sum(map(len, pair.texts)), MIN_PAIR_CHARACTERS)
        if characters > CHARACTERS_READ:
            findings.unread_pairs += len(pairs) - index
            return pairs[:index]
    return pairs


def _suspect(pair: Neighbours, copies: Copies) -> bool:
    is_close = pair.similarity >= CONFLICT_SIMILARITY and all(map(_says_something, pair.passages))
    return is_close and copies.may_conflict(*pair.passages) and may_clash(*pair.texts)


def may_repeat(pair: Neighbours) -> bool:
    """An item under "Never:" can repeat only a ban."""
    first, second = pair.passages
    are_bans = all(is_inverted(each) or NEGATION.search(each.text) for each in pair.passages)
    are_alike = is_inverted(first) == is_inverted(second) or are_bans
    are_memories = position(first).both_open_memories(position(second))
    return are_alike and not are_memories and have_one_agent(first, second) and not are_at_odds(first, second)


def are_at_odds(first: Rule, second: Rule) -> bool:
    is_negated = is_inverted(first) == is_inverted(second) and are_opposites(first, second)
    return is_negated or forbids_what_it_asks(first, second) or forbids_what_it_asks(second, first)


def _repeat_of(group: Sequence[Rule]) -> Finding:
    return finding_of("repeat", {each: closest_sentence(each, group) for each in group})


def repeated(pairs: Sequence[RulePair], findings: Findings) -> list[list[Rule]]:
    """Those that no merge takes care of, with all places of one point together."""
    folded = {key for merge in findings.merges for key in merge.ids[1:]} | findings.repeats.keys()
    groups: dict[str, list[Rule]] = {}
    for first, second in pairs:
        if folded.isdisjoint((first.id, second.id)) and is_worth_a_look(first, second):
            joined = list(dict.fromkeys(groups.get(first.id, [first]) + groups.get(second.id, [second])))
            groups |= {each.id: joined for each in joined}
    return list({group[0].id: group for group in groups.values()}.values())


def is_worth_a_look(first: Rule, second: Rule) -> bool:
    """Sections that are built alike, such as a "Setup" for each language, repeat each other on purpose."""
    trails = [rule.heading.split(" › ") for rule in (first, second)]
    are_parallel = trails[0] != trails[1] and trails[0][-1] == trails[1][-1]
    are_generated = position(first).is_generated or position(second).is_generated
    is_tiny = any(len(subject_words(rule.text)) < MIN_SHARED_WORDS for rule in (first, second))
    return not (are_generated or is_tiny or (are_parallel and position(first).file == position(second).file))


def have_one_agent(first: Rule, second: Rule) -> bool:
    return position(first).audience.shares_an_agent(position(second).audience)


def finding_of(kind: FindingKind, sides: Sides) -> Finding:
    ordered = sorted(starmap(quote_of, sides.items()), key=lambda quote: (quote.file, quote.line))
    return Finding(kind, MESSAGES[kind], tuple(ordered), next(iter(sides)).scope)
