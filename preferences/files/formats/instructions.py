"""CLAUDE.md, AGENTS.md and rule files: finding their rules, and changing only a rule's own lines."""

import re
import textwrap
from collections import defaultdict
from collections.abc import Mapping
from hashlib import blake2b
from pathlib import Path, PurePosixPath

from preferences.accounts.texts import excerpt
from preferences.files.formats import at_imports, locations
from preferences.files.formats.file_rule import FileRule, newline_of
from preferences.files.formats.generated import marker_lines
from preferences.files.formats.outline import (
    Passage,
    indent_of,
    is_top_heading,
    passages,
    prefix_of,
    unwrap,
    visible_lines,
)
from preferences.planner.leftovers import why_spent
from preferences.planner.sentences import introduces_an_example, states_rule
from vibe_site.language.blocks import split_blocks
from vibe_site.language.frontmatter import read_frontmatter
from vibe_site.ledger.writeback.merge import split_lines
from vibe_site.refusal import Refusal

__all__ = ["KIND", "Passage", "claims", "private_lines", "read", "rewrite", "unwrap"]

KIND = "instructions"
SHORT_PARAGRAPH = 500
NARROWEST_WRAP = 72
# In a pushed file, `***` stands in for any of them.
DIVIDER = re.compile(r" {0,3}(?:-{2,}|\*{3,})\s*")


def claims(path: Path) -> bool:
    return locations.is_instruction_file(path) and not (
        locations.is_someone_elses(path) or locations.is_a_manuals_page(path)
    )


def read(path: PurePosixPath, text: str) -> list[FileRule]:
    project, files = str(locations.project_of(path)), ", ".join(locations.patterns_of(text))
    found = passages(text)
    rules = _rule_lines(found)
    return [
        FileRule(
            value=passage.value,
            key=f"{path.stem.lstrip('.')[:20]}-{blake2b(passage.value.encode(), digest_size=3).hexdigest()}",
            line=passage.line,
            project=project,
            scope=" › ".join(filter(None, [files, *passage.headings])),
            states_rule=passage.line in rules,
        )
        for passage in found
    ]


def private_lines(path: Path, text: str) -> set[int]:
    """All but the rules, what gives them their scope, and what says who reads or writes them."""
    found = passages(text)
    lines = _rule_lines(found)
    shared = marker_lines(text) | {each.line for each in at_imports.imports_in(text)}
    # Whole and under its headings, or a passage with such a line could pass for a rule.
    lines |= {passage.line for passage in found if not shared.isdisjoint(passage.line_numbers)}
    titles = {title for passage in found if passage.line in lines for title in passage.headings}
    shared.update(range(1, read_frontmatter(text).lines + 1))
    for passage in found:
        if passage.line in lines or passage.title in titles:
            shared.update(passage.line_numbers)
    headings = [block for block in split_blocks("\n".join(visible_lines(text))) if block.kind == "heading"]
    titles.update(block.headings[-1] for block in headings if is_top_heading(block))
    for block in headings:
        if block.headings[-1] in titles:
            shared.update(range(block.first_line, block.last_line + 1))
    return {number for number, line in enumerate(split_lines(text), 1) if line.strip()} - shared


def rewrite(text: str, values: Mapping[int, str | None]) -> str:
    """`values` maps a rule's first line to its new text, or to None to remove it."""
    mark = "\ufeff" if text.startswith("\ufeff") else ""
    newline, ended = newline_of(text), text.endswith("\n")
    lines = split_lines(text.removeprefix(mark) + ("" if ended else newline))
    found = passages(text)
    for passage in reversed(found):
        if passage.line not in values:
            continue
        if passage.is_generated:
            raise Refusal(
                f"“{excerpt(passage.value)}” is in generated text, which its tool would write again. "
                "Change it where it comes from."
            )
        start, end = passage.line - 1, passage.line - 1 + len(passage.lines)
        if (value := values[passage.line]) is None:
            _remove(lines, start, end)
        else:
            lines[start:end] = [line + newline for line in _laid_out(value, passage)]
    result = mark + "".join(lines)
    result = result if ended else result.removesuffix(newline)
    written = passages(result)
    _check_reads_back(written, [value for value in values.values() if value])
    _check_others_stand(written, [passage for passage in found if passage.line not in values])
    return result


def _rule_lines(found: list[Passage]) -> set[int]:
    parents = {passage.parent.line for passage in found if passage.parent}
    return {passage.line for passage in found if _is_rule(passage, has_children=passage.line in parents)}


def _is_rule(passage: Passage, *, has_children: bool) -> bool:
    value, heading = passage.value, "".join(passage.headings[-1:])
    if (not passage.is_listed and len(value) > SHORT_PARAGRAPH) or (has_children and passage.title):
        return False
    if passage.is_lead_in:
        return introduces_an_example(value)
    # It is no rule, but only a preference can be retired.
    if why_spent(value, " › ".join(passage.headings)):
        return True
    return states_rule(value, heading, listed=passage.is_listed)


def _laid_out(value: str, passage: Passage) -> list[str]:
    """Under the same marker, and wrapped like the lines that it replaces."""
    margin = re.sub(r"[^\t>]", " ", re.sub(r"\[.\] +$", "", passage.prefix))
    lines = value.split("\n")
    if len(passage.lines) > passage.value.count("\n") + 1 and len(lines) == 1:
        width = max(NARROWEST_WRAP, *map(len, passage.lines)) - len(margin)
        wrapped = textwrap.wrap(value, width, break_long_words=False, break_on_hyphens=False)
        if " ".join(wrapped) == value and all(re.match(r"[a-z]|`\w", line) for line in wrapped[1:]):
            lines = wrapped
    return [passage.prefix + lines[0], *((margin + line).rstrip() for line in lines[1:])]


def _remove(lines: list[str], start: int, end: int) -> None:
    """Items nested under it move up to its level, and it leaves no double gap."""
    indent, nested, is_listed = indent_of(lines[start]), end, prefix_of(lines[start])["marker"]
    while (
        is_listed and nested < len(lines) and (not lines[nested].strip() or indent_of(lines[nested]) > indent)
    ):
        nested += 1
    step = min((indent_of(line) for line in lines[end:nested] if line.strip()), default=indent) - indent
    lines[end:nested] = [line[step:] if line.strip() else line for line in lines[end:nested]]
    del lines[start:end]
    if start and not lines[start - 1].strip() and not "".join(lines[start : start + 1]).strip():
        del lines[start - 1]
    elif start and DIVIDER.fullmatch("".join(lines[start : start + 1])) and _is_prose(lines[start - 1]):
        lines.insert(start, newline_of(lines[start - 1]))


def _is_prose(line: str) -> bool:
    """Straight above a divider, it would become a heading."""
    return bool(line.strip()) and not line.startswith("#") and not prefix_of(line)["marker"]


def _check_reads_back(written: list[Passage], values: list[str]) -> None:
    found = {passage.value for passage in written}
    if broken := next((value for value in values if value not in found), None):
        raise Refusal(
            f"“{excerpt(broken)}” would not be one rule in its file. "
            "Write it as one paragraph, with no heading, list marker or code fence."
        )


def _check_others_stand(written: list[Passage], others: list[Passage]) -> None:
    """A paragraph may be all that ends the list under "Never:", or that keeps two others apart."""
    places = defaultdict(list)
    for passage in written:
        places[passage.value].append(set(passage.headings))
    for passage in others:
        if not any(place <= set(passage.headings) for place in places[passage.value]):
            raise Refusal(
                f"“{excerpt(passage.value)}” would read differently once the text beside it has changed. "
                "Edit the file by hand."
            )
