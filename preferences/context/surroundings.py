"""What stands around a passage, and may make it mean more or less than its words and headings say."""

import re
from bisect import bisect
from collections import Counter, defaultdict
from functools import cached_property, partial
from itertools import groupby

from preferences.files.formats import outline
from preferences.planner.sentences import OBLIGES
from vibe_site.language.blocks import split_blocks

Section = tuple[str, ...]

POINTS_AWAY = re.compile(
    r"^\W*(?:\S+ ){0,3}(?:it|its|them|they|this|that|these|those|there|here)\b"
    r"|\b(?:above|below|following|previous)\b"
    r"|^\W*(?:except\w*|unless|but|however|otherwise|then|also|only|if not|if so|why|because)\b",
    re.I,
)
PROCEDURE = re.compile(
    r"\b(?:steps|workflow|process|procedure|checklist|releas\w+|deploy\w*|how to|set ?up|before|after"
    r"|\w+ing (?:an?|the|new))\b",
    re.I,
)
DIVIDER = re.compile(r"\s*-{3,}\s*")


class Surroundings:
    """It goes by lines, since a pushed file has only a stand-in for each line that is no rule."""

    def __init__(self, text: str, passages: list[outline.Passage]) -> None:
        lines = enumerate(outline.visible_lines(text), 1)
        self.lines = {number: line for number, line in lines if line.strip() and not DIVIDER.fullmatch(line)}
        self.numbers = list(self.lines)
        blocks = split_blocks("\n".join(outline.visible_lines(text)))
        headings = [block for block in blocks if block.kind == "heading"]
        self.starts = [block.first_line for block in headings]
        self.heading_lines = {n for block in headings for n in range(block.first_line, block.last_line + 1)}
        self.sections: list[Section] = [(), *(block.headings for block in headings)]
        self.section_counts = Counter(self.sections)
        titles = [block.headings for block in headings if outline.is_top_heading(block)]
        self.openings = {(), *titles} if len(titles) == 1 else {()}
        structured = {
            number
            for block in blocks
            if block.kind != "paragraph"
            for number in range(block.first_line, block.last_line + 1)
        }
        structured.update(number for each in passages if each.list_line for number in each.line_numbers)
        self.prose: dict[Section, set[int]] = defaultdict(set)
        for number in self.lines.keys() - structured:
            self.prose[self._section(number)].add(number)

    def may_limit(self, passage: outline.Passage) -> bool:
        """Whether more than its headings may say when it applies. A file's opening only says what it is."""
        own = self._section(passage.line)
        enclosing = {own, *({own[:depth] for depth in range(len(own))} - self.openings)}
        return any(
            self.section_counts[section] > 1 or not self.prose[section] <= set(passage.line_numbers)
            for section in enclosing
        )

    def lean_on(self, passage: outline.Passage) -> bool:
        """Whether it may be one step of several, a quotation, or half of what a neighbour says."""
        is_step = PROCEDURE.search(" ".join(passage.headings)) and not OBLIGES.search(passage.value.lower())
        if is_step or ">" in passage.prefix or POINTS_AWAY.search(passage.value):
            return True
        following = self.numbers[bisect(self.numbers, passage.line_numbers[-1]) :][:1]
        if not following or following[0] in self.starts:
            return False
        line = self.lines[following[0]]
        return not passage.is_listed or not re.search(r"\w", line) or bool(POINTS_AWAY.search(line))

    def section_lines(self, passage: outline.Passage) -> frozenset[int]:
        """The text under its heading, if it has one with no subsection."""
        index = bisect(self.starts, passage.line)
        has_subsection = any(
            len(each) > len(self.sections[index]) for each in self.sections[index + 1 : index + 2]
        )
        return self._contents[index] if index and not has_subsection else frozenset()

    @cached_property
    def _contents(self) -> dict[int, frozenset[int]]:
        """By section. In a pushed file, `***` stands in for a divider."""
        lines = (n for n in self.numbers if n not in self.heading_lines and self.lines[n].strip(" \t\r*_"))
        return {index: frozenset(own) for index, own in groupby(lines, partial(bisect, self.starts))}

    def _section(self, line: int) -> Section:
        return self.sections[bisect(self.starts, line)]
