"""The guards on two passages: whether one may go for the other, and whether they can conflict."""

import re
from collections.abc import Iterable, Sequence
from pathlib import PurePosixPath

from preferences.planner.facts import missing
from preferences.planner.findings import Findings, Merge, quoted
from preferences.planner.headings import is_inverted, may_overlap, parts_named
from preferences.planner.judge import Judge
from preferences.planner.lookalikes import (
    involves_a_summary,
    is_repeated_on_purpose,
    own_words_beside,
    says_something_else,
)
from preferences.planner.merges import RulePair
from preferences.planner.neighbours import gist
from preferences.planner.sentences import VERBS, instructs
from preferences.planner.values import Position, Rule, position
from preferences.planner.words import exact_words, subject_words

FOLLOWS = 0.9
# Where a language model chose the pair, less is asked of the words and of the cross-encoder.
FOLLOWS_IF_CHOSEN, MIN_SHARED_IF_CHOSEN = 0.5, 0.5
# How many of the copy's words the survivor may put differently.
REPHRASED_WORDS = 2
# With fewer words in common, the verb is most of what the copy says.
SHARED_WORDS = 3
# Any other word that only the copy has may be the very thing that it is about.
_REPHRASABLE = subject_words(" ".join(VERBS) + " need needs require requires required have has get gets")
MIN_LENGTH_SHARE = 0.4
MIN_WORDS_SAVED = 7
MAIN_FILES = {
    "claude",
    "claude.local",
    "agents",
    "agents.override",
    "gemini",
    "copilot-instructions",
    ".cursorrules",
}

# A heading made only of these words limits its rules to nothing.
_GENERAL = subject_words(
    "general rules code coding style conventions guidelines standards security important critical notes "
    "workflow development project best practices principles key core instructions house team preferences "
    "claude agents gemini md"
)
# A heading with one of these may still set its rules apart, as "Code" does from "Commit messages".
_SETS_APART = re.compile(r"\b(?:code|coding|development|claude|gemini|agents?)\b(?!\.md)", re.I)
_NARROWS = re.compile(r"\b(?:for|in|on|when|whenever|if|unless|only|except|before|after|inside)\b", re.I)
_SENTENCE_END = re.compile(r"[.;] | [—–] ")


