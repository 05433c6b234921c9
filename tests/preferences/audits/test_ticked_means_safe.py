"""Moves that look safe and are not, in files that are read on the server and in files that are pushed."""

from pathlib import Path, PurePosixPath

import pytest
from django.utils import timezone

from preferences import planner
from preferences.audits import plans, report
from preferences.context.positions import passages_of, rule_ids
from preferences.context.workspace import Workspace
from preferences.files.formats import instructions
from preferences.models import Account
from preferences.planner import literal
from preferences.planner.copies import Copies
from preferences.planner.stories import without_provenance
from tests.preferences.builders import memory
from tests.preferences.planner.conftest import no_models  # noqa: F401 - a fixture
from vibe_site.client.masks import masked
from vibe_site.readers.registry import document_reader_named

LINT = "- Run the linter.\n"
pytestmark = pytest.mark.usefixtures("no_models")


def ticked_copies(text):
    """The lines that would go from a CLAUDE.md, as it is and as `push` sends it."""
    path, found = PurePosixPath("/shop/CLAUDE.md"), []
    for copy in (text, masked(document_reader_named(instructions.KIND), Path(path), text)):
        workspace = Workspace(path.parent, {path: copy})
        passages, ids = list(passages_of(workspace, "")), rule_ids(workspace)
        rules = [each for each in passages if each.id in ids]
        plan = planner.plan(rules, [], passages=[each for each in passages if each.id not in ids])
        found.append(
            [item.id for item in plan.items if item.ticked and item.merge_into not in (None, item.id)]
        )
    return found


@pytest.fixture(params=["ingest", "push"])
def ticked(request, folder, ingest, laptop):
    """By file, what the ticked moves remove or reword."""

    def run(files):
        for name, text in files.items():
            folder.write(name, text)
        laptop.push(folder) if request.param == "push" else ingest(folder, "--agent", "ana")
        plan = report.as_json(plans.run_audit(Account.objects.get(), "ana", timezone.now()))
        return {
            f"{item['file']}:{item['line']}": item["after"]
            for item in plan["items"]
            if item["ticked"] and item["merge_into"] != item["id"]
        }

    return run


@pytest.mark.parametrize(
    "text",
    [
        f"## Rules\n\nThese are for Go.\n\n{LINT}\nThese are for Rust.\n\n{LINT}",
        f"The API is in Go.\n\n{LINT}\nThe app is in Rust.\n\n{LINT}",
        f"<frontend>\n\n{LINT}\n</frontend>\n<backend>\n\n{LINT}\n</backend>\n",
        f"## Rules\nThese are for Go.\n### Style\n{LINT}## Rust\n{LINT}",
        f"## Rules\n{LINT}\nThe above is for Go.\n## Rust\n{LINT}",
        f"## Go\n## Rules\n{LINT}## Rust\n## Rules\n{LINT}",
        f"## For Claude\n{LINT}## For Gemini\n{LINT}",
        f"## Development\n{LINT}## Production\n{LINT}",
        "## Code style\n- Wrap at 72.\n## Commit messages\n- Wrap at 72.\n",
        "- Keep secrets in `.env`.\n- Never commit it.\n- Build into `dist`.\n- Never commit it.\n",
        f"## Release\n{LINT}- Bump the version.\n{LINT}- Tag the commit.\n",
        f"## Rules\n{LINT}- Except in Go.\n## Go\n{LINT}",
        f"## Rules\n{LINT}## Go\n- Use tabs.\n{LINT}- If that fails, ask Ed.\n",
        f"## Rules\n> {LINT}## Go\n{LINT}",
        "## Rules\n- Never edit `lock`.\n## Go\nUse tabs.\nNever edit `lock`.\nA tool writes the file.\n",
        f"## Rules\n{LINT}## Go\nNever:\n- Guess.\n\nRun the linter.\n\n- Use tabs.\n",
    ],
)
def test_a_copy_whose_surroundings_may_matter_is_not_ticked(text):
    assert ticked_copies(text) == [[], []]


