"""Text that has served its turn: a placeholder that was never filled in, or an entry marked as resolved."""

import re

# Further into a text, a status is that of some detail.
STATUS_WITHIN = 120

_DONE = r"(?:resolved|fixed|done|completed|obsolete|archived|superseded)"
_PLACEHOLDER = re.compile(
    r"(?:[^:]{1,50}:[*_]* )?[*_]*(?:"
    r"\[(?:[a-z][a-z /-]* \d|(?:add|insert|describe|list|your|brief|todo|tbd|to be)\b[^\]]*)\]"
    r"|\(?(?:tbd|todo|to be (?:determined|filled|added|defined)|not yet \w+|none yet|set when ready)"
    r"(?: in)?(?: [—–-] [^)]*)?\)?"
    r"|\(?(?:none|nothing|no \w+(?: \w+)?) (?:\w+ed )?yet\)?"
    r"|\((?:add|fill in|describe) [^)]* here\)|lorem ipsum.*"
    r")[.*_]*",
    re.IGNORECASE,
)
# In capitals or in brackets, the word is a status. In a sentence it is only a word.
_STATUS = re.compile(
    rf"[(\[](?i:{_DONE})(?:[)\]]|[,:;](?! [A-Z]{{3}})| (?:in|on|by) | ?[—–-] | \d{{4}})"
    rf"|^\W*(?:RESOLVED|FIXED|OBSOLETE|ARCHIVED|SUPERSEDED)\W*(?::| [—–-] |\d)"
    rf"|[—–:-] [*✅ ]*(?:RESOLVED|FIXED|OBSOLETE)\b\W*(?:$|\d|\()|\| (?i:resolved) \||^✅ Fixed\b"
)
_STRUCK_OUT = re.compile(r"[*_]*~~[^~]+~~")
_SAYS_DONE = re.compile(rf"\b{_DONE}\b|✅", re.IGNORECASE)
_STILL_HOLDS = re.compile(
    r"\b(?:always|never|must|do not|don't|keep|still|partially|partly)\b", re.IGNORECASE
)
_STILL_SERVES = re.compile(r"\byet\b|\bwhen ready\b|^✅ Fixed\b|\bsuperseded by\b", re.IGNORECASE)
_FINISHED = re.compile(r"\b(?:done|completed)\b", re.IGNORECASE)
_CODE = re.compile(r"`[^`]*`")
_LEGEND = re.compile(rf"\W*({_DONE})\W*`[^`]*\b\1\b[^`]*`\W*", re.IGNORECASE)


def why_spent(text: str, heading: str = "") -> str:
    """A sentence, or nothing for text that may still be in force."""
    if _PLACEHOLDER.fullmatch(text):
        return "It is a placeholder that was never filled in."
    prose = _CODE.sub("", text)
    if struck := _STRUCK_OUT.match(text):
        rest = re.sub(r"~~[^~]+~~", "", text[struck.end() :])
        if not re.search(r"\w", rest) or (_SAYS_DONE.search(rest) and not _STILL_HOLDS.search(rest)):
            return "It is struck out."
    if _STILL_HOLDS.search(prose):
        return ""
    # A legend only shows how to write a status.
    if _has_a_status(prose) and not _LEGEND.fullmatch(text):
        return "It is marked as resolved."
    # Under "Migration (completed)" stands how things are now.
    parts = (part for part in heading.split(" › ") if not _FINISHED.search(part))
    marked = next(filter(_has_a_status, parts), None)
    return f"Its heading marks it as resolved: “{marked}”." if marked else ""


def may_still_serve(text: str) -> bool:
    """An empty field waits to be filled, and a note of a fix or of a successor says why things are so."""
    return bool(_STILL_SERVES.search(text))


def _has_a_status(text: str) -> bool:
    found = _STATUS.search(text)
    is_a_cells_note = found and " | " in text and found[0].startswith("(")
    return bool(found and found.start() <= STATUS_WITHIN and not is_a_cells_note)
