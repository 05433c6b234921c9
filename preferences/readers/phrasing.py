"""Telling a rule from a description of the project, with no model, because `push` does it too."""

import re

MARKUP = re.compile(r"[*_]{1,3}(?=\S)|(?<=\S)[*_]{1,3}")
CODE = re.compile(r"`[^`]*`|\[[^\[\]]*\]\([^()]*\)|https?://\S+")
LABEL = re.compile(r"^[^.:!?]{1,40}(?::| [-–—]) +")
LOOKS_LIKE_CODE = re.compile(r"^(?:[/<{}@|$!]|#\w|(?:const|let|var) \w+ =)|[{\[=]$")
OBLIGES = re.compile(
    r"\b(?:must|mustn't|should|shouldn't|shall|never|always|do not|don't|avoid|prefers?|preferred|please"
    r"|make sure|be sure|needs? to|ha(?:ve|s) to|(?:is|are) (?:required|forbidden|banned|mandatory)"
    r"|not allowed|instead of|rather than|at (?:most|least)|i (?:want|like|hate|dislike))\b"
    r"|(?:^|[.;] )(?:no|only|max)\b"
)
VERBS = frozenset(
    """add address adhere aim allow annotate answer apply ask assume attach be begin book break build bump
    call catch cc chase check choose cite clean comment commit confirm consider convert copy cover
    create declare default define delete deploy describe document drop edit email enable end ensure
    escape explain export extract fail favor favour fetch finish fix flag focus follow format generate
    give group handle implement import include indent install keep label leave let limit link lint list
    log look maintain make mark match mention merge minimise minimize mock move name open optimise
    optimize order organise organize pass pin place prefix preserve prioritise prioritize provide push
    put quote raise read rebase refer regenerate remember remind remove rename replace reply report
    require respect respond restart return reuse review round run sanitise sanitize save schedule search
    send separate set show sign skip sort specify spell split squash start state stay stick stop store
    suggest summarise summarize tag talk tell test think throw treat try update use validate verify wait
    work wrap write""".split()  # noqa: SIM905 - a list would fill pages
)
TAKES_AN_OBJECT = re.compile(r"^[a-z]+(?<!s)(?<!ing)(?<!ed) (?:the|a|an|all|every|each|any|your|me) ")
CONDITION = re.compile(r"^(?:when(?:ever)?|if|before|after|for|in|on|unless|while|once)\b[^,]{1,200}, ")
DESCRIBES = re.compile(
    r"^(?:this|the|our|it|there)\b(?: \S+){0,3} "
    r"(?:is|are|has|uses|contains|provides|lives?|runs?|consists)\b"
    r"|^(?:\S+ ){1,2}(?:is an?|is the|contains|provides|holds|handles|lives? in)\b"
    r"|^(?:you are|built|written|based|powered|deployed|hosted|see)\b"
    r"|^(?:code\W*)+$|^(?:code|\S*/\S*) *[-–—:(]"
)
DESCRIPTIVE_HEADING = re.compile(
    r"\b(?:overview|about|introduction|stack|technolog\w+|structure|layout|director(?:y|ies)|folders"
    r"|key files|architecture|commands|scripts|dependencies|features|contents|links|resources|references"
    r"|glossary|background|status|history|changelog|roadmap|variables|endpoints|examples?)\b"
)


def states_rule(text: str, heading: str, *, listed: bool) -> bool:
    """A list item is a rule unless it describes; a paragraph only if it orders or obliges."""
    first_line = text.partition("\n")[0][:1000]
    if LOOKS_LIKE_CODE.search(first_line) or first_line.rstrip("*_").endswith(":"):
        return False
    words = MARKUP.sub("", CODE.sub("code", first_line)).lower().replace("’", "'")
    if OBLIGES.search(words):
        return True
    if DESCRIBES.search(words):
        return False
    if any(_gives_order(sentence) for sentence in re.split(r"[.;!] +", words)):
        return True
    described = DESCRIPTIVE_HEADING.search(heading.lower()) or DESCRIBES.search(LABEL.sub("", words))
    return listed and not described and not words.endswith("?")


def _gives_order(sentence: str) -> bool:
    clause = CONDITION.sub("", LABEL.sub("", re.sub(r"^\W+", "", sentence)))
    verb, _, rest = clause.partition(" ")
    is_noun = rest.startswith(("is ", "are ", "of "))
    return bool(rest and not is_noun and (verb in VERBS or TAKES_AN_OBJECT.match(clause)))
