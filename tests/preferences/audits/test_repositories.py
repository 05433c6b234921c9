"""Whole audits of instruction files. What code can show needs no model, so most run without one."""

import pytest
from django.utils import timezone

from preferences import planner
from preferences.accounts.classification import classify
from preferences.audits import plans, report
from preferences.audits.audit_input import AuditInput
from preferences.models import Account
from tests.preferences.builders import memory
from tests.preferences.planner.conftest import models, no_models  # noqa: F401
from tests.shop import break_shop, sound_shop
from vibe_site.people.models import Role
from vibe_site.progress import unreported

LINT = "- Run the linter before each push.\n"


@pytest.fixture
def audit(folder, ingest):
    def run(files):
        for name, text in files.items():
            folder.write(name, text)
        ingest(folder, "--account", "shop")
        return report.as_json(plans.run_audit(Account.objects.get(), "lead", timezone.now()))

    return run


def moves(plan):
    moved = (item for item in plan["items"] if item["move"] != "keep")
    return [(item["move"], f"{item['file']}:{item['line']}", item["ticked"]) for item in moved]


def conflicts(plan):
    return [f"{item['file']}:{item['line']}" for item in plan["items"] if item["conflicts_with"]]


def findings(plan):
    return [
        (each["kind"], *(f"{place['file']}:{place['line']}" for place in each["places"]))
        for each in plan["findings"]
    ]


