"""From what a log or a person said to what the skill should do, in their own words.

Each form is one way of reporting a mistake. A sentence that fits none gives no instruction, and is quoted instead.
"""

import re
from collections.abc import Callable
from dataclasses import dataclass

from evolve.rules import inert
from evolve.rules.words import is_noun, is_past, is_plain_verb, stems, verb_of

PERSON = r"(?:the )?(?:user|builder|reviewer|developer|dev|customer|client|author|maintainer|operator|team|they|i|we)"
AGENT = r"(?:you|it|claude|codex|(?:the )?(?:agent|assistant|model|skill|command|plugin|tool|bot|generator))"
OPENER = re.compile(
    r"(?:(?:no+|nope|nah|wait|stop|hold on|hang on|ugh|argh|hmm+|hey|oh|ok(?:ay)?|sorry|again|wrong|careful|not yet"
    r"|not like that|that'?s (?:wrong|not right)|as i said|like i said|next time|remember|note)\s*(?:[,:!.—–-]+|$)"
    r"|(?:please|pls|just|actually|also|and|but|so|then|next time|from now on|can you|could you|would you|let'?s"
    r"|i(?:'ve| have)? (?:already |just )?(?:told you|said|asked you)(?: before| already)?(?: to| that|[,:])?"
    r"|i (?:need|want|'d like) you to|remember to|don'?t forget to|(?:make|be) sure (?:to|you)"
    r"|(?:you|we)(?: always| really| still)? (?:need to|have to|must|should(?! have)|gotta))\s)\s*",
    re.I,
)
CLOSER = re.compile(
    r"(?:[\s,]+(?:please|pls|again|this time|thanks|for me|ok|okay|remember)|[\s.!?,;:])+$", re.I
)
SENTENCE_END = re.compile(r"(?<=[.!?])(?<!e\.g\.)(?<!i\.e\.)\s+|;\s+|\s[—–-]{1,2}\s")
COMMA = re.compile(r",\s+(?=(?:you|we|it|please|don'?t|do not|never|always|use|run)\b)", re.I)
NO_ACTION = {
    "be",
    "have",
    "do",
    "get",
    "go",
    "seem",
    "look",
    "fail",
    "time",
    "crash",
    "hang",
    "come",
    "happen",
    "say",
}
NO_ACTION |= {
    "ask",
    "want",
    "expect",
    "prefer",
    "need",
    "complain",
    "reject",
    "override",
    "decline",
    "thank",
    "like",
}
OBJECT_STARTS = {
    "the",
    "a",
    "an",
    "all",
    "any",
    "every",
    "each",
    "our",
    "my",
    "your",
    "it",
    "them",
    "this",
    "that",
}
OBJECT_STARTS |= {
    "with",
    "to",
    "from",
    "in",
    "on",
    "for",
    "me",
    "up",
    "out",
    "off",
    "against",
    "before",
    "only",
}
MAINLY_VERBS = {
    "use",
    "run",
    "add",
    "keep",
    "put",
    "make",
    "check",
    "write",
    "ask",
    "include",
    "leave",
    "show",
}
FINITE = re.compile(
    r"\b(?:is|are|was|were|has|have|had|does|did|will|went|goes|go|should|must|needs?)(?:n'?t)?\b", re.I
)


@dataclass(frozen=True)
class Lesson:
    instruction: str
    """A sentence that tells the agent what to do, as plain text."""
    rank: int
    """3 says what to do and what not, 2 what to do, and 1 only what not."""
    contrast: tuple[str, str] | None = None
    """What was expected and what came instead, so that several can share a sentence."""


Form = Callable[[re.Match[str]], Lesson | None]
FORMS: list[tuple[re.Pattern[str], Form]] = []


def lesson_of(text: str, skill_name: str = "") -> Lesson | None:
    """The clearest instruction in any of its sentences."""
    if not inert.is_remark(text):
        return None
    line = inert.one_line(text, 2 * inert.MAX_CHARACTERS).replace("’", "'")
    lessons = []
    for sentence in SENTENCE_END.split(re.sub(r"\bdont\b", "don't", line)):
        whole = _read(sentence, skill_name)
        lessons += [whole] if whole else [_read(part, skill_name) for part in COMMA.split(sentence)[1:]]
    return max(
        filter(None, lessons), key=lambda each: (each.rank, len(stems(each.instruction))), default=None
    )


def capitalised(text: str) -> str:
    """A name from code keeps its case."""
    return text[0].upper() + text[1:] if re.match(r"[a-z']+(?:-[a-z]+)?\b(?![._(/])", text) else text


