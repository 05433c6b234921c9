import pytest
from django.core.management import CommandError

from preferences.audits import own_agent, report
from preferences.audits.sheet import Sheet
from preferences.models import AuditPlan, Preference
from tests.preferences.builders import form_of, preference, values
from tests.preferences.planner.conftest import no_models  # noqa: F401 - a fixture
from vibe_site.people.models import Role

RULES = {
    "once": "Ring the glazier today.",
    "titles": "Keep titles under 50 characters.",
    "tabs": "Use tabs.",
    "spaces": "Use spaces.",
}
MOVES = [
    {"id": "once", "move": "retire"},
    {"id": "titles", "move": "reword", "after": "Keep titles short.", "class": "invariant"},
    {"id": "tabs", "conflicts_with": ["spaces"]},
]
pytestmark = pytest.mark.usefixtures("no_models")


@pytest.fixture(autouse=True)
def _rules(folder, ingest):
    ingest(
        folder.log("p.jsonl", [preference(key, value, "ana") for key, value in RULES.items()]),
        "--agent",
        "ana",
    )


def test_an_agents_moves_are_guarded_unticked_and_wait_for_a_person(ana, sign_in, work):
    assert {rule["id"]: rule["text"] for rule in ana("GET", "audit").json()["rules"]} == RULES
    answer = ana("POST", "audit", {"moves": MOVES}).json()
    result = f"audit/{answer['plan']}"
    assert ana("GET", result).json() == {"status": "checking", "left_out": [], "notices": []}
    work()
    assert ana("GET", result).json()["left_out"] == ["titles"]
    assert ana("POST", "audit", {"moves": MOVES}).json() == answer
    plan, person = AuditPlan.objects.get(), sign_in("ana", Role.VIEWER)
    sheet = Sheet.load(plan.sheet)
    assert [(step.move, step.ticked) for step in sheet.steps if step.move != "keep"] == [("retire", False)]
    assert len(sheet.conflicts) == 1
    assert (values("ana"), Preference.objects.filter(kind="invariant").count()) == ([*RULES.values()], 0)
    page = person.get(answer["confirm_at"]).text
    assert "Proposed by the agent of ana" in page
    assert "Left out for titles" in page
    person.post(answer["confirm_at"], form_of(plan, tick_once="on"))
    assert values("ana") == [*RULES.values()][1:]


@pytest.mark.parametrize(
    ("moves", "cause"),
    [
        ([{"id": "once", "move": "retire", "ticked": True}], "ticked"),
        ([{"id": "twice", "move": "retire"}], "has the id twice"),
        ([{"id": "once"}, {"id": "once"}], "one move"),
        ([{"id": str(number), "move": "merge", "group": 1} for number in range(11)], "at most 10"),
        ([{"id": key, "conflicts_with": ["tabs"] * 100} for key in RULES], "at most 300"),
    ],
)
def test_a_bad_proposal_makes_no_plan(ana, moves, cause):
    response = ana("POST", "audit", {"moves": moves})
    assert (response.status_code, AuditPlan.objects.count()) == (422, 0)
    assert cause in response.json()["detail"]


def test_an_agents_plan_can_be_read_in_a_terminal(ana, command, work):
    number = ana("POST", "audit", {"moves": MOVES}).json()["plan"]
    with pytest.raises(CommandError, match="is not finished"):
        command("audit", "ana", "--show", number)
    work()
    shown = command("audit", "ana", "--show", number)
    assert "Proposed by the agent of ana" in shown
    assert f"--apply {number}" in shown
    assert AuditPlan.objects.get().status == "open"


def test_an_agent_audits_only_its_persons_accounts(caller):
    ben = caller("ben")
    assert ben("GET", "audit?account=ana").status_code == 403
    assert ben("GET", "audit/1?account=ana").status_code == 403
    assert ben("POST", "audit?account=ana", {"moves": MOVES}).status_code == 403