@pytest.mark.parametrize(
    "rule",
    [
        "Unless requested in the task description: do not add tests.",
        "If asked during the code review: always explain the design.",
        "Changes requested in the code review: always use a new commit.",
        "Dana decided in the billing service that amounts must be integers.",
        "Dana insisted, after a schema change, that the docs must be rebuilt.",
        "Use integer cents (decided on Monday in the billing service).",
        "Dana said on Monday at the review: never deploy without asking me.",
    ],
)
def test_a_condition_or_a_place_is_not_cut_as_provenance(rule):
    assert without_provenance(rule) is None


@pytest.mark.parametrize(
    ("rule", "left"),
    [
        ("Dana said on Monday at the review: never be rude.", "Never be rude."),
        ("Dana asked on Monday at the review that names shall be short.", "Names shall be short."),
        ("Dana asked on Monday at the retro that we always be brief.", "We must always be brief."),
        ("npm must not be used (decided by Dana on Monday).", "npm must not be used."),
    ],
)
def test_what_is_left_of_a_cut_is_not_garbled(rule, left):
    assert without_provenance(rule) == left


def test_a_plain_copy_is_ticked():
    text = f"# Shop\n\nThe shop is small.\n\n## Rules\n{LINT}- Use tabs.\n{LINT}## Go\n{LINT}- Use vet.\n"
    assert ticked_copies(text) == [["CLAUDE.md:8", "CLAUDE.md:10"]] * 2


@pytest.mark.parametrize("other", [".claude/rules/style.md", ".claude/CLAUDE.md"])
def test_a_rule_never_leaves_the_file_that_other_agents_are_sent_to(ticked, other):
    files = {"AGENTS.md": "Always read CLAUDE.md first.\n", "CLAUDE.md": LINT, other: LINT}
    assert "CLAUDE.md:1" not in ticked(files)


def test_a_rule_stays_in_a_file_that_another_agent_reads_through_a_link(ticked, folder):
    folder.write(".claude/rules/style.md", LINT)
    (folder.path / "AGENTS.md").symlink_to(".claude/rules/style.md")
    assert ".claude/rules/style.md:1" not in ticked({"CLAUDE.md": LINT})


@pytest.mark.parametrize("listed", ["a", "b"])
def test_of_two_memories_the_one_that_the_index_lists_stays(ticked, listed):
    files = {
        "MEMORY.md": f"- [Tabs]({listed}.md)\n",
        "a.md": memory("Use tabs."),
        "b.md": memory("Use tabs."),
    }
    assert [place[0] for place in ticked(files)] == list({"a", "b"} - {listed})


def test_a_file_and_a_link_to_it_do_not_repeat_each_other(ticked, folder):
    folder.write(".claude/rules/style.md", LINT)
    (folder.path / "CLAUDE.md").symlink_to(".claude/rules/style.md")
    assert ticked({}) == {}


@pytest.mark.parametrize(
    ("other", "is_offered"),
    [("Every bug fix needs a test.", True), ("Add a test for every security fix.", False)],
)
def test_a_copy_may_differ_only_in_its_verbs_however_sure_the_model_is(other, is_offered):
    class Credulous:
        def narrows(self, titles):
            return [False] * len(titles)

        def inferences(self, pairs):
            return [{"entailment": 1.0}] * len(pairs)

    path = PurePosixPath("/shop/CLAUDE.md")
    text = f"- Add a test for every bug fix.\n- {other}\n"
    rules = list(passages_of(Workspace(path.parent, {path: text}), ""))
    findings = literal.find(rules)
    Copies(rules, [], Credulous()).add_merges([tuple(rules)], findings)
    assert bool(findings.merges) == is_offered


@pytest.mark.parametrize("ending", ["", "\n---\n\n## Notes\n\n- Use tabs.\n"])
def test_no_heading_is_left_bare(ending):
    both = f"{LINT}- Sign each commit.\n"
    for going in ticked_copies(f"## Rules\n\n{both}- Use uv.\n\n## General\n\n{both}{ending}"):
        assert not {"CLAUDE.md:9", "CLAUDE.md:10"} <= set(going)
