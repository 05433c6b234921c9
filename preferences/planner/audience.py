"""Who reads a rule: which agents, which people, and when."""

from dataclasses import dataclass
from pathlib import PurePosixPath

TOP = PurePosixPath()


@dataclass(frozen=True)
class Reach:
    """One way in which a file gets to an agent."""

    agent: str
    folder: PurePosixPath = TOP
    """From the repository's root. It loads for work in there."""
    condition: str = ""
    """What else must hold, such as its file patterns. Two conditions are compared only as text."""
    is_personal: bool = False

    def __str__(self) -> str:
        folder = f"in {self.folder}" if self.folder != TOP else ""
        whose = "personal" if self.is_personal else ""
        return ", ".join(filter(None, [self.agent, folder, self.condition, whose]))

    def includes(self, other: "Reach") -> bool:
        return (
            self.agent == other.agent
            and other.folder.is_relative_to(self.folder)
            and self.condition in ("", other.condition)
            and (other.is_personal or not self.is_personal)
        )

    def meets(self, other: "Reach") -> bool:
        is_nested = self.folder.is_relative_to(other.folder) or other.folder.is_relative_to(self.folder)
        return is_nested and (self.condition == other.condition or not (self.condition and other.condition))


@dataclass(frozen=True)
class Audience:
    reaches: frozenset[Reach] = frozenset()

    @property
    def agents(self) -> set[str]:
        return {reach.agent for reach in self.reaches}

    @property
    def folders(self) -> set[PurePosixPath]:
        return {reach.folder for reach in self.reaches}

    @property
    def is_personal(self) -> bool:
        return all(reach.is_personal for reach in self.reaches)

    def includes(self, other: "Audience") -> bool:
        """Whether a rule here reaches everyone whom a rule there reaches."""
        return all(any(ours.includes(theirs) for ours in self.reaches) for theirs in other.reaches)

    def meets(self, other: "Audience") -> bool:
        """Whether both can apply to one piece of work, though maybe not for the same agent."""
        return any(ours.meets(theirs) for ours in self.reaches for theirs in other.reaches)

    def shares_an_agent(self, other: "Audience") -> bool:
        return not self.agents.isdisjoint(other.agents)
