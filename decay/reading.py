"""A stored skill's text as passages, aged to a given moment."""

from decay.models import Spectrum
from decay.rules.assessment import Assessment
from decay.rules.passages import Passage, passages_of
from vibe_site.ledger.models import Skill


def aged_passages(skill: Skill, assessment: Assessment) -> list[Passage]:
    """Empty while a changed text waits for its analysis."""
    spectrum: Spectrum = skill.spectrum
    if spectrum.text_hash != skill.text_hash:
        return []
    # At the very moment of a confirmation all blocks are alike, and a review needs their order.
    days = max(assessment.days, 0.01)
    values = spectrum.modes.block_freshness(
        len(spectrum.outline), days, assessment.stability, assessment.curve.beta
    )
    return passages_of(skill.text, spectrum.outline, values)
