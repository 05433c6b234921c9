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
