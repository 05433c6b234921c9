"""The team's skills, as they read on any day of their history.

A text marks each edit in place: `[[90: old => new]]` was changed 90 days ago.
"""

import re
from dataclasses import dataclass
from pathlib import Path

from vibe_site.demo.team import CONTENT, PLUGIN_VERSIONS, content

EDIT = re.compile(r"\[\[(?P<day>\d+): (?P<old>.*?) ?=> (?P<new>.*?)\]\]")


@dataclass(frozen=True)
class DemoSkill:
    """The numbers are explained in `content/skills.toml`."""

    place: Path
    marked_text: str
    born: int
    users: str
    monthly: float
    reported: float = 0
    until: int = 0

    @property
    def name(self) -> str:
        return self.place.name

    @property
    def plugin(self) -> str:
        return self.place.parts[0] if self.place.parts[0] in PLUGIN_VERSIONS else ""

    @property
    def key(self) -> str:
        return f"{self.plugin}:{self.name}" if self.plugin else self.name

    @property
    def path(self) -> str:
        top, *folders = self.place.parts
        return "/".join([*(["plugins", top, "skills"] if self.plugin else [top]), *folders, "SKILL.md"])

    @property
    def days_changed(self) -> set[int]:
        return {self.born, *(int(edit["day"]) for edit in EDIT.finditer(self.marked_text))}

    def text_on(self, day: int) -> str:
        def wording(edit: re.Match[str]) -> str:
            return edit["new" if day <= int(edit["day"]) else "old"]

        lines = ((line, EDIT.sub(wording, line)) for line in self.marked_text.splitlines())
        return "".join(f"{line}\n" for marked, line in lines if line or not marked)


def load_skills() -> list[DemoSkill]:
    usage, skills = content("skills"), []
    for file in sorted((CONTENT / "skills").rglob("*.md")):
        place = file.relative_to(CONTENT / "skills").with_suffix("")
        skills.append(DemoSkill(place, file.read_text(encoding="utf-8"), **usage[place.parts[0]][place.name]))
    return skills
