"""`@path` imports, with which a CLAUDE.md or GEMINI.md loads other files."""

import os
import re
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from preferences.files.formats import locations
from preferences.files.formats.outline import passages
from vibe_site.readers.files import BadFile, is_skill, read_text

IMPORT = re.compile(r"(?<![^\s(*])@((?:~/|/|(?:\.{1,2}/)*)[\w.][\w./-]*\w)")
CODE = re.compile(r"`[^`]*`")
DEEPEST = 5


class Import(NamedTuple):
    line: int
    target: str


def imports_in(text: str) -> list[Import]:
    """Agents pass over code spans and fences. Many of these are only a name, such as `@dana`."""
    if "@" not in text:
        return []
    return [
        Import(number, target)
        for passage in passages(text)
        for number, line in zip(passage.line_numbers, passage.lines, strict=True)
        for target in IMPORT.findall(CODE.sub("", line))
    ]


def imported_files(files: Iterable[Path], importers: Iterable[Path] = ()) -> set[Path]:
    """Those of `files` that hold instructions only because another of them imports them."""
    markdown = {path for path in files if path.suffix.lower() == ".md" and not is_skill(path)}
    named = {path for path in markdown if locations.is_instruction_file(path)}
    named = {path for path in named if not locations.is_a_manuals_page(path)}
    reached = newest = {path for path in named if not locations.is_someone_elses(path)} | set(importers)
    for _ in range(DEEPEST):
        newest = {target for path in newest for target in _targets(path)} & markdown - reached
        reached = reached | newest
    return reached - named


def _targets(path: Path) -> list[Path]:
    with suppress(BadFile):
        return [Path(os.path.normpath(path.parent / each.target)) for each in imports_in(read_text(path))]
    return []
