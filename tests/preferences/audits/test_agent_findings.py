"""What an agent reports in instruction files, and the copies that it chooses to remove."""

import pytest

from preferences.audits.sheet import Sheet
from preferences.models import AuditPlan
from tests.preferences.builders import preference
from tests.preferences.planner.conftest import no_models  # noqa: F401 - a fixture
from vibe_site.people.models import Role

pytestmark = pytest.mark.usefixtures("no_models")

OPPOSITES = {"CLAUDE.md:12": "Sign each", "CLAUDE.md:16": ""}
FILES = {
    "CLAUDE.md": (
        "# Shop\n\n"
        "The shop sells tea. Bills are made by the **web** process. It keeps them for a year.\n\n"
        "```sh\nmake setup\nmake bills  # in the worker, with password=Xk29dkk3\n```\n\n"
        "## Style\n\n- Sign each bill. Keep every commit of a branch.\n- Squash each branch.\n\n"
        "Never:\n- Sign a bill.\n"
    ),
    "AGENTS.md": "The shop sells tea.\n\n- Tag each release.\n\n## Goods\n\nIt is a tea shop.\n",
    ".claude/rules/bills.md": "---\npaths: bills/**\n---\n- Bills are kept for twelve months.\n",
}


@pytest.fixture
def read(folder, ingest, ana):
    def run(files):
        for name, text in files.items():
            folder.write(f"shop/{name}", text)
        ingest(folder, "--agent", "ana")
        return {each["file"]: each for each in ana("GET", "audit").json()["rules"] if "file" in each}

    return run


@pytest.fixture
def found(read, ana, work):
    """Each finding is its kind and the words that it quotes, by place."""
    entries = read(FILES)

    def run(*findings):
        sent = [
            {
                "kind": kind,
                "places": [{"id": entries[at]["id"], "quote": said} for at, said in places.items()],
            }
            for kind, places in findings
        ]
        answer = ana("POST", "audit", {"findings": sent}).json()
        work()
        return AuditPlan.objects.get(pk=answer["plan"])

    return run


def quotes_in(plan):
    return [{str(quote): quote.text for quote in each.quotes} for each in Sheet.load(plan.sheet).findings]


def test_the_agent_reads_code_without_its_secrets_and_who_loads_each_file(read):
    entries = read(FILES)
    assert "make bills  # in the worker, with password=[redacted]" in entries["CLAUDE.md:5"]["text"]
    assert {place: each["read_by"] for place, each in entries.items() if "read_by" in each} == {
        ".claude/rules/bills.md:4": ["Claude Code, bills/**"],
        "AGENTS.md:1": ["Codex"],
        "CLAUDE.md:3": ["Claude Code"],
    }


def test_a_conflict_quotes_the_files_own_sentence_and_line(found, sign_in):
    plan = found(("conflict", {"CLAUDE.md:3": "by the web process", "CLAUDE.md:5": "in the worker"}))
    assert quotes_in(plan) == [
        {
            "CLAUDE.md:3": "Bills are made by the **web** process.",
            "CLAUDE.md:7": "make bills  # in the worker, with password=[redacted]",
        }
    ]
    assert "Proposed by the agent of ana" in sign_in("ana", Role.VIEWER).get(plan.get_absolute_url()).text


def test_words_that_are_not_in_the_file_are_never_shown(found):
    [quotes] = quotes_in(found(("conflict", {"CLAUDE.md:3": "", "AGENTS.md:3": "Tag no release"})))
    assert quotes["AGENTS.md:3"] == "Tag each release."


@pytest.mark.parametrize("words", ["every commit", "words that it does not have"])
def test_a_rule_that_says_more_than_what_is_at_odds_is_no_pick(found, words):
    plan = found(("conflict", {"CLAUDE.md:12": words, "CLAUDE.md:13": "Squash"}))
    assert Sheet.load(plan.sheet).conflicts == []
    assert quotes_in(plan)[0]["CLAUDE.md:12"].endswith("Keep every commit of a branch.")


def test_an_item_under_never_is_quoted_with_it(found):
    plan = found(("conflict", OPPOSITES))
    assert quotes_in(plan) == [
        {"CLAUDE.md:12": "Sign each bill.", "CLAUDE.md:16": "Under “Never”: Sign a bill."}
    ]


def test_a_repeat_is_listed_only_where_one_agent_reads_both(found):
    plan = found(
        ("repeat", {"CLAUDE.md:3": "sells tea", "AGENTS.md:1": "", "AGENTS.md:7": ""}),
        ("repeat", {"CLAUDE.md:3": "for a year", ".claude/rules/bills.md:4": ""}),
    )
    assert [list(each) for each in quotes_in(plan)] == [
        ["AGENTS.md:1", "AGENTS.md:7"],
        [".claude/rules/bills.md:4", "CLAUDE.md:3"],
    ]


