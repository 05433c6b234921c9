import pytest

from preferences.planner.audience import Audience
from preferences.planner.quotes import MAX_CHARACTERS, quote_of
from preferences.planner.values import Position, Rule


def code(*lines):
    return Rule(
        "block", "\n".join(["```", *lines, "```"]), position=Position("a.md", 1, Audience(), is_code=True)
    )


@pytest.mark.parametrize(
    ("longer", "words"), [("serve --port 8080", "--port 80"), ("make test-e2e", "make test")]
)
def test_only_whole_words_are_found(longer, words):
    quote = quote_of(code(longer, words), words)
    assert (quote.line, quote.text) == (3, words)


def test_a_secret_stays_hidden_when_the_line_that_names_it_is_not_quoted():
    quote = quote_of(code("- name: DB_PASSWORD", "  value: hunter2xyz  # rotated weekly"), "rotated weekly")
    assert quote.text == "value: [redacted]  # rotated weekly"


def test_a_huge_block_is_quoted_by_its_opening():
    assert len(quote_of(code(*["make all"] * 1000)).text) == MAX_CHARACTERS
