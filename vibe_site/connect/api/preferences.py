from collections import Counter
from typing import Any, Literal, Self

from django.utils import timezone
from ninja import Router
from ninja.errors import HttpError
from pydantic import Field, model_validator

from preferences.accounts import active
from preferences.accounts.confidence import ACTIVE_CAP
from preferences.accounts.texts import MAX_CHARACTERS
from preferences.audits import own_agent
from preferences.changes import by_hand
from preferences.models import Account, Change
from preferences.planner.values import REASON_CHARACTERS, Report
from vibe_site import limits
from vibe_site.connect.api.access import Call
from vibe_site.connect.batches import Count, Exact, Name
from vibe_site.refusal import Refusal

router = Router(tags=["Your preferences"])

MOVES_PROPOSED = 1000
FINDINGS_PROPOSED = 500
QUOTE_CHARACTERS = 1000
RULES_IN_A_MERGE = 10
CONFLICTS_PROPOSED = 300


class Update(Exact):
    value: str | None = Field(None, description="The new text. A merge without one joins the texts.")
    mode: Literal["update", "merge"] | None = Field(
        None, description="By default, it merges if ids are given."
    )
    merge_source_ids: list[str] = Field(
        [],
        alias="mergeSourceIds",
        max_length=ACTIVE_CAP,
        description="The preferences to fold into this one.",
    )
    reason: str = Field("", max_length=limits.NOTE_CHARACTERS, description="For the decision log.")


class Move(Exact):
    """Whether it starts ticked is not the proposer's to say."""

    id: str
    move: Literal["keep", "reword", "merge", "retire", "restate"] = "keep"
    after: str | None = Field(None, max_length=MAX_CHARACTERS, description="A rewording's new text.")
    group: Name | int | None = Field(None, description="The same for all the rules of one merge.")
    merge_into: str | None = Field(None, description="In a file, the rule that stays for this one.")
    capability: Name | None = None
    reminder: bool | None = None
    conflicts_with: list[str] = Field([], max_length=ACTIVE_CAP)
    why: str | None = Field(None, max_length=REASON_CHARACTERS, description="What differs in a conflict.")
    kind: Literal["soft", "invariant"] | None = Field(None, alias="class")
    owner: Name | None = None

    @model_validator(mode="after")
    def names_a_survivor_only_to_merge(self) -> Self:
        if self.merge_into is not None and self.move != "merge":
            raise ValueError('"merge_into" needs the move "merge"')
        return self


class Place(Exact):
    id: str
    quote: str = Field("", max_length=QUOTE_CHARACTERS, description="The words in it that show the point.")


class Finding(Exact):
    kind: Literal["conflict", "repeat"]
    places: list[Place] = Field(min_length=2, max_length=RULES_IN_A_MERGE)
    why: str = Field("", max_length=REASON_CHARACTERS, description="What differs in a conflict.")

    @model_validator(mode="after")
    def names_each_entry_once(self) -> Self:
        if len({place.id for place in self.places}) < len(self.places):
            raise ValueError("a finding names each entry once, so leave out one that lies within an entry")
        return self

    def as_report(self) -> Report:
        return Report(self.kind, {place.id: place.quote for place in self.places}, self.why)


class Moves(Exact):
    moves: list[Move] = Field(
        [], max_length=MOVES_PROPOSED, description="As the audit's `instructions` describe them."
    )
    findings: list[Finding] = Field(
        [], max_length=FINDINGS_PROPOSED, description="The conflicts and repeats in files."
    )

    @model_validator(mode="after")
    def says_something(self) -> Self:
        if not (self.moves or self.findings):
            raise ValueError("propose at least one move or finding")
        return self

    @model_validator(mode="after")
    def has_small_groups(self) -> Self:
        """Each pair within a group is put to a model."""
        sizes = Counter(str(move.group) for move in self.moves if move.group is not None)
        if max(sizes.values(), default=0) > RULES_IN_A_MERGE:
            raise ValueError(f"a group holds at most {RULES_IN_A_MERGE} rules")
        return self

    @model_validator(mode="after")
    def has_few_conflicts(self) -> Self:
        """Each may become a question on the plan's page."""
        in_findings = sum(len(each.places) - 1 for each in self.findings if each.kind == "conflict")
        if in_findings + sum(len(move.conflicts_with) for move in self.moves) > CONFLICTS_PROPOSED:
            raise ValueError(f"one audit takes at most {CONFLICTS_PROPOSED} conflicts")
        return self


