"""Where each agent keeps its instruction files, and which of them are the user's own."""

import os
from itertools import pairwise
from pathlib import Path, PurePath, PurePosixPath

from preferences.accounts.texts import clean
from vibe_site.language.frontmatter import read_frontmatter
from vibe_site.references.git import root_of

NAMES = {"claude.md", "claude.local.md", "agents.md", "agents.override.md", "gemini.md", ".cursorrules"}
TOOL_FOLDERS = {".claude", ".cursor", ".codex", ".gemini", ".github"}
RULE_FOLDERS = {(".claude", "rules"), (".cursor", "rules")}
# What a plugin ships is its maker's.
COPIES = {("plugins", "cache"), ("plugins", "marketplaces"), (".tmp", "plugins")}
MANUALS = {"doc", "docs", "documentation"}
EVERYWHERE = {"", "*", "**", "**/*"}


def is_instruction_file(path: PurePath) -> bool:
    pairs, name = set(pairwise(path.parts)), path.name.lower()
    return (
        name in NAMES
        or name.endswith(".mdc")
        or (name.endswith(".md") and bool(pairs & RULE_FOLDERS))
        or (path.parent.name, name) == (".github", "copilot-instructions.md")
        or (name.endswith(".instructions.md") and (".github", "instructions") in pairs)
    )


def is_someone_elses(path: Path) -> bool:
    """A plugin's or a skill's. A repository that is itself one skill has its maintainer's own files."""
    if set(pairwise(path.parts)) & COPIES:
        return True
    for folder in path.parents:
        is_repository = os.path.lexists(folder / ".git")
        if os.path.lexists(folder / "SKILL.md") and (not is_repository or _is_installed(folder)):
            return "skills" in folder.parts or folder == path.parent
        if is_repository:
            break
    return False


def is_a_manuals_page(path: Path) -> bool:
    """Such as a repository's `docs/agents.md`, unless an agent's own file is a link to it."""
    if path.name not in NAMES or path.suffix != ".md":
        return False
    repository = root_of(path.parent) or path.parent
    folders = {name.lower() for name in path.parent.relative_to(repository).parts}
    if folders.isdisjoint(MANUALS) or not folders.isdisjoint(TOOL_FOLDERS):
        return False
    links = (link for folder in [".", *TOOL_FOLDERS] for link in (repository / folder).glob("*.md"))
    return not any(is_instruction_file(link) and link.resolve() == path.resolve() for link in links)


def project_of(path: PurePosixPath) -> PurePosixPath:
    """The folder whose work the file is about."""
    tool_folder = next((folder for folder in path.parents if folder.name in TOOL_FOLDERS), None)
    if tool_folder and path.relative_to(tool_folder).parts[0] in (path.name, "rules", "instructions"):
        return tool_folder.parent
    return path.parent


def patterns_of(text: str) -> list[str]:
    """The files that it is for, if not for all."""
    fields = read_frontmatter(text).fields
    return [each for each in listed(fields, "globs", "paths", "applyTo") if each not in EVERYWHERE]


def listed(fields: dict[str, object], *keys: str) -> list[str]:
    """The first of these fields that is set, whether it was written as a list or as one text."""
    value = next((fields[key] for key in keys if fields.get(key)), [])
    return [clean(each) for each in (value if isinstance(value, list) else [value]) if isinstance(each, str)]


def _is_installed(skill: Path) -> bool:
    return skill.parent.name == "skills" and skill.parent.parent.name.startswith(".")