class Copies:
    """`rules` can be moved, and `passages` only compared. Without a `judge`, only exact copies merge."""

    def __init__(self, rules: Sequence[Rule], passages: Sequence[Rule], judge: Judge | None) -> None:
        self.judge, self.movable = judge, {rule.id for rule in rules}
        titles = sorted({title for rule in [*rules, *passages] for title in _titles(rule)})
        self.narrow = set(titles)
        if judge:
            self.narrow = {
                title for title, narrows in zip(titles, judge.narrows(titles), strict=True) if narrows
            }

    def apply_together(self, first: Rule, second: Rule) -> bool:
        """Whether they are two texts that can both bear on one piece of work."""
        ours, theirs = position(first), position(second)
        return (
            first.scope == second.scope
            and ours.audience.meets(theirs.audience)
            and not ours.is_one_rule_with(theirs)
        )

    def are_comparable(self, first: Rule, second: Rule) -> bool:
        """By their words alone, which under "Never:" mean the opposite."""
        return (
            self.apply_together(first, second)
            and is_inverted(first) == is_inverted(second)
            and not position(first).both_open_memories(position(second))
        )

    def may_conflict(self, first: Rule, second: Rule) -> bool:
        places = (frozenset(_titles(rule) & self.narrow) for rule in (first, second))
        return self.are_comparable(first, second) and not is_inverted(first) and may_overlap(*places)

    def may_pick(self, first: Rule, second: Rule) -> bool:
        """Whether a conflict can be settled by removing either side, and nothing else."""
        ours, theirs = position(first), position(second)
        return (
            {first.id, second.id} <= self.movable
            and self.are_comparable(first, second)
            and ours.audience.shares_an_agent(theirs.audience)
            and ours.audience.folders == theirs.audience.folders
            and not any(each.is_generated or each.leads_on for each in (ours, theirs))
        )

    def add_merges(
        self, duplicates: Iterable[RulePair], findings: Findings, chosen: Iterable[RulePair] = ()
    ) -> None:
        """The survivor keeps its own words, so a merge only ever removes the copies.

        In `chosen`, a language model has named each survivor, and then the copy that it would remove.
        """
        options = [
            (survivor, copy)
            for pair in duplicates
            for survivor, copy in (pair, pair[::-1])
            if self._may_go(copy, survivor, findings)
            and _titles(survivor) & self.narrow <= _titles(copy)
            and (_is_proven(survivor, copy) or _is_worth_offering(survivor, copy))
            and self._says_all_of(survivor, copy)
        ]
        options += [
            (survivor, copy)
            for survivor, copy in chosen
            if self._may_go(copy, survivor, findings)
            and not _is_plainly_narrower(survivor, copy)
            and self._may_say_all_of(survivor, copy)
        ]
        options.sort(key=lambda option: (not _is_proven(*option), *_rank(option[0])))
        groups: dict[Rule, list[Rule]] = {}
        gone: set[Rule] = set()
        for survivor, copy in options:
            # One doubtful copy must not untick the merge of those that are sure.
            mixes = any(
                _is_proven(survivor, other) != _is_proven(survivor, copy)
                for other in groups.get(survivor, [])
            )
            if not (mixes or copy in gone or copy in groups or survivor in gone or _leaves_bare(copy, gone)):
                groups.setdefault(survivor, []).append(copy)
                gone.add(copy)
        for survivor, copies in groups.items():
            _record(survivor, copies, findings)

    def _may_go(self, copy: Rule, survivor: Rule, findings: Findings) -> bool:
        pair = copy, survivor
        return (
            all(rule.id in self.movable and position(rule).stands_alone for rule in pair)
            and not copy.settled
            and not any(
                findings.in_conflict(rule) or findings.is_leaving(rule) or rule.mended for rule in pair
            )
            and self.are_comparable(copy, survivor)
            and not involves_a_summary(survivor, copy)
            and position(survivor).audience.is_personal == position(copy).audience.is_personal
            and position(survivor).audience.includes(position(copy).audience)
        )

    def _says_all_of(self, survivor: Rule, copy: Rule) -> bool:
        if exact_words(survivor.text) == exact_words(copy.text):
            return True
        rephrased = subject_words(copy.text) - subject_words(survivor.text)
        if not self.judge or missing(copy.text, survivor.text) or len(rephrased) > REPHRASED_WORDS:
            return False
        shared = subject_words(copy.text) - rephrased
        if not rephrased <= _REPHRASABLE or (rephrased and len(shared) < SHARED_WORDS):
            return False
        if says_something_else(survivor, copy) or not own_words_beside(survivor, copy) <= _REPHRASABLE:
            return False
        # A fragment in a summary or a checklist is there to be short.
        is_fragment = len(copy.text) < len(survivor.text) * MIN_LENGTH_SHARE or not instructs(survivor.text)
        if is_fragment or not re.match(r"[\w*`]", copy.text):
            return False
        return _follows(survivor, copy, self.judge, FOLLOWS)

    def _may_say_all_of(self, survivor: Rule, copy: Rule) -> bool:
        """A language model thinks so. That allows other words, but no fact may go."""
        words = subject_words(copy.text)
        shared = words & subject_words(survivor.text)
        if missing(copy.text, survivor.text) or len(shared) < len(words) * MIN_SHARED_IF_CHOSEN:
            return False
        if not self.judge:
            return shared == words and not _has_own_terms(survivor, copy)
        return _follows(survivor, copy, self.judge, FOLLOWS_IF_CHOSEN)


def _rank(survivor: Rule) -> tuple[bool, int, bool, int, str, int]:
    """Best first."""
    place = position(survivor)
    reach, order = len(place.audience.reaches), (place.file.count("/"), place.file, place.line)
    return not survivor.settled, -reach, bool(_titles(survivor)), *order


def _follows(survivor: Rule, copy: Rule, judge: Judge, chance: float) -> bool:
    """ "Write tests for new code" is read as implying "Write tests", but asks for less."""
    onward, back = judge.inferences([(gist(survivor), gist(copy)), (gist(copy), gist(survivor))])
    return onward["entailment"] >= chance and (
        back["entailment"] >= chance or not _has_own_terms(survivor, copy)
    )