@router.get("preferences", summary="Read the active preferences")
def read_preferences(request: Call, account: str = "", detail: bool = False) -> dict[str, Any]:
    """Returns `preferences` by confidence, and `truncated` if there are more. `account` defaults to yours."""
    if not (account or Account.objects.owned_by(request.auth.agent).exists()):
        return {"account": None, "active": 0, "cap": ACTIVE_CAP, "truncated": False, "preferences": []}
    return active.read(_own(request, account), timezone.now(), detail=detail)


@router.patch("preferences/{path:id}", summary="Reword a preference, or merge others into it")
def update_preference(request: Call, id: str, update: Update, account: str = "") -> dict[str, Any]:
    """`status` is `applied`, or `waiting` for your yes when it would write a file. Either can be undone."""
    own, who, now = _own(request, account), request.auth.who, timezone.now()
    if update.mode == "update" and update.merge_source_ids:
        raise Refusal("`mergeSourceIds` needs the mode `merge`.")
    if update.mode == "merge" or update.merge_source_ids:
        change = by_hand.merge(
            own, id, update.merge_source_ids, update.value, who, now, update.reason, ask=True
        )
    else:
        change = by_hand.update(own, id, update.value or "", who, now, update.reason, ask=True)
    return _result(request, own, change)


@router.delete("preferences/{path:id}", summary="Retire a preference")
def retire_preference(request: Call, id: str, account: str = "") -> dict[str, Any]:
    """It is kept, and can be brought back. `status` is as for an update."""
    own = _own(request, account)
    return _result(request, own, by_hand.retire(own, id, request.auth.who, ask=True))


@router.get("audit", summary="Read the rules, to audit them")
def read_for_audit(request: Call, account: str = "", offset: Count = 0) -> dict[str, Any]:
    """Returns `instructions`, `capabilities` and a page of `rules`. Read on from `next_offset` if set."""
    return own_agent.briefing(_own(request, account), timezone.now(), offset)


@router.post("audit", summary="Propose an audit's moves")
def propose_audit(request: Call, proposed: Moves, account: str = "") -> dict[str, Any]:
    """Those that pass the audit's checks become a plan, which waits for a person at `confirm_at`."""
    moves = [move.model_dump(by_alias=True, exclude_none=True) for move in proposed.moves]
    findings = [each.as_report() for each in proposed.findings]
    plan = own_agent.propose(_own(request, account), moves, request.auth.who, timezone.now(), findings)
    page = request.build_absolute_uri(plan.get_absolute_url())
    return {"plan": plan.pk, "status": "waiting", "confirm_at": page}


@router.get("audit/{plan}", summary="Read what became of proposed moves")
def read_audit_result(request: Call, plan: Count, account: str = "") -> dict[str, Any]:
    """Once `status` is no longer `checking`, `left_out` names the moves and findings that failed."""
    if not (found := _own(request, account).plans.filter(pk=plan, proposals__isnull=False).first()):
        raise Refusal(f"No agent proposed a plan {plan} for this account.")
    return own_agent.result(found)


def _own(request: Call, name: str) -> Account:
    """Another's account and one that does not exist get the same answer."""
    agent = request.auth.agent.person
    owned = Account.objects.owned_by(agent)
    if account := owned.named(name or agent.name).first():
        return account
    if not name and len(owned) == 1:
        return owned[0]
    names = ", ".join(account.name for account in owned[:20]) or "none"
    if name:
        raise HttpError(403, f"A token reaches only its owner's accounts, and {agent} has: {names}.")
    raise Refusal(f"Say which `account`. {agent} has: {names}.")


def _result(request: Call, account: Account, change: Change) -> dict[str, Any]:
    page = request.build_absolute_uri(account.get_absolute_url())
    if change.is_waiting:
        return {"change": change.pk, "status": "waiting", "confirm_at": page}
    return {"change": change.pk, "status": "applied", "undo_at": page}
