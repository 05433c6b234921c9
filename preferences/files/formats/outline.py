"""A Markdown document as passages, each with its place in the structure: its headings, list and parent."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import pairwise

from preferences.accounts.texts import clean, excerpt
from preferences.files.formats.generated import generated_lines
from preferences.planner.sentences import is_label
from vibe_site.language.blocks import Block, split_blocks
from vibe_site.language.frontmatter import read_frontmatter
from vibe_site.readers.files import BadFile

PREFIX = re.compile(r"[\s>]*(?P<marker>(?:[-*+•]|\d{1,9}[.)])\s+(?:\[[ xX]\] +)?)?")
COMMENT = re.compile(r"^[ \t]*<!--.*?(?:-->|\Z)", re.S | re.M)
BOLD_LINE = re.compile(r"\*\*[^*]+\*\*")
FENCES = ("```", "~~~")
UNLISTED = -1
MAX_LINES = 20_000


@dataclass(frozen=True)
class Passage:
    """A list item or a paragraph."""

    line: int
    lines: tuple[str, ...]
    headings: tuple[str, ...]
    """With the lead-ins and labels that it stands under."""
    parent: "Passage | None" = None
    """The item that it is nested in, or the lead-in that it completes."""
    list_line: int = 0
    """Where its outermost list, or that list's lead-in, starts."""
    leads_on: bool = False
    """What follows it, such as a list or a fence, belongs to it."""
    is_generated: bool = False

    @property
    def prefix(self) -> str:
        """Its indentation and list marker."""
        return prefix_of(self.lines[0])[0]

    @property
    def is_listed(self) -> bool:
        return bool(prefix_of(self.lines[0])["marker"])

    @property
    def is_numbered(self) -> bool:
        return (prefix_of(self.lines[0])["marker"] or "")[:1].isdigit()

    @cached_property
    def value(self) -> str:
        margin = " \t>" if ">" in self.prefix else " \t"
        rest = (line.lstrip(margin) for line in self.lines[1:])
        return unwrap("\n".join([self.lines[0].removeprefix(self.prefix), *rest]))

    @property
    def line_numbers(self) -> range:
        return range(self.line, self.line + len(self.lines))

    @property
    def is_lead_in(self) -> bool:
        return self.value.rstrip("*_").endswith(":")

    @property
    def opens_a_list(self) -> bool:
        """A lead-in does, and so does a label in bold, which people write for a heading."""
        return self.is_lead_in or (bool(BOLD_LINE.fullmatch(self.value)) and is_label(self.value))

    @property
    def title(self) -> str:
        """What it adds to the scope of its children. "Never:" gives them their meaning."""
        if self.is_lead_in or (re.search(r"\w", self.value) and is_label(self.value)):
            return excerpt(self.value.strip("*_").rstrip(":*_"))
        return ""

    @property
    def margin(self) -> int:
        start = prefix_of(self.lines[0])
        return start.start("marker") if start["marker"] else UNLISTED


def passages(text: str) -> list[Passage]:
    lines, generated = visible_lines(within_limit(text)), generated_lines(text)
    blocks = split_blocks("\n".join(lines))
    # One of several, such as "# Python" before "# Go", is a scope like any other heading.
    top = [block for block in blocks if is_top_heading(block)]
    title = top[0].headings if len(top) == 1 and top[0].section == 1 else None
    found: list[Passage] = []
    parents: list[Passage] = []
    list_line = read_to = 0
    for block in (block for block in blocks if block.kind in ("item", "paragraph")):
        headings = block.headings[1:] if block.headings[:1] == title else block.headings
        for line, own in _split(block):
            # A heading, fence or table ends the lists that it is not indented into.
            for between in filter(str.strip, lines[read_to : line - 1]):
                parents = [parent for parent in parents if max(parent.margin, 0) < indent_of(between)]
                list_line = list_line if indent_of(between) else 0
            passage = Passage(line, own, headings, is_generated=line in generated)
            read_to = line - 1 + len(own)
            depth = indent_of(own[0]) if block.kind == "item" and not passage.is_listed else passage.margin
            parents = [parent for parent in parents if parent.margin < depth]
            if depth == UNLISTED:
                list_line = line if passage.opens_a_list else 0
            passage = replace(
                passage,
                headings=(*headings, *(parent.title for parent in parents if parent.title)),
                parent=parents[-1] if parents else None,
                list_line=list_line or (line if passage.is_listed else 0),
                leads_on=passage.opens_a_list or _is_continued(passage, lines, read_to),
            )
            list_line = passage.list_line
            if passage.is_listed or (depth == UNLISTED and passage.opens_a_list):
                parents.append(passage)
            if re.search(r"\w", passage.value):
                found.append(passage)
    return found


