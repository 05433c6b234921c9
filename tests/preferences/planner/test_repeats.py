import pytest

from preferences import planner
from preferences.context.disk import read_workspace
from preferences.context.positions import passages_of
from preferences.planner.clashes import may_clash

OTHERS = "## Other\n\nThe shop sells tea.\n\nInvoices are numbered by year.\n\nStaff sign in with a badge.\n"


@pytest.fixture
def repeats(folder, models):
    def run(text):
        folder.write("CLAUDE.md", f"{text}\n\n{OTHERS}")
        first, *passages = passages_of(read_workspace(folder.path)[0], "")
        findings = planner.plan([first], [], passages=passages).findings
        return [[quote.text for quote in each.quotes] for each in findings if each.kind == "repeat"]

    return run


def test_a_long_passage_is_quoted_by_the_sentence_that_repeats(repeats):
    rule = "Never edit the generated client in `sdk/` by hand."
    sentence = "Do not edit the generated client in `sdk/` by hand, as the next build replaces it."
    around = "The build reads the schema, and writes one client for each language that the shop supports."
    text = f"## Rules\n\n- {rule}\n\n## The build\n\n{around} {sentence} {around}"
    assert repeats(text) == [[rule, sentence]]


def test_two_rules_on_one_subject_are_no_repeat(repeats):
    assert repeats("## Tests\n\n- Run the tests in parallel.\n- Name the tests after the bug.") == []


def test_a_ban_is_no_repeat_of_a_rule_that_asks_for_the_same_thing(repeats):
    asked = "Never push to main; rebase your feature branch."
    assert repeats(f"## Git\n\n- {asked}\n\n## Limits\n\n- Never rebase your feature branch.") == []


@pytest.mark.parametrize(
    ("opening", "count"), [("Never force-push", 1), ("Force-push", 0), ("Do not wait, force-push", 0)]
)
def test_an_item_under_never_repeats_only_a_ban(repeats, opening, count):
    rest = "to a shared release branch on the origin."
    assert len(repeats(f"## Git\n\n- {opening} {rest}\n\n## Limits\n\nNever:\n- Force-push {rest}")) == count


def test_two_cases_with_their_own_numbers_do_not_clash():
    assert not may_clash("The viewer on board 4 uses Qt 5.", "The viewer on board 5 uses Qt 6.")
    assert may_clash("The viewer on board 4 uses Qt 5.", "The viewer on board 4 uses Qt 6.")
