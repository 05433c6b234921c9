import pytest

from preferences.planner import Rule, plan
from tests.preferences.planner.accounts import INSTALLED, numbered


@pytest.fixture(params=["models", "no_models"])
def with_or_without_models(request):
    request.getfixturevalue(request.param)


@pytest.fixture
def proposing(llm):
    """Plans each rule with the proposal that follows it."""

    def run(*cases, cache=None):
        llm.answers({"items": [{"id": number, **proposal} for number, (_, proposal) in enumerate(cases)]})
        return plan(numbered(*(rule for rule, _ in cases)), INSTALLED, cache=cache)

    return run


def test_safe_proposals_are_the_plan(with_or_without_models, proposing):
    merge = {"move": "merge", "group": "a"}
    result = proposing(
        ("Please always wrap at 88", {"move": "reword", "after": "Always wrap at 88"}),
        ("Send Ana the quote today", {"move": "retire"}),
        ("Remind me daily to stretch", {"move": "restate", "capability": "timers", "reminder": True}),
        ("Keep replies short", merge),
        ("Be concise", merge),
        ("Totals are bold", {"move": "keep", "class": "invariant", "owner": "invoices"}),
    )
    assert [item.move for item in result.items] == ["reword", "retire", "restate", "merge", "merge", "keep"]
    assert result.items[0].after == "Always wrap at 88"
    assert result.items[2].job.message == "Stretch"
    assert result.items[5].owner == "invoices"
    assert result.notices[0] == "Planned by the language model scripted."


@pytest.mark.parametrize(
    "after",
    [
        "Never refund over £50.",
        "Refund over £50 unless Ana agrees.",
        "Never refund over £9 unless Ana agrees.",
        "",
        "\0",
    ],
)
def test_a_rewording_that_changes_a_fact_is_refused(with_or_without_models, proposing, after):
    result = proposing(("Never refund over £50 unless Ana agrees.", {"move": "reword", "after": after}))
    assert result.items[0].move == "keep"
    assert "left out: 1" in result.notices[1]


def test_a_rewording_that_changes_the_meaning_is_refused(with_or_without_models, proposing):
    assert (
        proposing(("Indent with tabs always", {"move": "reword", "after": "Use spaces"})).items[0].move
        == "keep"
    )


@pytest.mark.parametrize(
    "pair",
    [
        ("Use tabs", "Never use tabs"),
        ("Wrap at 88", "Lines end by column 100"),
        ("Send bills to Ana", "Send bills to Raj"),
        ("Use tabs", Rule("1", "Use tabs", scope="other")),
    ],
)
def test_rules_that_differ_are_not_merged(with_or_without_models, proposing, pair):
    result = proposing(*((rule, {"move": "merge", "group": 1}) for rule in pair))
    assert [item.move for item in result.items] == ["keep", "keep"]


def test_opposites_in_other_words_are_not_merged(models, proposing):
    result = proposing(
        *((rule, {"move": "merge", "group": 1}) for rule in ("Be brief", "Answer at great length"))
    )
    assert [item.move for item in result.items] == ["keep", "keep"]


@pytest.mark.parametrize(
    "proposal",
    [
        {"move": "restate", "capability": "not-installed"},
        {"move": "restate", "capability": "invoices"},
        {"move": ["retire"], "conflicts_with": 7, "class": {}, "group": []},
        {"move": "reword", "after": 7, "conflicts_with": ["0", "9", {}]},
    ],
)
def test_a_proposal_that_makes_no_sense_keeps_the_rule(no_models, proposing, proposal):
    [item] = proposing(("Add up the totals by hand", proposal)).items
    assert (item.move, item.conflicts_with) == ("keep", ())


@pytest.mark.parametrize(
    ("script", "cause"),
    [
        (lambda llm: llm.says("Sure!"), "not a JSON object"),
        (lambda llm: llm.answers({"items": [{"id": "0"}]}), "left out 1 of 2"),
        (lambda llm: llm.is_rate_limited(), "rate limit"),
    ],
)
def test_a_failure_falls_back_with_a_notice(no_models, llm, script, cause):
    script(llm)
    result = plan(numbered("Use tabs", "Use tabs"), INSTALLED)
    assert [item.move for item in result.items] == ["merge", "merge"]
    assert cause in result.notices[0]


def test_a_repeat_audit_does_not_ask_again(no_models, proposing, llm):
    cache = {}
    plans = [proposing(("Send Ana the quote", {"move": "retire"}), cache=cache) for _ in range(2)]
    assert plans[0] == plans[1]
    assert len(llm.requests) == 1
