"""Duplicates and conflicts among all that a repository's agents read, whether or not it is a rule."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import combinations

from preferences.planner.clashes import has_own_number, may_clash
from preferences.planner.copies import Copies
from preferences.planner.disagreements import Disagreement, disagreements
from preferences.planner.findings import Findings
from preferences.planner.judge import Judge, Odds
from preferences.planner.literal import contradict, skeleton
from preferences.planner.merges import RulePair
from preferences.planner.neighbours import Neighbours, gist, neighbours
from preferences.planner.parts import Parts
from preferences.planner.quotes import quote_of
from preferences.planner.sentences import instructs
from preferences.planner.values import Finding, FindingKind, Rule, position
from preferences.planner.words import exact_words, subject_words

# The cross-encoder reads this much of pairs at most, so that an audit of any size stays under a minute.
CHARACTERS_READ = 16_000
# A shorter pair still costs the model a whole run.
MIN_PAIR_CHARACTERS = 100
MIN_CLOSENESS = 1.05
MIN_SHARED_WORDS = 2
RULE_OVERLAP, DESCRIPTION_OVERLAP, SHORT_DESCRIPTION_OVERLAP = 0.3, 0.5, 0.7
CONFLICT = 0.75
# Three kinds of evidence for a repeat, as set on the tuning sets.
FOLLOWS, DUPLICATE_IF_IT_FOLLOWS = 0.9, 0.25
DUPLICATE, SIMILARITY = 0.8, 0.65
OVERLAP, OVERLAPPING_WORDS, CONTRADICTS = 0.55, 4, 0.1
# Among more copies than this, each is compared only with the first few.
TWINS_COMPARED = 20

MESSAGES: dict[FindingKind, str] = {
    "conflict": "These cannot both hold.",
    "drift": "Different agents are told different things.",
    "repeat": "These say much the same. One of them may be enough.",
}


def compare(rules: Sequence[Rule], passages: Sequence[Rule], findings: Findings, judge: Judge | None) -> None:
    copies = Copies(rules, passages, judge)
    in_force = [each for each in [*rules, *passages] if each.id not in findings.spent]
    texts = list(filter(_says_something, in_force))
    same, conflicts = _word_for_word(texts, copies)
    alike: list[RulePair] = []
    if judge:
        chosen = _within_budget(
            _candidates(texts, {*map(frozenset, same + conflicts)}, copies, judge), findings
        )
        for pair, odds in zip(chosen, judge.relations([pair.texts for pair in chosen]), strict=True):
            if _suspect(pair, copies) and odds["conflict"] >= CONFLICT:
                conflicts.append((pair.first, pair.second))
            elif _is_repeat(pair, odds, judge):
                alike.append((pair.first, pair.second))
    _add_conflicts(conflicts, copies, findings)
    for found in disagreements(in_force):
        places = set(found.passages)
        alike = [pair for pair in alike if not places.issuperset(pair)]
        if places not in map(set, conflicts):
            findings.by_hand.append(_explained(found))
    copies.add_merges(same + alike, findings)
    findings.by_hand += [finding_of("repeat", group) for group in repeated(same + alike, findings)]


def _add_conflicts(conflicts: Iterable[RulePair], copies: Copies, findings: Findings) -> None:
    for first, second in conflicts:
        if copies.may_pick(first, second):
            findings.add_conflict(first, second)
        else:
            findings.by_hand.append(conflict_of([first, second]))


def conflict_of(sides: Sequence[Rule]) -> Finding:
    return finding_of(
        "conflict" if all(have_one_agent(sides[0], other) for other in sides) else "drift", sides
    )


def _explained(found: Disagreement) -> Finding:
    """It is never settled by a pick, as either passage may say more than the value that differs."""
    finding = conflict_of(found.passages)
    message = found.reason if finding.kind == "conflict" else f"{finding.message} {found.reason}"
    return replace(finding, message=message)


def _says_something(passage: Rule) -> bool:
    """A caption or a table's row repeats words by design."""
    is_bold = position(passage).leads_on and re.fullmatch(r"\*\*[^*.]+\*\*", passage.text)
    is_caption = is_bold or passage.text.rstrip("*_").endswith(":") or " | " in passage.text
    return not is_caption and bool(subject_words(gist(passage)))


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