def _read(sentence: str, skill_name: str) -> Lesson | None:
    sentence = CLOSER.sub("", sentence.strip())
    while opener := OPENER.match(sentence):
        sentence = sentence[opener.end() :]
    if skill_name:
        # "gate held it to 70" names the agent by its skill.
        named = rf"(^|[,:] |\bbut )(?:the )?{re.escape(skill_name)}(?: skill| command)? (?=(\w+) )"
        sentence = re.sub(named, lambda m: f"{m[1]}agent " if _acts(m[2]) else m[0], sentence, flags=re.I)
    if not stems(sentence) or len(sentence) > inert.MAX_CHARACTERS:
        return None
    for pattern, form in FORMS:
        if (match := pattern.fullmatch(sentence)) and (lesson := form(match)):
            return lesson
    return None


def _form(pattern: str) -> Callable[[Form], Form]:
    def register(form: Form) -> Form:
        FORMS.append((re.compile(pattern, re.I), form))
        return form

    return register


def _do(instruction: str, rank: int) -> Lesson:
    instruction = re.sub(
        r"\b(ask|tell|show|let|give|warn|with) me\b", r"\1 the user", instruction, flags=re.I
    )
    instruction = re.sub(r"(?<= )my\b", "the user's", re.sub(r"^don't\b", "do not", instruction, flags=re.I))
    return Lesson(f"{capitalised(instruction)}.", rank)


def _acts(word: str) -> bool:
    return is_past(word) and verb_of(word) not in NO_ACTION


def _deed(clause: str) -> str:
    """`the agent skipped the tests` as `skip the tests`. Empty if it is not something that the agent did."""
    match = re.fullmatch(
        rf"({AGENT} )?(?:just |then |still |also |always )?(kep?e?[pt]s? )?([\w-]+)( .+)?", clause, re.I
    )
    if not match or not (verb := verb_of(match[3])) or verb in NO_ACTION - {"ask", "override"}:
        return ""
    repeated = match[2] and match[3].endswith("ing")
    if not repeated and (match[2] or not is_past(match[3])):
        return f"keep {match[3]}{match[4] or ''}" if match[2] and match[1] else ""
    # With no subject, "failed tests" and "missed the deadline" are not surely the agent's deeds.
    if not match[1] and (verb in NO_ACTION or not match[4] or FINITE.search(match[4].partition(",")[0])):
        return ""
    return verb + (match[4] or "")


def _plain(clause: str) -> str:
    """`checking the config` as `check the config`."""
    first, _, rest = clause.partition(" ")
    return f"{verb_of(first)} {rest}".strip() if verb_of(first) else ""


def _is_order(clause: str) -> bool:
    first, second, *_ = [*clause.lower().split(), "", ""]
    if not is_plain_verb(first) or first in NO_ACTION - {"ask", "go", "do", "prefer", "look"} or not second:
        return False
    if second in OBJECT_STARTS or second[0] == "`":
        return True
    # "build failed" and "test output is too long" start with a noun.
    is_subject = (
        is_past(second) or FINITE.search(clause.partition(",")[0]) or re.search(r"\b\w{3,}ed\b|:", clause)
    )
    return not is_subject and (
        first in MAINLY_VERBS
        or not is_noun(first)
        or bool(re.search(r"\b(first|before|instead)\b|, not ", clause))
    )


@_form(rf"(?:{PERSON} )?(?:expected|wanted|asked for|prefers?|needed) (?!to )(.+?)(?:,? but|,| and) (.+)")
def _expected_but_got(match: re.Match[str]) -> Lesson | None:
    wanted, outcome = match.groups()
    came = re.fullmatch(
        rf"(?:{AGENT} |{PERSON} |\w+ )?(?:got|not|used|picked|chose|wrote|gave|produced|generated|made|emitted|received) (.+?)(?: instead)?",
        outcome,
        re.I,
    )
    if came:
        return Lesson(f"Where {wanted} is expected, use that, not {came[1]}.", 3, (wanted, came[1]))
    return _do(f"where {wanted} is expected, do not {deed}", 3) if (deed := _deed(outcome)) else None


@_form(
    rf"({PERSON}) (?:says|said|insists|insisted|stated|states|explained) (?:that )?(.+?)(?:,? but|,| and| yet) (.+)"
)
def _said_but_overruled(match: re.Match[str]) -> Lesson | None:
    who = match[1].lower().removeprefix("the ")
    who = "user" if who in ("i", "we", "they") else who
    deed = _deed(re.sub(r" anyway$", "", match[3]))
    return _do(f"when the {who} says {match[2]}, go by that: do not {deed}", 3) if deed else None


@_form(
    rf"(?:{AGENT} |{PERSON} )?(?:forgot to|failed to|neglected to|should have|(?:was|were) supposed to) (.+)"
)
@_form(rf"(?:{AGENT} )?(?:didn'?t|did not) (.+)")
@_form(rf"{AGENT} (?:never|doesn'?t|does not|haven'?t|hasn'?t) (.+)")
def _left_undone(match: re.Match[str]) -> Lesson | None:
    action = _plain(re.split(r",| so | and (?=the |it )", match[1])[0])
    return _do(action, 2) if " " in action else None