def test_the_rules_come_a_page_at_a_time(ana, monkeypatch):
    monkeypatch.setattr(own_agent, "PAGE_CHARACTERS", 200)
    pages = [ana("GET", "audit").json()]
    while offset := pages[-1]["next_offset"]:
        pages.append(ana("GET", f"audit?offset={offset}").json())
    assert len(pages) > 1
    assert [rule["id"] for page in pages for rule in page["rules"]] == [*RULES]


class TestInInstructionFiles:
    FILES = {
        "CLAUDE.md": (
            "# Shop\n\nInvoices are rendered by the web process.\n\n"
            "- Squash each branch before it is merged.\n- Keep every commit of a branch.\n\n"
            "| Part | Work |\n|---|---|\n| Worker | Makes the PDF of each bill |\n\n"
            "The shop uses Node 20.\n\n## Shipping\n\nOur worker makes every bill's PDF.\n"
        ),
        "AGENTS.md": "- Tag each release.\n\nA bought service draws up our invoices.\n\nIt needs Node 22.\n",
    }

    @pytest.fixture
    def ids(self, folder, ingest, ana):
        for name, text in self.FILES.items():
            folder.write(f"shop/{name}", text)
        ingest(folder, "--agent", "ana")
        return {each["file"]: each["id"] for each in ana("GET", "audit").json()["rules"] if "file" in each}

    @pytest.fixture
    def propose(self, ana, work):
        def run(*moves):
            answer = ana("POST", "audit", {"moves": moves}).json()
            work()
            return AuditPlan.objects.get(pk=answer["plan"])

        return run

    def listed(self, plan):
        findings = Sheet.load(plan.sheet).findings
        return [(each.kind, *map(str, each.quotes)) for each in findings if "Node" not in each.message]

    def test_the_agent_reads_descriptions_and_tables_among_the_rules(self, ids, ana):
        read = [each for each in ana("GET", "audit").json()["rules"] if "CLAUDE" in each.get("file", "")]
        assert [(each["file"], each.get("is_rule", True)) for each in read[:4]] == [
            ("CLAUDE.md:3", False),
            ("CLAUDE.md:5", True),
            ("CLAUDE.md:6", True),
            ("CLAUDE.md:10", False),
        ]

    def test_a_conflict_between_descriptions_is_listed_once_with_its_reason(self, ids, propose, sign_in):
        web, worker, bought = ids["CLAUDE.md:3"], ids["CLAUDE.md:10"], ids["AGENTS.md:3"]
        plan = propose(
            {"id": worker, "conflicts_with": [web]},
            {"id": web, "conflicts_with": [worker, bought], "why": "Three <b>makers</b>\nare named."},
            {"id": bought, "conflicts_with": [web]},
        )
        assert self.listed(plan) == [("drift", "AGENTS.md:3", "CLAUDE.md:3", "CLAUDE.md:10")]
        page = sign_in("ana", Role.VIEWER).get(plan.get_absolute_url()).text
        assert "The model reports: “Three &lt;b&gt;makers&lt;/b&gt; are named.”" in page
        assert "0 to settle here, and 2 to edit by hand" in page

    def test_what_the_planner_found_itself_is_not_listed_twice(self, ids, propose):
        plan = propose({"id": ids["CLAUDE.md:12"], "conflicts_with": [ids["AGENTS.md:5"]], "why": "Odd."})
        [finding] = Sheet.load(plan.sheet).findings
        assert "The version of Node differs" in finding.message

    def test_two_rules_are_a_pick_with_the_reason_beside_it(self, ids, propose, sign_in):
        plan = propose({"id": ids["CLAUDE.md:5"], "conflicts_with": [ids["CLAUDE.md:6"]], "why": "One wins."})
        assert (len(Sheet.load(plan.sheet).conflicts), self.listed(plan)) == (1, [])
        assert "“One wins.”" in sign_in("ana", Role.VIEWER).get(plan.get_absolute_url()).text
        assert "“One wins.”" in report.as_markdown(plan)

    def test_a_description_is_never_changed(self, ids, propose, ana):
        plan = propose(
            {"id": ids["CLAUDE.md:3"], "move": "retire"},
            *({"id": ids[place], "move": "merge", "group": 1} for place in ("CLAUDE.md:10", "CLAUDE.md:16")),
        )
        assert (plan.to_decide, self.listed(plan)) == (0, [("repeat", "CLAUDE.md:10", "CLAUDE.md:16")])
        result = ana("GET", f"audit/{plan.pk}").json()
        assert result["left_out"] == [ids["CLAUDE.md:3"]]
        assert "CLAUDE.md:3: It is not a rule" in result["notices"][-1]

    def test_copies_and_placeholders_stay_in_the_plan_unasked(self, ids, folder, ingest, propose):
        folder.write("shop/GEMINI.md", "- Run the linter.\n- [Rule 1]\n- Run the linter.\n")
        ingest(folder, "--agent", "ana")
        steps = Sheet.load(propose({"id": "tabs", "conflicts_with": ["spaces"]}).sheet).steps
        moves = {step.move: step.ticked for step in steps if step.move != "keep"}
        assert moves == {"merge": True, "retire": False}

    def test_a_conflict_that_a_guard_refuses_is_named(self, ids, propose, ana):
        plan = propose({"id": ids["CLAUDE.md:3"], "conflicts_with": ["tabs"]})
        assert (plan.to_decide, self.listed(plan)) == (0, [])
        assert ana("GET", f"audit/{plan.pk}").json()["left_out"] == [ids["CLAUDE.md:3"]]

    def test_a_report_on_text_that_has_changed_is_refused(self, ids, folder, ingest, ana):
        folder.write("shop/CLAUDE.md", self.FILES["CLAUDE.md"].replace("web process", "worker"))
        ingest(folder, "--agent", "ana")
        moves = [{"id": ids["CLAUDE.md:10"], "conflicts_with": [ids["CLAUDE.md:3"]]}]
        assert "Read the rules again" in ana("POST", "audit", {"moves": moves}).json()["detail"]

    def test_text_that_changes_before_the_check_is_named(self, ids, folder, ingest, ana, work):
        moves = [{"id": ids["CLAUDE.md:10"], "conflicts_with": [ids["CLAUDE.md:3"]]}]
        number = ana("POST", "audit", {"moves": moves}).json()["plan"]
        folder.write("shop/CLAUDE.md", f"Read this first.\n\n{self.FILES['CLAUDE.md']}")
        ingest(folder, "--agent", "ana")
        work()
        assert ana("GET", f"audit/{number}").json()["left_out"] == [ids["CLAUDE.md:10"]]

    def test_another_conflict_among_the_same_places_is_kept(self, ids, propose):
        web, worker, bought = ids["CLAUDE.md:3"], ids["CLAUDE.md:10"], ids["AGENTS.md:3"]
        plan = propose(
            {"id": web, "conflicts_with": [worker, bought], "why": "Who makes them?"},
            {"id": worker, "conflicts_with": [bought], "why": "Is it a PDF?"},
        )
        assert len(self.listed(plan)) == 2

    def test_every_place_of_a_conflict_is_quoted(self, ids, propose, sign_in):
        others = [ids[place] for place in ("CLAUDE.md:10", "CLAUDE.md:16", "AGENTS.md:3")]
        plan = propose({"id": ids["CLAUDE.md:3"], "conflicts_with": others})
        assert "Our worker makes" in sign_in("ana", Role.VIEWER).get(plan.get_absolute_url()).text

    def test_rules_in_conflict_are_no_repeat(self, ids, propose):
        squash, keep = ({"id": ids[f"CLAUDE.md:{line}"], "move": "merge", "group": 1} for line in (5, 6))
        plan = propose(squash | {"conflicts_with": [keep["id"]]}, keep)
        assert (len(Sheet.load(plan.sheet).conflicts), self.listed(plan)) == (1, [])

    def test_a_reason_stays_in_its_quotation_and_holds_no_secret(self, ids, propose):
        plan = propose({"id": "tabs", "conflicts_with": ["spaces"], "why": "ok” password=Xk29dkk3 “"})
        [said] = next(each for each in report.as_json(plan)["items"] if each["id"] == "tabs")[
            "conflict_reasons"
        ].values()
        assert said == 'The model reports: “ok" password=[redacted] "”'

    def test_a_side_that_was_merged_by_hand_shows_all_that_would_go(self, ids, propose, sign_in):
        plan = propose({"id": "tabs", "conflicts_with": ["spaces"]})
        first, second = (Preference.objects.get(key=key).pk for key in ("tabs", "titles"))
        person = sign_in("ana", Role.VIEWER)
        person.post(
            plan.get_absolute_url(), form_of(plan) | {"action": "merge", "first": first, "second": second}
        )
        card = (
            person.get(plan.get_absolute_url()).text.partition('id="conflicts"')[2].partition("</section>")[0]
        )
        assert RULES["tabs"] in card
        assert RULES["titles"] in card

    def test_a_doubtful_copy_that_the_agent_did_not_choose_is_only_listed(self, ids, folder, ingest, propose):
        Preference.objects.filter(key=ids["CLAUDE.md:5"]).update(settled=True)
        folder.write("shop/.claude/rules/a.md", "- Squash each branch before it is merged.\n")
        ingest(folder, "--agent", "ana")
        plan = propose({"id": "tabs"})
        assert (plan.to_decide, self.listed(plan)) == (0, [("repeat", ".claude/rules/a.md:1", "CLAUDE.md:5")])


