"""A tool or a file that one passage rules out, and another still relies on."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence

from preferences.planner.disagreements.statements import COMPARED, Disagreement, Statement
from preferences.planner.facts import NEGATION

_NAME = r"(?P<name>`[^`]{3,60}`|[A-Z]\w*[a-z]\w*(?:\.js| [A-Z]\w+)?)"
# With more words after the name, the ban may hold only for some work.
_CLAUSE_ENDS = r"(?=\s*(?:$|[.;)](?!\w)|,(?! (?:or |and )?[`A-Z])|[—–-] |\|))"
_OPENS_CLAUSE = r"(?:^\W{0,3}|[(:;,—–] ?)"
_GONE = r"no longer (?:used|written|read|supported)|unused|not used|deprecated|removed|retired|obsolete"
_DENIALS = [
    re.compile(
        rf"{_OPENS_CLAUSE}(?i:(?:never|do not|don['’]t) (?:use|run|call|import)|no) {_NAME}{_CLAUSE_ENDS}"
    ),
    re.compile(rf"{_OPENS_CLAUSE}{_NAME}(?: [a-z]+)?(?: \([^)]*\))? (?:is|are|has been) (?i:{_GONE})\b"),
]
# A table's row, or a passage that opens with a folder, speaks only of that.
_ABOUT_ONE_PART = re.compile(r" \| |^\W*`[\w@.-]+/[\w/-]*`")
_RELIES = r"(?i:\b(?:use[sd]?|using|via|run|call|with|through)|^[\w ]+(?::| \|)) "
_WARNS = re.compile(rf"{_GONE}|\b(?:deprecat|replac|remov|fail|break|only|except)", re.IGNORECASE)


def disagreements(statements: Sequence[Statement]) -> Iterator[Disagreement]:
    denied = defaultdict(list)
    for statement in (each for each in statements if not _ABOUT_ONE_PART.search(each.passage.text)):
        for found in (found for pattern in _DENIALS for found in pattern.finditer(statement.text)):
            denied[found["name"]].append(statement)
    plain = [each for each in statements if not (NEGATION.search(each.text) or _WARNS.search(each.text))]
    for name, denials in denied.items():
        relies = re.compile(rf"{_RELIES}{re.escape(name)}(?![\w-])")
        uses = [each for each in plain if name in each.text and relies.search(each.text)]
        reason = f"{name} is ruled out in one place, and relied on in another."
        for denial in denials[:COMPARED]:
            for use in filter(denial.is_for_the_same_work_as, uses[:COMPARED]):
                yield Disagreement(reason, (denial.passage, use.passage))