def table_rows(text: str) -> list[Passage]:
    """An agent reads them too, so they can repeat or contradict a rule, though none is one."""
    generated = generated_lines(text)
    return [
        Passage(
            line, (_cells(row),), block.headings, list_line=block.first_line, is_generated=line in generated
        )
        for block in split_blocks("\n".join(visible_lines(text)))
        if block.kind == "table"
        for line, row in enumerate(block.text.split("\n")[2:], block.first_line + 2)
        if re.search(r"\w", row)
    ]


def code_blocks(text: str) -> list[Block]:
    """A command or an example in one can contradict a rule."""
    blocks = split_blocks("\n".join(visible_lines(text)))
    return [block for block in blocks if block.kind == "fence" and re.search(r"\w", block.text)]


def within_limit(text: str) -> str:
    if text.count("\n") > MAX_LINES:
        raise BadFile(f"longer than the limit of {MAX_LINES:,} lines")
    return text


def comment_lines(text: str) -> set[int]:
    """A comment that opens inside a fence is only an example of one."""
    if "<!--" not in text:
        return set()
    fences = (block for block in split_blocks(text) if block.text.lstrip().startswith(FENCES))
    fenced = {number for block in fences for number in range(block.first_line, block.last_line + 1)}
    text, hidden = text.removeprefix("\ufeff"), set[int]()
    line, counted_to, position = 1, 0, 0
    while comment := COMMENT.search(text, position):
        line += text.count("\n", counted_to, comment.start())
        counted_to = comment.start()
        position = comment.start() + 1 if line in fenced else comment.end()
        if line not in fenced:
            hidden.update(range(line, line + comment[0].count("\n") + 1))
    return hidden


def unwrap(text: str) -> str:
    """Line breaks within a paragraph mean nothing in Markdown. Those before a quotation do."""
    lines = "\n".join(line.strip() for line in clean(text).split("\n"))
    return re.sub(r"(?<!\n)\n(?![\n>])", " ", lines)


def is_top_heading(block: Block) -> bool:
    return block.kind == "heading" and block.text.startswith("# ")


def prefix_of(line: str) -> re.Match[str]:
    match = PREFIX.match(line)
    assert match, "every part of the pattern is optional"
    return match


def indent_of(line: str) -> int:
    return len(line) - len(line.lstrip(" \t"))


def visible_lines(text: str) -> list[str]:
    hidden = comment_lines(text) | set(range(1, read_frontmatter(text).lines + 1))
    lines = enumerate(text.removeprefix("\ufeff").split("\n"), 1)
    return ["" if number in hidden else line for number, line in lines]


def _split(block: Block) -> Iterator[tuple[int, tuple[str, ...]]]:
    """People also write lists that Markdown takes for a paragraph: with `•`, or a sentence to a line."""
    lines = block.text.split("\n")
    while len(lines) > 1 and not re.search(r"\w", lines[-1]):
        lines.pop()
    sentences = block.kind == "paragraph" and all(re.fullmatch(r"[A-Z].*[.!]\s*", line) for line in lines)
    starts = [n for n, line in enumerate(lines) if n == 0 or sentences or prefix_of(line)["marker"]]
    for start, end in pairwise([*starts, len(lines)]):
        yield block.first_line + start, tuple(lines[start:end])


def _is_continued(passage: Passage, lines: list[str], end: int) -> bool:
    following = next((lines[index] for index in range(end, len(lines)) if lines[index].strip()), "")
    is_nested = passage.is_listed and indent_of(following) > passage.margin
    return is_nested or following.lstrip().startswith(FENCES)


def _cells(row: str) -> str:
    return " | ".join(cell.strip() for cell in row.strip().strip("|").split(" | "))