@pytest.mark.usefixtures("no_models")
class TestWithoutModels:
    @pytest.mark.parametrize(
        "other",
        ["AGENTS.md", "GEMINI.md", "CLAUDE.local.md", ".cursorrules", ".github/copilot-instructions.md"],
    )
    def test_copies_for_other_readers_both_stay(self, audit, other):
        assert moves(audit({"CLAUDE.md": LINT, other: LINT})) == []

    def test_a_copy_goes_from_the_file_that_imports_the_other(self, audit):
        plan = audit({"CLAUDE.md": f"@AGENTS.md\n\n{LINT}", "AGENTS.md": LINT})
        assert moves(plan) == [("merge", "AGENTS.md:1", True), ("merge", "CLAUDE.md:3", True)]

    def test_a_link_gives_a_file_its_reader_for_as_long_as_it_is_there(self, audit, folder):
        folder.write("AGENTS.md", LINT)
        (link := folder.path / "CLAUDE.md").symlink_to("AGENTS.md")
        assert moves(audit({".claude/rules/style.md": LINT}))[0] == ("merge", "AGENTS.md:1", True)
        link.unlink()
        assert moves(audit({})) == []

    def test_a_rule_for_some_files_never_absorbs_one_for_all(self, audit):
        plan = audit({".claude/rules/style.md": f"---\npaths: src/**\n---\n{LINT}", "CLAUDE.md": LINT})
        assert [place for _, place, _ in moves(plan)] == ["CLAUDE.md:1", ".claude/rules/style.md:4"]

    def test_two_repositories_are_audited_apart(self, audit):
        plan = audit({"api/CLAUDE.md": f"{LINT}- Wrap at 80\n", "web/CLAUDE.md": f"{LINT}- Wrap at 90\n"})
        assert moves(plan) == conflicts(plan) == findings(plan) == []

    @pytest.mark.parametrize(
        "text",
        [
            f"{LINT}\n<!-- BEGIN kit -->\n{LINT}<!-- END kit -->\n",
            f"{LINT}\n## Release\n\n1. Run the linter before each push.\n2. Tag it.\n",
            f"## Go\n{LINT}## Rust\n{LINT}",
            "To restart:\n1. Wait 5 seconds.\n2. Stop it.\n3. Wait 9 seconds.\n",
            "- Pin versions.\n  > Why: a build broke.\n",
            "- Dana said that we must pin versions.\n",
        ],
        ids=["generated", "step", "headings", "steps", "reason", "few words"],
    )
    def test_structure_and_reasons_are_left_alone(self, audit, text):
        plan = audit({"CLAUDE.md": text})
        assert moves(plan) == conflicts(plan) == []

    @pytest.mark.parametrize(
        "text",
        [
            f"# Go\n{LINT}# Rust\n{LINT}",
            f"**Go**\n{LINT}\n**Rust**\n{LINT}",
            f"## Rules\nThese are for Go.\n{LINT}\nThese are for Rust.\n{LINT}",
            "- Do not always rebase.\n- Do not rebase.\n",
            "- Run git add -A\n- Run git add -a\n",
            "- Never edit src/**\n- Never edit src/\n",
            "- Nobody said on Monday, at the review, that we must pin versions.\n",
        ],
    )
    def test_what_only_looks_safe_is_not_ticked(self, audit, text):
        assert not any(item["ticked"] for item in audit({"CLAUDE.md": text})["items"])

    def test_copies_that_came_apart_are_named_and_neither_can_be_picked(self, audit):
        plan = audit({"CLAUDE.md": "- Wrap at 100\n", "AGENTS.md": "- Wrap at 80\n"})
        assert (conflicts(plan), findings(plan)) == ([], [("drift", "AGENTS.md:1", "CLAUDE.md:1")])

    def test_only_plain_provenance_starts_ticked(self, audit, django_capture_on_commit_callbacks, folder):
        story = (
            "The import broke on Friday and we spent two days on a restore from the old tapes. "
            "Always copy the table before a migration."
        )
        said = "- Ines said on Monday, after the review, that names must stay under 40 characters.\n"
        rest = f"- {story}\n- [Add your rule here]\n## Outage (resolved)\n- Restart the proxy hourly.\n"
        plan = audit({"CLAUDE.md": f"## Rules\n{said}{rest}"})
        assert moves(plan) == [
            ("reword", "CLAUDE.md:2", True),
            ("reword", "CLAUDE.md:3", False),
            ("retire", "CLAUDE.md:4", False),
            ("retire", "CLAUDE.md:6", False),
        ]
        assert plan["items"][1]["after"] == "Always copy the table before a migration."
        with django_capture_on_commit_callbacks(execute=True):
            plans.confirm(Account.objects.get().plans.get(), "lead", timezone.now())
        written = (folder.path / "CLAUDE.md").read_text()
        assert written == f"## Rules\n- Names must stay under 40 characters.\n{rest}"

    def test_a_file_is_audited_past_its_first_hundred_rules(self, audit):
        many = "".join(f"- Use module_{number} for part {number}.\n" for number in range(150))
        plan = audit({"CLAUDE.md": f"{LINT}{many}{LINT}"})
        assert (plan["audited"], moves(plan)[1]) == (152, ("merge", "CLAUDE.md:152", True))

    def test_a_memorys_later_paragraph_is_compared_too(self, audit):
        plan = audit(
            {
                "memory/MEMORY.md": "- [A](a.md)\n- [B](b.md)\n",
                "memory/a.md": memory("Use tabs.\n\nWrap lines at 80."),
                "memory/b.md": memory("Wrap lines at 100."),
            }
        )
        assert findings(plan) == [("conflict", "memory/a.md:9", "memory/b.md:7")]

    def test_tokens_saved_are_those_of_one_agents_every_turn(self, audit):
        scoped = {".claude/rules/style.md": "---\npaths: src/**\n---\n- Use tabs.\n- Use tabs.\n"}
        assert audit(scoped)["tokens_saved"] == 0
        assert audit({"CLAUDE.md": LINT * 2, "AGENTS.md": LINT * 2})["tokens_saved"] == 8

    def test_a_replacement_that_git_shows_starts_ticked(self, audit, folder):
        sound_shop(folder)
        folder.write("docs/style.md", "Tabs, and short lines.\n")
        folder.write(
            "CLAUDE.md", "- Always follow `docs/style.md`.\n\n| Guide |\n|---|\n| `docs/style.md` |\n"
        )
        folder.commit(days=10)
        (folder.path / "docs/style.md").rename(folder.path / "docs/house-style.md")
        break_shop(folder)
        plan = audit({})
        [item] = (item for item in plan["items"] if item["file"] == "CLAUDE.md")
        assert (item["after"], item["ticked"]) == ("Always follow `docs/house-style.md`.", True)
        given = AuditInput(Account.objects.get(), timezone.now())
        reviewed = planner.plan(given.rules, [], passages=given.passages, proposals={})
        assert item["reason"] in [each.reason for each in reviewed.items]
        assert ("broken", "CLAUDE.md:5") in findings(plan)
        assert ("broken", "CLAUDE.md:1") not in findings(plan)

    @pytest.mark.parametrize(
        "files",
        [
            {"CLAUDE.md": LINT, "tools/CLAUDE.md": LINT},
            {"CLAUDE.md": f"## Go\n{LINT}## Quick reference\n{LINT}"},
            {"CLAUDE.md": f"## Do\n{LINT}## Standards\n{LINT}"},
            {"CLAUDE.md": f"## Style\n{LINT}## Style\n{LINT}"},
        ],
    )
    def test_a_copy_that_is_there_on_purpose_is_only_listed(self, audit, files):
        plan = audit(files)
        assert (moves(plan), [kind for kind, *_ in findings(plan)]) == ([], ["repeat"])

    def test_a_word_that_only_looks_like_a_status_retires_nothing(self, audit):
        lines = [
            "**FIXED**: `login.py` hung",
            "**FIXED**: `### Title (fixed)`",
            "Send one of the signals (COMPLETED, FAILED).",
            "Pick a kind of note (fixed 5).",
        ]
        text = (
            "".join(f"- {line}\n" for line in lines) + "## Move to SQL (completed)\n- Use the SQL client.\n"
        )
        assert moves(audit({"CLAUDE.md": text})) == [("retire", "CLAUDE.md:1", False)]

    @pytest.mark.parametrize(
        "line",
        ["Target date: (not yet set)", "✅ Fixed the hang by closing the pipe", "ADR 1 (superseded by 7)"],
    )
    def test_an_empty_field_and_a_note_that_explains_are_only_listed(self, audit, line):
        plan = audit({"CLAUDE.md": f"## Notes\n- {line}\n{LINT}"})
        assert (moves(plan), [kind for kind, *_ in findings(plan)]) == ([], ["spent"])

    def test_an_entry_whose_date_would_stay_is_not_cut(self, audit):
        text = (
            "- Never trust the bot, unchecked since 2026-07-14. "
            "Either widen it, or stop taking a pass for proof that it was mended."
        )
        assert moves(audit({"CLAUDE.md": text})) == []

    def test_proposals_must_respect_audience_and_structure(self, audit):
        steps = "\nTo ship:\n1. Build it.\n2. Tag it.\n\n<!-- BEGIN kit -->\n- Use kit.\n<!-- END kit -->\n"
        audit({"CLAUDE.md": f"{LINT}- Ring Ed today.\n{steps}", "AGENTS.md": LINT})
        given = AuditInput(Account.objects.get(), timezone.now())
        ids = {str(rule.position): rule.id for rule in given.rules}
        proposals = {
            ids["AGENTS.md:1"]: {"move": "merge", "group": 1},
            ids["CLAUDE.md:1"]: {"move": "merge", "group": 1},
            ids["CLAUDE.md:2"]: {"move": "retire", "ticked": True},
            ids["CLAUDE.md:5"]: {"move": "retire"},
            ids["CLAUDE.md:6"]: {"move": "keep", "conflicts_with": [ids["CLAUDE.md:5"]]},
            ids["CLAUDE.md:9"]: {"move": "reword", "after": "Use kit"},
        }
        plan = planner.plan(given.rules, [], passages=given.passages, proposals=proposals)
        moved = [(item.id, item.ticked) for item in plan.items if item.move != "keep" or item.conflicts_with]
        assert moved == [(ids["CLAUDE.md:2"], False)]
        assert plan.refused.keys() == proposals.keys() - {ids["CLAUDE.md:2"]}

    def test_the_page_shows_offers_unticked_and_findings_as_text(self, audit, sign_in):
        audit({"CLAUDE.md": "- [Rule 1]\n- Wrap <b> at 100\n", "AGENTS.md": "- Wrap <b> at 80\n"})
        page = sign_in("lead", Role.ADMIN).get(Account.objects.get().plans.get().get_absolute_url()).text
        assert "1 more that you can tick" in page
        assert "Different agents are told different things." in page
        assert "<b>" not in page

    def test_text_to_edit_by_hand_is_not_called_nothing_or_buried_under_what_is_kept(self, audit, sign_in):
        rules = "".join(f"- Always test module{number}.\n" for number in range(21))
        audit({"CLAUDE.md": f"{rules}\n@docs/gone.md\n"})
        plan = Account.objects.get().plans.get()
        page, text = sign_in("lead", Role.ADMIN).get(plan.get_absolute_url()).text, report.as_markdown(plan)
        assert report.ONLY_BY_HAND in page
        assert "Show the 21 rules" in page
        assert text.index("## To edit by hand") < text.index("## Keep")


