"""Cuts from a rule in an instruction file. A reason helps the next maintainer, so only history goes."""

import re

from preferences.planner.cuts import as_sentence
from preferences.planner.parts import has_own_reference
from preferences.planner.sentences import instructs, split_sentences

# A smaller saving is not worth a person's review.
MIN_PROVENANCE_WORDS = 5
MIN_STORY_WORDS = 10
# A longer entry is a log of several things, in which the past explains what holds now.
MAX_STORY_CHARACTERS = 500

_MONTH = r"(?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)[a-z]*"
_DATE = (
    rf"(?:\d{{4}}-\d\d-\d\d|(?:\d\d? )?{_MONTH}(?: \d\d?,?)? \d{{4}}|\d\d? {_MONTH}|{_MONTH} \d\d?"
    r"|(?:Mon|Tues|Wednes|Thurs|Fri|Satur|Sun)day|yesterday|[Ll]ast (?:week|month|year|sprint))\b"
)
_NOBODY = r"No|Never|(?:If|Unless|When|Whenever|Where|Once|Until|Only|Anything|Everything|Whatever)\b"
_WHO = rf"(?!{_NOBODY})(?:(?:The )?[Uu]ser|[A-Z][a-z]+(?: [A-Z][a-z]+)?)"
# Any other occasion may be the rule's condition or place: "after a schema change", "in the billing service".
_MEETING = r"(?:review|retro|retrospective|meeting|stand-?up|call|demo|sync|post-?mortem|workshop|session)"
_WHEN = rf"(?:,? (?:(?:on |in )?{_DATE}|(?:after|at|during|in) (?:the|our) (?:[a-z-]+ )?{_MEETING}\b))"
_SAID = r"(?:said|told (?:us|me)|asked|decided|agreed|mentioned|requested|insisted)"
# Before a colon, the other verbs can describe a case: "Changes requested in the review: fix them first".
_OPENS_WITH_WHO = re.compile(
    rf"(?:On {_DATE},? )?{_WHO} (?:{_SAID}{_WHEN}{{0,3}},? that|(?:said|told (?:us|me)){_WHEN}{{0,3}}:)"
    r" (?P<rule>.+)"
)
_ENDS_WITH_WHO = re.compile(
    rf"(?P<rule>.+?) \((?:[Aa]dded|[Dd]ecided|[Aa]greed|[Rr]equested|[Nn]oted|[Ll]earned)"
    rf"(?:,? (?:by|with) {_WHO}|{_WHEN}){{1,3}}\)\.?"
)
_NO_SUBJECT = r"(?:to|must|should|shall|can|cannot|could|will|would|may|might|do|not|never|always|please) "
_SUBJUNCTIVE = re.compile(rf"^((?:(?!{_NO_SUBJECT})\w+ ){{1,4}}?)((?:not |never |always )?be )", re.I)
_SPEAKER = re.compile(r"\b(?:I|[Mm]e|[Mm]y|[Mm]ine|their)\b")
_PAST = re.compile(
    r"\b(?:was|were|had|did|didn['’]t|took|ran|broke|went|got|spent|lost|forgot|found|hung|overwrote)\b"
    r"|(?<!\bis)(?<!\bare)(?<!\bbe) [a-z]{3,}ed (?:an?|the|us|it|\d+)\b"
)
_POINTS_BACK = re.compile(
    r"\b(?:he|she|him|her|his|it|its|them|they|this|these|those|there|instead|such|same|again|the fix)\b",
    re.I,
)


def without_provenance(text: str) -> str | None:
    """The rule without who said it and when, if that is all that goes, and a whole sentence is left."""
    found = _OPENS_WITH_WHO.fullmatch(text) or _ENDS_WITH_WHO.fullmatch(text)
    if not found or _saved(text, found["rule"]) < MIN_PROVENANCE_WORDS:
        return None
    rule = found["rule"]
    if not found.start("rule"):
        rule = rule.removesuffix(".") + "."
    elif _POINTS_BACK.search(rule) or _SPEAKER.search(rule):
        return None
    else:
        rule = as_sentence(_SUBJUNCTIVE.sub(r"\1must \2", rule))
    if not instructs(rule):
        return None
    return rule if text.endswith(".") else rule.removesuffix(".")


def without_story(text: str, heading: str) -> str | None:
    """The lesson of a dated story. It must make sense to someone who never read the story."""
    if "\n" in text or len(text) > MAX_STORY_CHARACTERS or not re.search(_DATE, f"{heading} {text}"):
        return None
    sentences = split_sentences(text)
    told = [bool(_PAST.search(each)) and not instructs(each) and "**" not in each for each in sentences]
    lesson = [each for each, is_story in zip(sentences, told, strict=True) if not is_story]
    rule = " ".join(lesson)
    # If the date stays, what would go is not the story.
    if _saved(text, rule) < MIN_STORY_WORDS or not instructs(rule) or re.search(_DATE, rule):
        return None
    last_kept = max(index for index, is_story in enumerate(told) if not is_story)
    if True in told[:last_kept]:
        first_cut = told.index(True)
        setting = " ".join(
            each for each, is_story in zip(sentences[:last_kept], told, strict=False) if is_story
        )
        later = [each for each in sentences[first_cut:] if each in lesson]
        if has_own_reference(setting, rule) or any(_POINTS_BACK.search(each) for each in later):
            return None
    return rule


def _saved(text: str, shorter: str) -> int:
    return len(text.split()) - len(shorter.split())
