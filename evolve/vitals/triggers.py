"""Whether each skill's "Friction Logging" table agrees with its plugin's map of triggers."""

import re
from collections import defaultdict
from collections.abc import Iterator

from evolve.vitals.check import FAIL, WARN, Finding, Unit
from vibe_site.language.blocks import Block, split_blocks

MAP = "friction-triggers.md"
CELL_BORDER = re.compile(r"(?<!\\)\|")
TYPE_COLUMN = re.compile(r"\W*(?:friction[\s_\\-]*)?type\W*", re.I)
UNIVERSAL = ""


def compare(unit: Unit) -> Iterator[Finding]:
    if not (document := unit.document(MAP)):
        return
    path, text = document
    mapped = _by_command(text, unit)
    known = {kind for rows in mapped.values() for kind in rows}
    for skill in unit.skills:
        tables = [
            block
            for block in split_blocks(skill.text)
            if "friction logging" in " ".join(block.headings).lower()
        ]
        logged = {kind: line for table in tables for kind, line in _types(table)}
        for kind, line in logged.items():
            if kind not in known:
                yield Finding(FAIL, skill.path, line, f"it logs {kind}, which {MAP} lacks")
            elif kind not in mapped[skill.name] | mapped[UNIVERSAL]:
                yield Finding(
                    WARN, skill.path, line, f"it logs {kind}, which {MAP} has only for other commands"
                )
        for kind, line in mapped[skill.name].items():
            if kind not in logged:
                yield Finding(WARN, path, line, f"{skill.name} has no row for {kind}")


def _by_command(text: str, unit: Unit) -> dict[str, dict[str, int]]:
    """A heading such as `/kit:audit` or `/kit (router)` names its command last."""
    names = {skill.name.lower(): skill.name for skill in unit.skills}
    mapped: dict[str, dict[str, int]] = defaultdict(dict)
    for block in split_blocks(text):
        heading = block.headings[-1].lower() if block.headings else ""
        named = [names[word] for word in re.findall(r"[\w-]+", heading) if word in names]
        command = named[-1] if named else heading if heading.lstrip("`").startswith("/") else UNIVERSAL
        for kind, line in _types(block):
            mapped[command].setdefault(kind, line)
    return mapped


def _types(table: Block) -> Iterator[tuple[str, int]]:
    if table.kind != "table":
        return
    head, *rows = (CELL_BORDER.split(line.strip().strip("|")) for line in table.text.split("\n"))
    column = next((n for n, title in enumerate(head) if TYPE_COLUMN.fullmatch(title[:100])), None)
    for number, cells in enumerate(rows, table.first_line + 1):
        if column is not None and column < len(cells):
            words = re.findall(r"`(\w+)`", cells[column]) or re.findall(
                r'^[\s"*]*([a-z]\w+)[\s"*]*$', cells[column]
            )
            yield from ((word.lower(), number) for word in words)
