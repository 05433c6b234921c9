"""What the planner takes and gives."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal, Protocol

from preferences.planner.audience import Audience
from preferences.planner.cadence import Cadence

Move = Literal["keep", "reword", "merge", "retire", "restate"]
Kind = Literal["soft", "invariant"]
OwnerStatus = Literal["applied", "pending", "unassigned"]
FindingKind = Literal["broken", "lost", "conflict", "drift", "repeat", "spent", "heavy"]

UNASSIGNED: Literal["unassigned"] = "unassigned"
# The most that a model may say about one conflict.
REASON_CHARACTERS = 400


@dataclass(frozen=True)
class Position:
    """Where a text stands in a document, and who reads it there."""

    file: str
    line: int
    audience: Audience
    last_line: int = 0
    # Where its list or table starts.
    list_line: int = 0
    # A numbered step, a nested item, or one that completes a lead-in. It is not a rule by itself.
    is_part: bool = False
    # A list or a fence after it belongs to it.
    leads_on: bool = False
    is_generated: bool = False
    # Something besides its headings, such as a paragraph in its section, may say when it applies.
    may_be_limited: bool = False
    # It may be a step or a quotation, or it and a neighbour may refer to each other.
    leans_on_neighbours: bool = False
    # The lines without which its heading would be left bare. Empty if it has none, or subsections.
    section_lines: frozenset[int] = frozenset()
    # If not, another agent may read its file through a link.
    has_known_links: bool = True
    # The first paragraph of a memory.
    opens_a_memory: bool = False
    # The inside of a fence. Only a language model can tell what it says.
    is_code: bool = False

    def __str__(self) -> str:
        return f"{self.file}:{self.line}"

    def holds(self, quote: "Quote") -> bool:
        return quote.file == self.file and self.line <= quote.line <= max(self.line, self.last_line)

    @property
    def stands_alone(self) -> bool:
        """Whether it can go, or be relied on, with no thought for the lines around it."""
        return not (self.is_part or self.leads_on or self.is_generated)

    def shares_a_list(self, other: "Position") -> bool:
        return bool(self.list_line) and (self.file, self.list_line) == (other.file, other.list_line)

    def both_open_memories(self, other: "Position") -> bool:
        """Two memories' first paragraphs are compared as whole preferences, and not as passages."""
        return self.opens_a_memory and other.opens_a_memory

    def is_one_rule_with(self, other: "Position") -> bool:
        return self.shares_a_list(other) and (self.is_part or other.is_part)


@dataclass(frozen=True)
class Rule:
    """One preference. Rules merge or conflict only within one `scope`, their project or repository."""

    id: str
    text: str
    scope: str = ""
    heading: str = ""
    confidence: float = 1.0
    # An earlier audit wrote this text, so no further move is proposed for it.
    settled: bool = False
    # The skill that an admin marked as applying this invariant.
    applied_by: str = ""
    # None for a rule that is not part of a document: one in a store, or a whole memory.
    position: Position | None = None
    # The text with the replacements that git shows for its broken references, and the proof.
    mended: tuple[str, str] | None = None


def position(rule: Rule) -> Position:
    assert rule.position, "only a document's passages come here"
    return rule.position


@dataclass(frozen=True)
class Capability:
    name: str
    description: str = ""
    kind: str = ""
    owns_documents: bool = False
    # What it already applies by itself, such as "signature".
    applies: tuple[str, ...] = ()
    # The scopes and agents for which it is installed. None for one that every rule's readers have.
    installed: frozenset[tuple[str, str]] | None = None

    def is_had_by(self, rule: Rule) -> bool:
        if self.installed is None or rule.position is None:
            return True
        return all((rule.scope, agent) in self.installed for agent in rule.position.audience.agents)


@dataclass(frozen=True)
class OfferedReminder:
    """A recurring reminder that takes a preference's place."""

    message: str
    cadence: Cadence


@dataclass(frozen=True)
class Classification:
    """An invariant's `owner` is a capability's name, or "unassigned". A soft preference has none."""

    kind: Kind = "soft"
    owner: str | None = None
    owner_status: OwnerStatus | None = None


@dataclass(frozen=True)
class Item:
    """The plan for one rule.

    `after` is None when the rule goes: it is retired, or a job replaces it. Every member of a merge, the
    survivor too, has the survivor's id as `merge_into` and the same `after`. `kind` is None for a one-off
    and for a job, which leave nothing to classify.
    """

    id: str
    before: str
    move: Move
    after: str | None
    reason: str
    merge_into: str | None = None
    capability: str | None = None
    job: OfferedReminder | None = None
    kind: Kind | None = None
    owner: str | None = None
    owner_status: OwnerStatus | None = None
    conflicts_with: tuple[str, ...] = ()
    # Whether the move starts ticked, because it was shown to be safe.
    ticked: bool = True
    # The rules outside the move that must stay for it to lose nothing.
    relies_on: tuple[str, ...] = ()
    # By the other rule's id, what the model that reported their conflict says is at odds.
    conflict_reasons: Mapping[str, str] = field(default_factory=dict, hash=False)


@dataclass(frozen=True)
class Quote:
    file: str
    line: int
    text: str = ""

    def __str__(self) -> str:
        return f"{self.file}:{self.line}" if self.line else self.file


@dataclass(frozen=True)
class Finding:
    """Something wrong in a file that no move can safely put right. A person edits the file."""

    kind: FindingKind
    message: str
    quotes: tuple[Quote, ...]
    scope: str = ""

    @property
    def is_a_conflict(self) -> bool:
        return self.kind in ("conflict", "drift")


@dataclass(frozen=True)
class Report:
    """What a model says of some passages: that they cannot all hold, or that they make one point."""

    kind: Literal["conflict", "repeat"]
    # By passage id, the words in it that the model points to. They may be empty.
    places: Mapping[str, str]
    why: str = ""


@dataclass(frozen=True)
class Plan:
    """One item per rule, in the rules' order. Notices are sentences to show above the plan."""

    items: tuple[Item, ...]
    notices: tuple[str, ...] = ()
    findings: tuple[Finding, ...] = ()
    # Why a proposal from a language model or an agent was left out, by rule id.
    refused: Mapping[str, str] = field(default_factory=dict)


class Cache(Protocol):
    """Keeps model results between audits. A dict will do. Keys are at most 64 ASCII characters."""

    def get(self, key: str, /) -> bytes | None: ...

    def __setitem__(self, key: str, value: bytes, /) -> None: ...
