"""Every passage of a workspace as the planner takes it: with its place in the structure, and its audience."""

import re
from collections.abc import Iterator
from dataclasses import replace

from preferences.context import routes
from preferences.context.loads import CODEX_BYTES
from preferences.context.surroundings import Surroundings
from preferences.context.workspace import Workspace
from preferences.files.formats import instructions, memories, outline
from preferences.files.formats.generated import generated_lines
from preferences.planner.audience import Audience
from preferences.planner.values import Position, Rule
from vibe_site.readers.skill_list import CODEX

# Such a lead-in gathers rules that each hold by themselves.
ONLY_GATHERS = re.compile(r"\b(?:rules|guidelines|conventions|principles|practices|standards)\W*$", re.I)


def passages_of(workspace: Workspace, scope: str) -> Iterator[Rule]:
    """Each has its scope, file and line as its id."""
    for path, audience in routes.audiences(workspace).items():
        text, name = workspace.texts.get(path, ""), workspace.name_of(path)
        if workspace.kind != "memory":
            placed = _of_document(name, text, audience)
        else:
            placed = (
                _of_memory(f"{workspace.root.name}/{name}", text, audience)
                if memories.read(path, text)
                else []
            )
        for passage, position in placed:
            position = replace(position, has_known_links=workspace.has_known_links)
            yield Rule(
                f"{scope}{position}", passage.value, scope, " › ".join(passage.headings), position=position
            )


def code_of(workspace: Workspace, scope: str) -> Iterator[Rule]:
    """The code blocks of its instruction files, known like its passages."""
    if workspace.kind == "memory":
        return
    for path, audience in routes.audiences(workspace).items():
        text, name = workspace.texts.get(path, ""), workspace.name_of(path)
        generated = generated_lines(text)
        for block in outline.code_blocks(text):
            position = Position(
                name,
                block.first_line,
                audience,
                block.last_line,
                is_part=True,
                is_generated=block.first_line in generated,
                is_code=True,
            )
            yield Rule(f"{scope}{position}", block.text, scope, " › ".join(block.headings), position=position)


def rule_ids(workspace: Workspace) -> set[str]:
    """The passages that an import would store as preferences."""
    return {
        f"{workspace.name_of(path)}:{entry.line}"
        for path, text in workspace.texts.items()
        for entry in instructions.read(path, text)
        if entry.states_rule
    }


def _of_document(name: str, text: str, audience: Audience) -> list[tuple[outline.Passage, Position]]:
    content = text.encode()
    last_for_codex = content.count(b"\n", 0, CODEX_BYTES) + (len(content) <= CODEX_BYTES)
    placed, passages = [], outline.passages(text)
    around = Surroundings(text, passages)
    for passage in [*passages, *outline.table_rows(text)]:
        last_line = passage.line_numbers[-1]
        position = Position(
            name,
            passage.line,
            audience if last_line <= last_for_codex else _past_codex_limit(audience),
            last_line,
            passage.list_line,
            is_part=_is_part(passage),
            leads_on=passage.leads_on,
            is_generated=passage.is_generated,
            may_be_limited=around.may_limit(passage),
            leans_on_neighbours=around.lean_on(passage),
            section_lines=around.section_lines(passage),
        )
        placed.append((passage, position))
    return placed


def _of_memory(name: str, text: str, audience: Audience) -> list[tuple[outline.Passage, Position]]:
    """All of a memory's paragraphs are parts of one rule."""
    return [
        (passage, replace(position, list_line=1, is_part=True, opens_a_memory=index == 0))
        for index, (passage, position) in enumerate(_of_document(name, text, audience))
        if not passage.value.lstrip("*_").startswith("Why")
    ]


def _is_part(passage: outline.Passage) -> bool:
    parent = passage.parent
    is_gathered = (
        parent and not parent.is_listed and (ONLY_GATHERS.search(parent.value) or not parent.is_lead_in)
    )
    is_row = passage.list_line and not passage.is_listed and not passage.opens_a_list
    is_checklist = "[" in passage.prefix
    return bool(passage.is_numbered or is_checklist or is_row or (parent and not is_gathered))


def _past_codex_limit(audience: Audience) -> Audience:
    return Audience(
        frozenset(
            replace(reach, condition="with a higher limit") if reach.agent == CODEX else reach
            for reach in audience.reaches
        )
    )
