"""Values that differ between two instruction files, which are found with no model."""

import pytest

from preferences import planner
from preferences.context.disk import read_workspace
from preferences.context.positions import passages_of

pytestmark = pytest.mark.usefixtures("no_models")


@pytest.fixture
def clashes(folder):
    def find(files):
        for name, text in files.items():
            folder.write(name, f"{text}\n")
        plan = planner.plan(list(passages_of(read_workspace(folder.path)[0], "")), [])
        return [each for each in plan.findings if each.kind in ("conflict", "drift")]

    return find


@pytest.mark.parametrize(
    ("first", "second", "reason"),
    [
        ("The site is built with Next.js 14.", "- **Framework**: Next.js 16", "Next.js differs: 14, 16."),
        ("Python 3.10+ is required.", "- Language: Python 3.12+", "Python differs: 3.10+, 3.12+."),
        ("Always use pnpm, not npm.", "Start it with `npm run dev`.", "manager differs: npm, pnpm."),
        ("- Line length: 88", "Keep lines under 120 characters.", "length differs: 120, 88."),
        ("Indent with tabs.", "- Style: 2-space indentation", "indentation differs: spaces, tabs."),
        ("- Database: SQLite", "| A | B |\n|-|-|\n| Database | PostgreSQL |", "postgres, sqlite."),
        ("The dev server is at localhost:3000.", "Dev server: port 5173", "server differs: 3000, 5173."),
        (
            "The billing schema has 16 tables for invoices.",
            "Invoices live in the billing schema (19 tables).",
            "One says 16 tables where another says 19.",
        ),
        ("- Auth: none. No Prisma, no sessions.", "Query through Prisma.", "Prisma is ruled out in one"),
        ("Never use `ship.sh`.", "To release, run `ship.sh`.", "`ship.sh` is ruled out in one"),
        (
            "Store task files in `todo/` at the root.",
            "Store task files in `.todo/` at the root.",
            "One says `.todo/` where another says `todo/`.",
        ),
    ],
)
def test_a_finding_says_what_differs(clashes, first, second, reason):
    [found] = clashes({"CLAUDE.md": first, "AGENTS.md": second})
    assert found.kind == "drift"
    assert reason in found.message


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ("- Language: Python 3.10+", "- Runtime: Python 3.12"),
        ("- Language: Python 3", "- Runtime: Python 3.12"),
        ("- Framework: React 19", "We upgraded from React 18."),
        ("- Framework: React 19", "## History\n- Framework: React 18, Redux"),
        ("- Framework: Vue 2.7, not Vue 3", "- Framework: Vue 2"),
        ("- Runtime: Node 22", "On Node 18 the build fails."),
        ("## Frontend\nDeployed on Netlify.", "## Backend\nDeployed on Railway."),
        ("## Production\n- Database: Postgres", "## Local\n- Database: SQLite"),
        ("- Database: Postgres or SQLite", "- Database: SQLite"),
        ("Always use pnpm.", "Install the tool with `npm i -g kit`."),
        ("`a/` holds 16 files of game state code.", "`b/` holds 8 files of game state code."),
        ("Never use `print` for errors.", "Use `print` in scripts."),
        ("Check every change with `make test`.", "Check every change with `make test -j4`."),
        ("Store task files in `src/todo/`.", "Store task files in `todo/`."),
        ("- Language: Go 1.26", "Prefer the `slices` package (Go 1.21+).\n\nUse `min` (Go 1.20+)."),
        ("- Language: Go 1.26", "See [Go 1.25 Notes](https://example.com)."),
        ("- Language: Python 3.11+", "- Runtime: Python 3.10–3.13"),
        ("Always use pnpm.", "The servers use Bun for a quick start."),
        ("- Minimum: iOS 13.0", "The widget is iOS 15+."),
        ("An edit turns a task into `manual`.", "An edit turns a task into `source='manual'`."),
        ("| App | Notes |\n|---|---|\n| Kiosk | Canvas, no Prisma |", "Query through Prisma."),
        ("`packages/core` is plain code, no React.", "We build the site with React."),
        ("See guide.md:40", "See guide.md:90"),
        ("Do not use `query`, `save` or `run` for private work.", "Use `query` to declare public work."),
        (
            "Full build: `make all` takes 3 minutes, never cancel.",
            "Full build: `make it` takes 2 minutes, never cancel.",
        ),
    ],
)
def test_what_can_both_hold_is_not_reported(clashes, first, second):
    assert clashes({"CLAUDE.md": first, "AGENTS.md": second}) == []


@pytest.mark.parametrize("other", ["tools/CLAUDE.md", "CLAUDE.local.md"])
def test_a_nested_or_personal_file_may_override_a_value(clashes, other):
    assert clashes({"CLAUDE.md": "- Runtime: Node 22", other: "We build with Node 18."}) == []


def test_all_places_of_one_conflict_make_one_finding(clashes):
    rules = {".claude/rules/a.md": "We build with Node 18.", ".claude/rules/b.md": "- Tools: Node 18, git"}
    [found] = clashes({"CLAUDE.md": "- Runtime: Node 22", **rules})
    assert (found.kind, found.message) == ("conflict", "The version of Node differs: 18, 22.")
    assert [quote.file for quote in found.quotes] == [*rules, "CLAUDE.md"]


def test_rule_files_from_one_template_do_not_conflict(clashes):
    line = "Extends `shared/{}.md` with rules for this project."
    assert clashes({f".claude/rules/{name}.md": line.format(name) for name in ("style", "tests")}) == []
