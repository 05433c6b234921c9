"""Plans the rules of instruction files. A move starts ticked only where code shows that it loses nothing."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence

from preferences.planner import comparison, literal, local, placement
from preferences.planner.findings import Findings
from preferences.planner.headings import is_inverted
from preferences.planner.judge import Judge, Odds
from preferences.planner.leftovers import may_still_serve, why_spent
from preferences.planner.parts import Parts
from preferences.planner.reminders import job_for
from preferences.planner.stories import without_provenance, without_story
from preferences.planner.values import Capability, Finding, Quote, Rule, position

# The cross-encoder reads this much of single rules at most. The daily pass classifies the others.
CHARACTERS_READ = 6000
# Someone put such a rule in a file on purpose, so it takes more to move it than one that an agent stored.
ONE_OFF = 0.9
MANUAL_WORK = 0.9
FITS = 0.9

_HAS_A_DAY = re.compile(
    r"\b(?:today|tomorrow|tonight|(?:this|next) (?:week|morning|afternoon|\w+day)|by \w+day"
    r"|remind (?:me|us))\b",
    re.IGNORECASE,
)


def find(
    rules: Sequence[Rule], passages: Sequence[Rule], capabilities: Sequence[Capability], judge: Judge | None
) -> Findings:
    passages = [each for each in passages if not position(each).is_code]
    findings = Findings({rule.id: Parts.whole(rule.text) for rule in rules}, literal.classes(rules))
    findings.remarks = {
        rule.id: "It is generated text, which is never edited."
        for rule in rules
        if position(rule).is_generated
    }
    findings.by_hand += _spent(rules, passages, findings)
    for rule in rules:
        if not position(rule).is_generated:
            _reword(rule, findings)
    if judge:
        _read(rules, capabilities, findings, judge)
    comparison.compare(rules, passages, findings, judge)
    return findings


def may_leave(rule: Rule) -> bool:
    return not rule.settled and (rule.position is None or rule.position.stands_alone)


def _spent(rules: Sequence[Rule], passages: Sequence[Rule], findings: Findings) -> Iterator[Finding]:
    """A rule is offered for retirement. A table's rows and the like are named, file by file."""
    movable, others = {rule.id for rule in rules if not rule.settled}, defaultdict(list)
    for each in [*rules, *passages]:
        place = position(each)
        if place.is_generated or not (reason := why_spent(each.text, each.heading)):
            continue
        findings.spent.add(each.id)
        # A notice at the top, such as "ARCHIVED: ...", speaks of the whole file, and must not go alone.
        is_notice = not each.heading and not place.list_line
        if each.id in movable and not (place.leads_on or is_notice or may_still_serve(each.text)):
            findings.one_offs.add(each.id)
            findings.doubt(each.id, reason)
        else:
            others[each.scope, place.file].append(Quote(place.file, place.line, each.text))
    for (scope, _), quotes in others.items():
        yield Finding(
            "spent", "This still loads, though it is resolved or was never filled in.", tuple(quotes), scope
        )


def _reword(rule: Rule, findings: Findings) -> None:
    if rule.id in findings.spent:
        return
    if rule.mended:
        findings.wordings[rule.id], findings.reasons[rule.id] = Parts.whole(rule.mended[0]), rule.mended[1]
    elif rule.settled or position(rule).leads_on:
        return
    elif shorter := without_provenance(rule.text):
        findings.wordings[rule.id] = Parts.whole(shorter)
        findings.reasons[rule.id] = "The rule stays the same, without who said it and when."
    elif shorter := without_story(rule.text, rule.heading):
        findings.wordings[rule.id] = Parts.whole(shorter)
        findings.doubt(rule.id, "The story goes and its lesson stays. Check that it stands by itself.")


def _read(
    rules: Sequence[Rule], capabilities: Sequence[Capability], findings: Findings, judge: Judge
) -> None:
    read = _worth_reading([rule for rule in rules if rule.id not in findings.spent], findings, judge)
    gists = [findings.wordings[rule.id].gist for rule in read]
    natures = dict(zip((rule.id for rule in read), judge.natures(gists), strict=True))
    findings.unclassified = {rule.id for rule in rules if rule.id not in natures and not rule.applied_by}
    findings.classes |= placement.classes(read, findings.wordings, natures, capabilities, judge)
    for rule in read:
        is_movable = may_leave(rule) and findings.wordings[rule.id].is_one_rule and not is_inverted(rule)
        if findings.classes[rule.id].owner_status == "applied" and not rule.applied_by:
            findings.doubtful.add(rule.id)
            if not is_movable:
                findings.classes[rule.id] = placement.still_pending(findings.classes[rule.id])
        elif is_movable and natures[rule.id]["foreign"] < local.FOREIGN:
            _offer(rule, natures[rule.id], capabilities, findings, judge)


def _worth_reading(rules: list[Rule], findings: Findings, judge: Judge) -> list[Rule]:
    """Those that name a day come first, and then those whose vectors look least like a plain rule's."""
    gists = [findings.wordings[rule.id].gist for rule in rules]
    hints = zip(rules, gists, judge.oddness(gists), strict=True)
    chosen, characters = [], 0
    for rule, text, _ in sorted(hints, key=lambda hint: (not _HAS_A_DAY.search(hint[1]), -hint[2])):
        characters += len(text)
        if characters > CHARACTERS_READ:
            break
        chosen.append(rule)
    return chosen


def _offer(
    rule: Rule, nature: Odds, capabilities: Sequence[Capability], findings: Findings, judge: Judge
) -> None:
    wording = findings.wordings[rule.id]
    if nature["one-off"] >= ONE_OFF and _HAS_A_DAY.search(rule.text):
        findings.one_offs.add(rule.id)
        findings.doubt(rule.id, "It reads like a single task, not a standing rule.")
    elif nature["reminder"] >= local.DRIFT and (job := job_for(wording.text)):
        findings.jobs[rule.id] = job
        findings.doubtful.add(rule.id)
    elif nature["manual"] >= MANUAL_WORK:
        tools = [each for each in capabilities if not each.owns_documents and each.is_had_by(rule)]
        [(tool, fit)] = judge.best_fits([wording.gist], tools)
        if tool and fit >= FITS and not any(local.is_routed(rule.text, each) for each in tools):
            findings.routes[rule.id] = tool