@pytest.mark.usefixtures("models")
class TestWithModels:
    def test_a_few_words_under_two_subjects_stay_under_both(self, audit):
        text = "".join(
            f"## {title}\n- Keep it readable.\n- Use {title}.\n" for title in ("Quality", "Review")
        )
        assert moves(audit({"CLAUDE.md": text})) == []

    @pytest.mark.parametrize("between", ["- Use tabs.\n", "## Rules\n- Use tabs.\n"])
    def test_a_copy_in_other_words_is_offered_and_never_joined(self, audit, between):
        plan = audit(
            {"CLAUDE.md": f"- Add a test for every bug fix.\n{between}- Every bug fix needs a test.\n"}
        )
        assert [(move, ticked) for move, _, ticked in moves(plan)] == [("merge", False)] * 2
        assert plan["items"][0]["after"] in ("Add a test for every bug fix.", "Every bug fix needs a test.")

    @pytest.mark.parametrize(
        "pair",
        [
            ("Check errors from all disk writes, even in cleanup.", "Always check errors, even in cleanup."),
            ("Work on Jira tasks", "Update Jira board as tasks complete"),
            ("Add replay tests from real recordings.", "Run replay tests from real recordings."),
            ("Don't use TypeScript enums.", "Don't use TypeScript const enums."),
            ("Never copy private fields to public records.", "Never copy public fields to private records."),
            ("Use strict TypeScript - no `any` types.", "Always declare object types."),
            ("Treat all warnings as errors.", "Make sure that builds pass without warnings."),
            ("Use `Outcome` for error handling.", "Use existing error types and handling."),
        ],
    )
    def test_rules_that_only_look_alike_neither_merge_nor_conflict(self, audit, pair):
        plan = audit({"CLAUDE.md": "## Rules\n- {}\n- {}\n".format(*pair)})
        assert (plan["audited"], moves(plan), conflicts(plan)) == (2, [], [])

    @pytest.mark.parametrize(
        "pair",
        [
            ("Never push directly to main.", "Push small fixes directly to main."),
            ("Never mock the database in tests; use a real one.", "Mock the database in tests."),
            ("Keep each image under 5MB.", "Keep each image under 10MB."),
            ("Use Tailwind for styling.", "Use CSS modules for styling, not Tailwind."),
        ],
    )
    def test_plain_opposites_conflict(self, audit, pair):
        plan = audit({"CLAUDE.md": "## Rules\n- {}\n- {}\n".format(*pair)})
        assert conflicts(plan) == ["CLAUDE.md:2", "CLAUDE.md:3"]

    def test_two_choices_for_one_occasion_conflict_and_two_facts_do_not(self, audit):
        facts = "## Commands\n- `make build` - Full build\n- `make build-fast` - Build without checks\n"
        plan = audit({"CLAUDE.md": f"- Use tabs for indentation.\n- Use spaces for indentation.\n{facts}"})
        assert (conflicts(plan), findings(plan)) == (["CLAUDE.md:1", "CLAUDE.md:2"], [])


@pytest.mark.usefixtures("models")
def test_an_invariant_in_a_file_needs_an_owner_that_its_readers_have(audit):
    skill = "---\nname: invoices\ndescription: Produces customer invoices.\n---\nFill in the template.\n"
    rules = "# Rules\n\n- Put the due date in red at the top of invoices.\n- Format code with ruff.\n"
    files = {"shop/.claude/skills/invoices/SKILL.md": skill, "shop/CLAUDE.md": rules, "blog/CLAUDE.md": rules}
    audit(files | {f"{name}/.git/HEAD": "" for name in ("shop", "blog")})
    account = Account.objects.get()

    def invariants():
        return [(each.place, each.owner) for each in account.preferences.filter(kind="invariant")]

    assert invariants() == [("shop/CLAUDE.md:3", "invoices")]
    classify(account, timezone.now(), unreported)
    assert invariants() == [("shop/CLAUDE.md:3", "invoices")]
