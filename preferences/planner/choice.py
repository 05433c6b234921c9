"""Chooses who plans: a language model if one is set, else the local models, else no model at all."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from preferences.planner import documents, literal, local, prompted
from preferences.planner.features import Features
from preferences.planner.findings import Findings, items
from preferences.planner.judge import Judge
from preferences.planner.values import Cache, Capability, Classification, Plan, Report, Rule
from vibe_site.language import llm
from vibe_site.language.downloads import ModelUnavailable
from vibe_site.progress import Progress

WITHOUT_MODELS = (
    "Without it, this plan only merges exact duplicates, reports the plainest conflicts and drops “Why:” "
    "lines. It finds no one-offs, restatements or invariants."
)


def plan(
    rules: Sequence[Rule],
    capabilities: Sequence[Capability],
    cache: Cache,
    progress: Progress,
    passages: Sequence[Rule] = (),
    proposals: Mapping[str, prompted.Proposal] | None = None,
    reports: Sequence[Report] = (),
) -> Plan:
    judge: Judge | None = Judge(Features(cache, {}, progress=progress), cache)
    unavailable, notices = "", []
    try:
        findings = _find(rules, passages, capabilities, judge)
    except ModelUnavailable as error:
        judge, unavailable = None, f"{str(error).rstrip('.')}."
        findings = _find(rules, passages, capabilities, None)
    if proposals is not None:
        review = prompted.Review(
            rules, capabilities, proposals, findings, judge, passages=passages, reported=reports
        )
        return _reviewed(review, [], unavailable)
    if llm.is_configured():
        progress("Asking the language model", 0, 0)
        try:
            asked = prompted.ask(rules, capabilities, cache)
            review = prompted.Review(rules, capabilities, asked, findings, judge, passages=passages)
            return _reviewed(review, [f"Planned by the language model {llm.model_name()}."], unavailable)
        except (llm.LanguageModelError, ModelUnavailable) as error:
            notices.append(f"{error} This plan was made without it.")
    if unavailable:
        notices.append(f"{unavailable} {WITHOUT_MODELS}")
    if findings.foreign:
        notices.append(f"Preferences that are not in English were left alone: {len(findings.foreign)}.")
    if findings.unread_pairs:
        notices.append(
            "To keep the audit quick, only the closest pairs of rules were compared in meaning. "
            f"Similar pairs that were left out: {findings.unread_pairs:,}."
        )
    return Plan(items(rules, findings), tuple(notices), tuple(findings.by_hand))


def _find(
    rules: Sequence[Rule], passages: Sequence[Rule], capabilities: Sequence[Capability], judge: Judge | None
) -> Findings:
    """The rules of a store or a memory folder stand alone. A document's have a structure around them."""
    alone, placed = [rule for rule in rules if not rule.position], [rule for rule in rules if rule.position]
    found = local.find(alone, capabilities, judge) if judge and alone else literal.find(alone)
    return found | documents.find(placed, passages, capabilities, judge) if placed or passages else found


def _reviewed(review: prompted.Review, notices: list[str], unavailable: str) -> Plan:
    """Nobody has measured a proposer, so its move starts ticked only if the local planner's does too."""
    found = review.findings()
    safe = {(each.id, each.move, each.after) for each in items(review.rules, review.baseline) if each.ticked}
    planned = items(review.rules, found)
    unsure = {each.merge_into or each.id for each in planned if (each.id, each.move, each.after) not in safe}
    weighed = (
        replace(
            each, ticked=each.move == "keep" or (each.ticked and (each.merge_into or each.id) not in unsure)
        )
        for each in planned
    )
    if review.refused:
        notices.append(f"Proposals that could not be shown to be safe were left out: {review.refused}.")
    if unavailable:
        notices.append(f"{unavailable} Proposals were checked for their facts, but not for their meaning.")
    return Plan(tuple(weighed), tuple(notices), tuple(found.by_hand), review.objections)


def classify(
    rules: Sequence[Rule], capabilities: Sequence[Capability], cache: Cache, progress: Progress
) -> dict[str, Classification]:
    judge = Judge(Features(cache, {}, download=False, progress=progress), cache)
    try:
        return local.read(rules, capabilities, judge)[0].classes
    except ModelUnavailable:
        return literal.classes(rules)
