"""An audit by a person's own agent. It reads the rules and proposes moves, and they become an open plan."""

import json
from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime
from itertools import accumulate, groupby
from typing import Any

from preferences.accounts.texts import excerpt
from preferences.audits import agent_task, plans
from preferences.audits.audit_input import AuditInput
from preferences.audits.sheet import Sheet
from preferences.models import Account, AuditPlan
from preferences.planner.values import Report, Rule, position
from vibe_site.ledger.models import JobRun
from vibe_site.readers.redaction import redact
from vibe_site.refusal import Refusal
from vibe_site.storage.database import sole_writer

# An agent's client cuts a tool's result at about 25,000 tokens, and the capabilities take their share.
PAGE_CHARACTERS = 30_000
ENTRY_CHARACTERS = 20_000
NAMED = 5


def briefing(account: Account, now: datetime, offset: int = 0) -> dict[str, Any]:
    """What a language model's endpoint is given, and the text around the rules, a page at a time."""
    # It loads numpy, which most processes never need.
    from preferences.planner import prompted

    given = AuditInput(account, now)
    rule_ids = {rule.id for rule in given.rules}
    texts = [each if each.id in rule_ids else _redacted(each) for each in _in_reading_order(given)]
    named = [
        replace(each, scope=given.names.get(each.scope, each.scope), heading=redact(each.heading))
        for each in texts
    ]
    described = prompted.described(named, given.capabilities, ENTRY_CHARACTERS)
    openings = {next(in_one_file).id for _, in_one_file in groupby(texts, key=_file)}
    rules = [
        listed
        | ({"cut": True} if listed["text"] != rule.text else {})
        | ({"settled": True} if rule.settled else {})
        | ({"generated": True} if rule.position and rule.position.is_generated else {})
        | ({} if rule.id in rule_ids else {"is_rule": False})
        | ({"read_by": _readers(rule)} if rule.position and rule.id in openings else {})
        for rule, listed in zip(texts, described["preferences"], strict=True)
    ]
    about_files = agent_task.ABOUT_FILES if any(each.position for each in texts) else ""
    sizes = accumulate(len(json.dumps(rule, indent=2)) for rule in rules[offset:])
    end = offset + max(1, sum(size <= PAGE_CHARACTERS for size in sizes))
    return {
        "account": account.name,
        "instructions": "" if offset else agent_task.OPENING + prompted.ITEM_FIELDS + about_files,
        "capabilities": [] if offset else described["capabilities"],
        "active": len(given.active),
        "audited": len(given.rules),
        "rules": rules[offset:end],
        "next_offset": end if end < len(rules) else None,
    }


def _in_reading_order(given: AuditInput) -> list[Rule]:
    """A memory is one rule already. Its paragraphs are added only where a repository's files load with it."""
    placed = [rule for rule in given.rules if rule.position]
    scopes = {group.key for group in given.groups if group.workspace.kind != "memory"}
    placed += [each for each in given.passages if each.scope in scopes]
    return [rule for rule in given.rules if not rule.position] + sorted(placed, key=_place)


def _redacted(passage: Rule) -> Rule:
    return replace(passage, text=redact(passage.text))


def _readers(rule: Rule) -> list[str]:
    return sorted(map(str, position(rule).audience.reaches))


def _file(rule: Rule) -> tuple[str, str]:
    return rule.scope, rule.position.file if rule.position else ""


def _place(rule: Rule) -> tuple[str, str, int]:
    return rule.scope, position(rule).file, position(rule).line


def propose(
    account: Account, moves: list[dict[str, Any]], who: str, now: datetime, findings: Sequence[Report] = ()
) -> AuditPlan:
    """The worker checks them. Proposing the same again gives the same plan."""
    proposals = {move["id"]: move for move in moves}
    if len(proposals) < len(moves):
        raise Refusal("Give each rule one move.")
    named = proposals.keys() | {other for move in moves for other in move.get("conflicts_with", ())}
    named |= {move["merge_into"] for move in moves if "merge_into" in move}
    named |= {key for each in findings for key in each.places}
    # As lists, since PostgreSQL reorders an object's keys.
    reports = [[each.kind, [*map(list, each.places.items())], each.why] for each in findings]
    if unknown := sorted(named - {each.id for each in _in_reading_order(AuditInput(account, now))}):
        listed = ", ".join(excerpt(key) for key in unknown[:NAMED])
        raise Refusal(f"No rule in this audit has the id {listed}. Read the rules again.")
    with sole_writer():
        earlier = account.plans.filter(proposals__isnull=False, change=None, discarded=False)
        under_way = earlier.filter(is_ready=False, run__in=JobRun.objects.active()).first()
        last = under_way or earlier.filter(is_ready=True, who=who).first()
        is_same = last and (last.proposals, last.reports) == (proposals, reports)
        if last and is_same and (under_way or not plans.is_stale(last)):
            return last
        if under_way:
            raise Refusal(f"Plan {under_way.pk} is still being checked. Propose again in a minute.")
        return plans.start(account.plans.create(who=who, proposals=proposals, reports=reports))


def result(plan: AuditPlan) -> dict[str, Any]:
    """What the checks made of a proposal. The notices say why a move was left out."""
    if not (plan.is_ready or JobRun.objects.active().filter(pk=plan.run_id or 0).exists()):
        raise Refusal(f"Plan {plan.pk} could not be checked. Propose its moves again.")
    sheet = Sheet.load(plan.sheet)
    moves = {original.id: step.move for step in sheet.steps for original in step.originals}
    proposed = {key: move.get("move", "keep") for key, move in (plan.proposals or {}).items()}
    # A merge that no guard refused may stand in the plan as a repeat.
    unmet = {key for key, move in proposed.items() if move not in ("keep", "merge", moves.get(key))}
    named = dict.fromkeys([*proposed, *sheet.refused])
    return {
        "status": {"planning": "checking", "open": "waiting"}.get(plan.status, plan.status),
        "left_out": [key for key in named if key in sheet.refused or (plan.is_ready and key in unmet)],
        "notices": plan.notices,
    }