def test_the_same_findings_give_the_same_plan_and_others_a_new_one(found):
    first, other = ({"CLAUDE.md:3": "", place: ""} for place in ("AGENTS.md:1", "AGENTS.md:3"))
    assert found(("conflict", first)) == found(("conflict", first)) != found(("conflict", other))


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ({}, "at least one"),
        ({"findings": [{"kind": "repeat", "places": [{"id": "tea"}] * 2}]}, "each entry once"),
        ({"findings": [{"kind": "repeat", "places": [{"id": "tea"}, {"id": "tub"}]}]}, "has the id tub."),
        ({"moves": [{"id": "tea", "move": "merge", "merge_into": "tub"}]}, "has the id tub."),
        ({"moves": [{"id": "tea", "merge_into": "cups"}]}, "needs the move"),
    ],
)
def test_a_bad_one_makes_no_plan(folder, ingest, ana, body, cause):
    ingest(folder.log("p.jsonl", [preference("tea", "Serve tea.", "ana")]), "--agent", "ana")
    response = ana("POST", "audit", body)
    assert (response.status_code, AuditPlan.objects.count()) == (422, 0)
    assert cause in response.json()["detail"]


@pytest.fixture
def offered(read, ana, work):
    def run(text, line, **move):
        ids = {place.partition(":")[2]: each["id"] for place, each in read({"CLAUDE.md": text}).items()}
        move |= {"merge_into": ids[str(move["merge_into"])]} if "merge_into" in move else {}
        ana("POST", "audit", {"moves": [{"id": ids[str(line)], **move}]})
        work()
        steps = Sheet.load(AuditPlan.objects.get().sheet).steps
        return [(step.proposed, step.ticked) for step in steps if step.move != "keep"]

    return run


@pytest.mark.parametrize(
    ("heading", "copy", "is_offered"),
    [
        ("Gotchas", "Run `make lint`.", True),
        ("Gotchas", "Run `make lint` with 4 jobs.", False),
        ("Gotchas", "Never run `make lint`.", False),
        ("Backend", "Run `make lint`.", False),
        ("When the build fails", "Run `make lint`.", False),
    ],
)
def test_a_copy_may_go_for_a_rule_with_its_facts_and_its_scope(offered, heading, copy, is_offered):
    kept = "Run `make lint` and `make test`."
    text = f"## {heading}\n\n- {kept}\n\n## Tools\n\n- {copy}\n- Use uv.\n"
    assert offered(text, 7, move="merge", merge_into=3) == [(kept, False)] * is_offered


@pytest.mark.parametrize(
    ("copy", "kept"),
    [
        ("Never commit secrets.", "Never commit generated files."),
        ("Write a regression test for each bug.", "Keep functions small."),
        ("Run the linter.", "Run the linter only on changed files."),
    ],
)
def test_no_copy_goes_for_a_rule_that_says_something_else(offered, copy, kept):
    assert offered(f"- {kept}\n- {copy}\n", 2, move="merge", merge_into=1) == []
    assert "Left out for CLAUDE.md:2" in " ".join(AuditPlan.objects.get().notices)


def test_the_planners_own_cuts_stay_in_the_plan(offered):
    text = "- Use uv.\n- Dana told us on 2026-02-03 in the review that we must squash each branch.\n"
    assert offered(text, 1, move="keep") == [("We must squash each branch.", True)]


def test_a_finding_that_is_left_out_is_named_by_its_places(found, ana):
    plan = found(("repeat", {"CLAUDE.md:3": "", "AGENTS.md:1": ""}), ("repeat", OPPOSITES))
    assert ana("GET", f"audit/{plan.pk}").json()["left_out"] == [
        "finding 1, the repeat at CLAUDE.md:3 + AGENTS.md:1",
        "finding 2, the repeat at CLAUDE.md:12 + CLAUDE.md:16",
    ]


def test_passages_that_are_at_odds_are_no_repeat(found):
    places = {"AGENTS.md:1": "", "AGENTS.md:7": ""}
    findings = Sheet.load(found(("repeat", places), ("conflict", places)).sheet).findings
    assert [each.kind for each in findings] == ["conflict"]


def test_two_conflicts_in_the_same_sentences_are_both_listed(read, ana, work):
    entries = read({"CLAUDE.md": "It is Flask on MySQL.\n\nIt is Django on Oracle.\n\n- Use uv.\n"})
    places = [{"id": entries[f"CLAUDE.md:{line}"]["id"]} for line in (1, 3)]
    findings = [{"kind": "conflict", "places": places, "why": why} for why in ("Code.", "Data.", "Data.")]
    ana("POST", "audit", {"findings": findings})
    work()
    assert len(quotes_in(AuditPlan.objects.get())) == 2
