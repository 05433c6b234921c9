"""A skill's text block by block, each with its own freshness."""

from typing import NamedTuple

from django.utils.safestring import SafeString, mark_safe

from decay.rules.assessment import Assessment
from decay.rules.freshness import Band, band
from vibe_site.language.blocks import Block, split_blocks
from vibe_site.language.rendering import render_markdown
from vibe_site.ledger.models import Skill


class AgedBlock(NamedTuple):
    block: Block
    freshness: float

    @property
    def band(self) -> Band:
        return band(self.freshness)

    @property
    def html(self) -> SafeString:
        return mark_safe(render_markdown(self.block.text))


def aged_blocks(skill: Skill, assessment: Assessment) -> list[AgedBlock]:
    """Empty while a changed text waits for its analysis."""
    if skill.spectrum.text_hash != skill.text_hash:
        return []
    blocks, beta = split_blocks(skill.text), assessment.curve.beta
    values = skill.spectrum.modes.block_freshness(len(blocks), assessment.days, assessment.stability, beta)
    return [AgedBlock(*pair) for pair in zip(blocks, values, strict=True)]
