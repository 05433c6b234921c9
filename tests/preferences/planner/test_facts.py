import pytest
from hypothesis import given
from hypothesis import strategies as st

from preferences.planner import facts_lost
from preferences.planner.facts import differ


@pytest.mark.parametrize(
    ("before", "after", "lost"),
    [
        ("Titles stay under 50 characters", "Titles stay under 500 characters", ["50"]),
        ("Pay within 30 days", "Pay within 30 weeks", ["day"]),
        ("The fee is £40", "The fee is $40", ["£40"]),
        ("Store at -20", "Store at 20", ["-20"]),
        ("Get two quotes", "Get quotes", ["two"]),
        ("Copy Nadia on orders", "Copy the buyer on orders", ["Nadia"]),
        ("Helen signs all notices", "Sign all notices", ["Helen"]),
        ("Write to ops@example.com.", "Write to operations.", ["ops@example.com"]),
        ("Run `make test` first", "Run `make` first", ["`make test`"]),
        ('Sign off "Best, Ola"', "Sign off warmly", ['"Best, Ola"']),
        ("Never deploy on fridays", "Deploy rarely", ["fridays", "never"]),
        ("Don’t rebase and don’t squash", "Don't rebase, and squash", ["don't"]),
        ("Use vans unless it snows", "Use vans", ["unless", "unless it snows"]),
        ("Use vans unless it snows", "Use vans unless it rains", ["unless it snows"]),
        ("Only ship signed builds", "Ship signed builds", ["only"]),
        ("Keep it under 5", "Keep it above 5", ["under"]),
    ],
)
def test_a_lost_fact_is_named(before, after, lost):
    assert facts_lost([before], after) == lost


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("Get two quotes.", "Obtain 2 quotes"),
        ("Cap orders at 1,000 units", "Cap orders at 1000 units"),
        ("Do not deploy on Fridays", "No Friday deploys"),
        ("When a build fails, stop", "Stop if the build fails"),
        ("Please keep replies short", "Be concise"),
    ],
)
def test_other_words_for_the_same_facts_lose_nothing(before, after):
    assert facts_lost([before], after) == []


@given(st.text())
def test_a_text_holds_its_own_facts(text):
    assert facts_lost([text], text) == []


def test_rules_differ_only_when_each_has_something_of_its_own():
    assert differ("Wrap at 88", "Wrap at 100")
    assert differ("Bills go to Ana", "Bills go to Raj")
    assert not differ("Keep replies short", "Keep replies under 100 words")
