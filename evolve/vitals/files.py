"""Whether what a plugin's files point to is there: other skills, templates and complements."""

import posixpath
import re
from collections.abc import Iterator

from evolve.vitals.check import FAIL, WARN, Finding, Unit, numbered_lines
from vibe_site.ledger.models import Skill

TEMPLATE = re.compile(r"(?:^|/)templates/[^/]|\.template\b")
NAMED_TEMPLATE = re.compile(r"`(?:\$\{?\w+\}?/)?((?:[\w.-]{1,80}/){0,8}templates/[\w./-]{1,200}\.\w{1,10})`")
COMPLEMENT = re.compile(r"""[\s-]*complement:\s*["'`]?([\w:@/.-]+)""")


def broken_links(unit: Unit) -> Iterator[Finding]:
    for skill in unit.skills:
        # Stand-alone skills in one folder belong together, as a plugin's do.
        home = unit.plugin.root if unit.plugin else posixpath.dirname(posixpath.dirname(skill.path))
        for line, target in skill.missing_links:
            place = posixpath.relpath(f"/repository/{_beside(skill, target)}", f"/repository/{home}")
            if posixpath.basename(target).lower() == "skill.md" and not place.startswith("../"):
                yield Finding(FAIL, skill.path, line, f"the link to {target} does not resolve")


def templates(unit: Unit) -> Iterator[Finding]:
    shipped = {_beside(skill, file) for skill in unit.skills for file in skill.files if TEMPLATE.search(file)}
    if unit.plugin:
        root = unit.plugin.root
        shipped |= {posixpath.join(root, file) for file in unit.plugin.files if file.startswith("templates/")}
    for skill in unit.skills:
        missing = {(line, target) for line, target in skill.missing_links if TEMPLATE.search(target)}
        for line, target in sorted(missing | set(_named_but_missing(skill, shipped))):
            yield Finding(FAIL, skill.path, line, f"the template {target} is missing")
    texts = [skill.text for skill in unit.skills] + list(
        unit.plugin.documents.values() if unit.plugin else []
    )
    for path in sorted(shipped):
        name = posixpath.basename(path)
        if not name.startswith(".") and not any(name in text for text in texts):
            yield Finding(WARN, path, None, "no skill refers to this template")


def complements(unit: Unit, installed: set[str]) -> Iterator[Finding]:
    if document := unit.document("plays-well-with.md"):
        path, text = document
        for number, line in numbered_lines(text):
            if (found := COMPLEMENT.match(line)) and found[1].lower() not in installed:
                yield Finding(WARN, path, number, f"{found[1]} is not among the imported skills")


def _beside(skill: Skill, target: str) -> str:
    return posixpath.normpath(posixpath.join(posixpath.dirname(skill.path), target))


def _named_but_missing(skill: Skill, shipped: set[str]) -> Iterator[tuple[int, str]]:
    """A path in a code span may be in the user's project, so it counts only if its folder ships templates."""
    folders = {f"/{posixpath.dirname(path)}" for path in shipped}
    for number, line in numbered_lines(skill.text if shipped else ""):
        for target in NAMED_TEMPLATE.findall(line):
            tail = "/" + re.sub(r"^(?:\.\.?/)+", "", target)
            is_ours = any(folder.endswith(posixpath.dirname(tail)) for folder in folders)
            if is_ours and not any(f"/{path}".endswith(tail) for path in shipped):
                yield number, target