def _candidates(
    texts: Sequence[Rule], settled: set[frozenset[Rule]], copies: Copies, judge: Judge
) -> list[Neighbours]:
    """Suspected conflicts first, then each passage with its closest match or two."""
    by_scope = defaultdict(list)
    for each in texts:
        by_scope[each.scope].append(each)
    suspects, close, closer = [], [], Counter[str]()
    for pair in (pair for group in by_scope.values() for pair in neighbours(group, judge)):
        sides = pair.first, pair.second
        is_exact = exact_words(pair.first.text) == exact_words(pair.second.text)
        if is_exact or frozenset(sides) in settled or not copies.are_comparable(*sides):
            continue
        if _suspect(pair, copies):
            suspects.append(pair)
        elif _may_repeat(pair, copies):
            if sum(closer[side.id] for side in sides) <= 1:
                close.append(pair)
            closer.update(side.id for side in sides)
    return suspects + sorted(close, key=lambda pair: -pair.closeness)


def _may_repeat(pair: Neighbours, copies: Copies) -> bool:
    """Descriptions need more in common than rules do, as a document names one thing in many places."""
    first, second = pair.first, pair.second
    if not have_one_agent(first, second) or pair.closeness < MIN_CLOSENESS or pair.shared < MIN_SHARED_WORDS:
        return False
    orders = instructs(first.text) + instructs(second.text)
    if orders == 2 or (orders and {first.id, second.id} <= copies.movable):
        return pair.overlap >= RULE_OVERLAP
    in_one_section = (position(first).file, first.heading) == (position(second).file, second.heading)
    needed = DESCRIPTION_OVERLAP if pair.shared > MIN_SHARED_WORDS else SHORT_DESCRIPTION_OVERLAP
    return not in_one_section and pair.overlap >= needed


def _within_budget(pairs: list[Neighbours], findings: Findings) -> list[Neighbours]:
    characters = 0
    for index, pair in enumerate(pairs):
        characters += max(sum(map(len, pair.texts)), MIN_PAIR_CHARACTERS)
        if characters > CHARACTERS_READ:
            findings.unread_pairs = len(pairs) - index
            return pairs[:index]
    return pairs


def _suspect(pair: Neighbours, copies: Copies) -> bool:
    return copies.may_conflict(pair.first, pair.second) and may_clash(*pair.texts)


def _is_repeat(pair: Neighbours, odds: Odds, judge: Judge) -> bool:
    if not have_one_agent(pair.first, pair.second):
        return False
    both_ways = judge.inferences([pair.texts, pair.texts[::-1]])
    follows = max(each["entailment"] for each in both_ways) >= FOLLOWS
    agrees = max(each["contradiction"] for each in both_ways) < CONTRADICTS
    is_similar = pair.similarity >= SIMILARITY
    return (
        (follows and odds["duplicate"] >= DUPLICATE_IF_IT_FOLLOWS)
        or (is_similar and odds["duplicate"] >= DUPLICATE)
        or (is_similar and agrees and pair.overlap >= OVERLAP and pair.shared >= OVERLAPPING_WORDS)
    )


def repeated(pairs: Sequence[RulePair], findings: Findings) -> list[list[Rule]]:
    """Those that no merge takes care of, with all places of one point together."""
    folded = {key for merge in findings.merges for key in merge.ids[1:]} | findings.repeats.keys()
    groups: dict[str, list[Rule]] = {}
    for first, second in pairs:
        if folded.isdisjoint((first.id, second.id)) and _is_worth_a_look(first, second):
            joined = list(dict.fromkeys(groups.get(first.id, [first]) + groups.get(second.id, [second])))
            groups |= {each.id: joined for each in joined}
    return list({group[0].id: group for group in groups.values()}.values())


def _is_worth_a_look(first: Rule, second: Rule) -> bool:
    """Sections that are built alike, such as a "Setup" for each language, repeat each other on purpose."""
    trails = [rule.heading.split(" › ") for rule in (first, second)]
    are_parallel = trails[0] != trails[1] and trails[0][-1] == trails[1][-1]
    are_generated = position(first).is_generated or position(second).is_generated
    is_tiny = any(len(subject_words(rule.text)) < MIN_SHARED_WORDS for rule in (first, second))
    return not (are_generated or is_tiny or (are_parallel and position(first).file == position(second).file))


def have_one_agent(first: Rule, second: Rule) -> bool:
    return position(first).audience.shares_an_agent(position(second).audience)


def finding_of(kind: FindingKind, passages: Sequence[Rule]) -> Finding:
    ordered = sorted(map(quote_of, passages), key=lambda quote: (quote.file, quote.line))
    return Finding(kind, MESSAGES[kind], tuple(ordered), passages[0].scope)