@_form(
    rf"(?:{PERSON} )?(?:had to|has to|have to) (?:manually )?(.+?)(?: by hand| manually| myself| themselves)?(?: afterwards?)?"
)
def _done_by_hand(match: re.Match[str]) -> Lesson | None:
    if told := re.fullmatch(rf"(?:remind|tell|ask) {AGENT} (not )?to (.+)", match[1], re.I):
        return _do(f"do not {told[2]}", 1) if told[1] else _do(told[2], 2)
    repairs = re.match(
        r"(?:revert|undo|redo|re-?run|restart|retry|roll|repeat|wait|restore|kill|remind|ask|tell|explain)",
        match[1],
    )
    return (
        None if repairs or not _plain(match[1]) else _do(f"{match[1]}, so that the user does not have to", 2)
    )


@_form(rf"{PERSON} (?:asked|told|wanted|wants|reminded) (?:{AGENT} )?(not )?to (.+)")
def _asked_to(match: re.Match[str]) -> Lesson | None:
    return _do(f"do not {match[2]}", 1) if match[1] else _do(match[2], 2)


@_form(rf"{PERSON} (?:changed|switched|corrected|overrode|moved) (.+?) from (.+?) to (.+)")
def _changed_from(match: re.Match[str]) -> Lesson:
    return _do(f"for {match[1]}, use {match[3]}, not {match[2]}", 3)


@_form(rf"{PERSON} (?:replaced|swapped) (.+?) (?:with|for) (.+)")
def _replaced(match: re.Match[str]) -> Lesson:
    return _do(f"use {match[2]}, not {match[1]}", 3)


@_form(r"(.+?),? (?:instead of|rather than) (.+)")
def _did_instead(match: re.Match[str]) -> Lesson | None:
    if not (deed := _deed(match[1])) or _is_order(match[1]):
        return None
    if match[2].split()[0].endswith("ing") and " " in match[2] and (better := _plain(match[2])):
        return _do(f"{better}; do not {deed}", 3)
    return _do(f"do not {deed}; use {match[2]} instead", 3)


@_form(r"(.+?),? (without|before) (?:first )?(\w+ing\b.*?)(?: first)?")
def _did_too_soon(match: re.Match[str]) -> Lesson | None:
    deed, skipped = _deed(match[1]), _plain(match[3])
    return _do(f"{skipped} before you {deed}", 3) if deed and skipped else None


@_form(r"(?:stop|quit) (\w+ing\b.*)")
def _stop_doing(match: re.Match[str]) -> Lesson | None:
    return _do(f"do not {action}", 1) if (action := _plain(match[1])) else None


@_form(r"(?:we |you )?((?:don'?t|do not|never|not) (\S+).*)")
def _forbidden(match: re.Match[str]) -> Lesson | None:
    if not is_plain_verb(match[2]) or match[2].lower() in ("know", "think", "understand", "mind", "worry"):
        return None
    order = re.sub(r"^not\b", "do not", match[1], flags=re.I)
    return _do(order, 3 if re.search(r", (?:use|run|just)\b|\binstead\b", order) else 1)


@_form(
    r"(?:(?:we|i|this (?:repo|project|team)|our team) (?:always |only )?(?:uses?|prefers?|(?:are|is) on)|it should be) (.+)"
)
def _house_rule(match: re.Match[str]) -> Lesson:
    return _do(f"use {match[1]}", 3 if " not " in match[1] else 2)


@_form(r"(?:we )?((?:always |only |first,? )?(.+))")
def _order(match: re.Match[str]) -> Lesson | None:
    if not _is_order(match[2]) or (_deed(match[2]) and re.search(r"\bwithout\b", match[2])):
        return None
    return _do(match[1], 3 if re.search(r"\b(?:not|never|instead|before)\b", match[1]) else 2)


@_form(
    r"(?!it |that |this |you |i |why |what )[^,]+? (?:must|should(?! have)|(?:has|have|needs?) to|belongs?|(?:always |never )?(?:go(?:es)?|lives?) (?:in|under|first|before|after|to))\b.*"
)
def _stated_rule(match: re.Match[str]) -> Lesson:
    return _do(match[0], 2)


@_form(r"([^,]+?) (?:was |were |got |is |are )?(\w+) as (.+)")
def _taken_for(match: re.Match[str]) -> Lesson | None:
    if not _acts(match[2]) or re.fullmatch(f"{AGENT}|{PERSON}", match[1], re.I) or _deed(match[1]):
        return None
    return _do(f"do not {verb_of(match[2]).removeprefix('mis')} {match[1]} as {match[3]}", 1)


@_form(r"(.+?)(?:(?:,| so| and) (?:the |it |that |which |user |builder |i |we |had ).*|, (?!not ).*)?")
def _misdeed(match: re.Match[str]) -> Lesson | None:
    deed = _deed(match[1])
    if not stems(deed.partition(" ")[2]) or re.search(r"\b(?:manually|by hand|wrong)\b", deed):
        return None
    return _do(f"do not {deed}", 1)