def _has_own_terms(survivor: Rule, copy: Rule) -> bool:
    opening = _SENTENCE_END.split(survivor.text)[0]
    terms = _NARROWS.search(opening)
    return bool(terms and not subject_words(opening[terms.start() :]) <= subject_words(copy.text))


def _record(survivor: Rule, copies: list[Rule], findings: Findings) -> None:
    is_proven = _is_proven(survivor, copies[0])
    if is_proven:
        reason = f"It repeats {position(survivor)} word for word, and that reaches everyone who reads this."
    elif all(exact_words(copy.text) == exact_words(survivor.text) for copy in copies):
        reason = (
            f"It repeats {position(survivor)} word for word. Check that it applies there to the same work."
        )
    else:
        other = f"{quoted(survivor.text)} at {position(survivor)}"
        reason = f"It seems to say no more than {other}. Check that it does."
        if own := sorted(_titles(survivor) - set.intersection(*map(_titles, copies))):
            reason += f" It would then stand only under {quoted(' › '.join(own))}."
    ids = tuple(rule.id for rule in (copies if survivor.settled else [survivor, *copies]))
    findings.reasons |= dict.fromkeys(ids, reason)
    findings.doubtful = findings.doubtful - set(ids) if is_proven else findings.doubtful | set(ids)
    if survivor.settled:
        findings.repeats |= dict.fromkeys(ids, survivor.id)
    else:
        findings.merges.append(Merge(ids, survivor.text))


def _is_proven(survivor: Rule, copy: Rule) -> bool:
    """With no model's help: the same words, under nothing that the copy was not under too."""
    ours, theirs = position(survivor), position(copy)
    return (
        exact_words(survivor.text) == exact_words(copy.text)
        and _titles(survivor) <= _titles(copy)
        and all(title in copy.heading for title in survivor.heading.split(" › ") if _SETS_APART.search(title))
        and (ours.shares_a_list(theirs) or not ours.may_be_limited)
        and not (ours.leans_on_neighbours or theirs.leans_on_neighbours)
        and ours.audience.folders == theirs.audience.folders
        and (ours.file == theirs.file or _may_leave_file(theirs, ours))
    )


def _leaves_bare(copy: Rule, gone: Iterable[Rule]) -> bool:
    """Whether nothing would be left under its heading."""
    place = position(copy)
    going = [
        position(each)
        for each in [copy, *gone]
        if (each.scope, position(each).file) == (copy.scope, place.file)
    ]
    lines = {line for each in going for line in range(each.line, each.last_line + 1)}
    return bool(place.section_lines) and place.section_lines <= lines


def _is_worth_offering(survivor: Rule, copy: Rule) -> bool:
    """A few words that stand under two subjects belong to both."""
    is_a_tag = len(copy.text.split()) < MIN_WORDS_SAVED and not _titles(survivor) <= _titles(copy)
    return not (is_a_tag or is_repeated_on_purpose(survivor, copy))


def _is_plainly_narrower(survivor: Rule, copy: Rule) -> bool:
    """Whether it alone is under a heading such as "When releasing" or "Backend"."""
    own = " › ".join(_titles(survivor) - _titles(copy))
    theirs = parts_named(f"{position(copy).file} {copy.heading} {copy.text}")
    is_for_one_part = any(ours - others for ours, others in zip(parts_named(own), theirs, strict=True))
    return is_for_one_part or bool(_NARROWS.search(own))


def _may_leave_file(copy: Position, survivor: Position) -> bool:
    """Only for a main file, which is what other agents and people are sent to."""
    stays, goes = PurePosixPath(survivor.file), PurePosixPath(copy.file)
    is_main = _stem(stays) in MAIN_FILES and len(stays.parts) <= len(goes.parts)
    return is_main and copy.has_known_links


def _stem(path: PurePosixPath) -> str:
    return path.name.casefold().removesuffix(".md").removesuffix(".mdc")


def _titles(rule: Rule) -> set[str]:
    """What may limit a rule: its headings, and the name of a file such as `frontend.md`."""
    name = _stem(PurePosixPath(position(rule).file))
    topic = "" if name in MAIN_FILES else re.sub(r"[-_]|\.instructions", " ", name).strip().capitalize()
    titles = [topic, *rule.heading.split(" › ")]
    return {title for title in titles if not subject_words(title) <= _GENERAL}