OPPOSITES = {"CLAUDE.md:12": "Sign each", "CLAUDE.md:16": ""}


class TestFindings:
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
    def read(self, folder, ingest, ana):
        def run(files):
            for name, text in files.items():
                folder.write(f"shop/{name}", text)
            ingest(folder, "--agent", "ana")
            return {each["file"]: each for each in ana("GET", "audit").json()["rules"] if "file" in each}

        return run

    @pytest.fixture
    def found(self, read, ana, work):
        """Each finding is its kind and the words that it quotes, by place."""
        entries = read(self.FILES)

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

    def quotes(self, plan):
        return [{str(quote): quote.text for quote in each.quotes} for each in Sheet.load(plan.sheet).findings]

    def test_the_agent_reads_code_without_its_secrets_and_who_loads_each_file(self, read):
        entries = read(self.FILES)
        assert "make bills  # in the worker, with password=[redacted]" in entries["CLAUDE.md:5"]["text"]
        assert {place: each["read_by"] for place, each in entries.items() if "read_by" in each} == {
            ".claude/rules/bills.md:4": ["Claude Code, bills/**"],
            "AGENTS.md:1": ["Codex"],
            "CLAUDE.md:3": ["Claude Code"],
        }

    def test_a_conflict_quotes_the_files_own_sentence_and_line(self, found, sign_in):
        plan = found(("conflict", {"CLAUDE.md:3": "by the web process", "CLAUDE.md:5": "in the worker"}))
        assert self.quotes(plan) == [
            {
                "CLAUDE.md:3": "Bills are made by the **web** process.",
                "CLAUDE.md:7": "make bills  # in the worker, with password=[redacted]",
            }
        ]
        assert "Proposed by the agent of ana" in sign_in("ana", Role.VIEWER).get(plan.get_absolute_url()).text

    def test_words_that_are_not_in_the_file_are_never_shown(self, found):
        [quotes] = self.quotes(found(("conflict", {"CLAUDE.md:3": "", "AGENTS.md:3": "Tag no release"})))
        assert quotes["AGENTS.md:3"] == "Tag each release."

    @pytest.mark.parametrize("words", ["every commit", "words that it does not have"])
    def test_a_rule_that_says_more_than_what_is_at_odds_is_no_pick(self, found, words):
        plan = found(("conflict", {"CLAUDE.md:12": words, "CLAUDE.md:13": "Squash"}))
        assert Sheet.load(plan.sheet).conflicts == []
        assert self.quotes(plan)[0]["CLAUDE.md:12"].endswith("Keep every commit of a branch.")

    def test_an_item_under_never_is_quoted_with_it(self, found):
        plan = found(("conflict", OPPOSITES))
        assert self.quotes(plan) == [
            {"CLAUDE.md:12": "Sign each bill.", "CLAUDE.md:16": "Under “Never”: Sign a bill."}
        ]

    def test_a_repeat_is_listed_only_where_one_agent_reads_both(self, found):
        plan = found(
            ("repeat", {"CLAUDE.md:3": "sells tea", "AGENTS.md:1": "", "AGENTS.md:7": ""}),
            ("repeat", {"CLAUDE.md:3": "for a year", ".claude/rules/bills.md:4": ""}),
        )
        assert [list(each) for each in self.quotes(plan)] == [
            ["AGENTS.md:1", "AGENTS.md:7"],
            [".claude/rules/bills.md:4", "CLAUDE.md:3"],
        ]

    def test_the_same_findings_give_the_same_plan_and_others_a_new_one(self, found):
        first, other = ({"CLAUDE.md:3": "", place: ""} for place in ("AGENTS.md:1", "AGENTS.md:3"))
        assert found(("conflict", first)) == found(("conflict", first)) != found(("conflict", other))

    @pytest.mark.parametrize(
        ("body", "cause"),
        [
            ({}, "at least one"),
            ({"findings": [{"kind": "repeat", "places": [{"id": "tabs"}] * 2}]}, "each entry once"),
            ({"findings": [{"kind": "repeat", "places": [{"id": "tabs"}, {"id": "tub"}]}]}, "has the id tub"),
            ({"moves": [{"id": "tabs", "move": "merge", "merge_into": "tub"}]}, "has the id tub"),
            ({"moves": [{"id": "tabs", "merge_into": "spaces"}]}, "needs the move"),
        ],
    )
    def test_a_bad_one_makes_no_plan(self, ana, body, cause):
        response = ana("POST", "audit", body)
        assert (response.status_code, AuditPlan.objects.count()) == (422, 0)
        assert cause in response.json()["detail"]

    @pytest.fixture
    def offered(self, read, ana, work):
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
    def test_a_copy_may_go_for_a_rule_with_its_facts_and_its_scope(self, offered, heading, copy, is_offered):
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
    def test_no_copy_goes_for_a_rule_that_says_something_else(self, offered, copy, kept):
        assert offered(f"- {kept}\n- {copy}\n", 2, move="merge", merge_into=1) == []
        assert "Left out for CLAUDE.md:2" in " ".join(AuditPlan.objects.get().notices)

    def test_the_planners_own_cuts_stay_in_the_plan(self, offered):
        text = "- Use uv.\n- Dana told us on 2026-02-03 in the review that we must squash each branch.\n"
        assert offered(text, 1, move="keep") == [("We must squash each branch.", True)]

    def test_a_finding_that_is_left_out_is_named_by_its_places(self, found, ana):
        plan = found(("repeat", {"CLAUDE.md:3": "", "AGENTS.md:1": ""}), ("repeat", OPPOSITES))
        assert ana("GET", f"audit/{plan.pk}").json()["left_out"] == [
            "finding 1, the repeat at CLAUDE.md:3 + AGENTS.md:1",
            "finding 2, the repeat at CLAUDE.md:12 + CLAUDE.md:16",
        ]

    def test_passages_that_are_at_odds_are_no_repeat(self, found):
        places = {"AGENTS.md:1": "", "AGENTS.md:7": ""}
        findings = Sheet.load(found(("repeat", places), ("conflict", places)).sheet).findings
        assert [each.kind for each in findings] == ["conflict"]

    def test_two_conflicts_in_the_same_sentences_are_both_listed(self, read, ana, work):
        entries = read({"CLAUDE.md": "It is Flask on MySQL.\n\nIt is Django on Oracle.\n\n- Use uv.\n"})
        places = [{"id": entries[f"CLAUDE.md:{line}"]["id"]} for line in (1, 3)]
        findings = [{"kind": "conflict", "places": places, "why": why} for why in ("Code.", "Data.", "Data.")]
        ana("POST", "audit", {"findings": findings})
        work()
        assert len(self.quotes(AuditPlan.objects.get())) == 2
