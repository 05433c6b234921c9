from pathlib import Path, PurePosixPath

import pytest
from hypothesis import given
from hypothesis import strategies as st

from preferences.files.formats import instructions
from vibe_site.refusal import Refusal

PATH = PurePosixPath("/code/shop/CLAUDE.md")
FILE = """\
# Shop

This project is a storefront for a bakery.

## Layout

- `src/` - the application
- Postgres 16
- Put migrations beside their app

## Style

- Two spaces
- Use strict types, except in scripts
  that run once.
  > WHY: fewer surprises.

Never:
1. Push to main

```sh
# - Always run this
export SECRET=1
```

| Always | Never |
|---|---|
| a | b |

<!--
- Use the old API.
-->

When a test fails, read its output first.
"""


def rules(text, path=PATH):
    return [entry for entry in instructions.read(path, text) if entry.states_rule]


@pytest.mark.parametrize("text", [FILE, "\ufeff" + FILE.replace("\n", "\r\n"), FILE.rstrip()])
def test_rules_are_found_with_their_scope_and_descriptions_are_not(text):
    assert [(rule.scope, rule.value) for rule in rules(text)] == [
        ("Layout", "Put migrations beside their app"),
        ("Style", "Two spaces"),
        ("Style", "Use strict types, except in scripts that run once.\n> WHY: fewer surprises."),
        ("Style › Never", "Push to main"),
        ("Style", "When a test fails, read its output first."),
    ]


@pytest.mark.parametrize(
    "text", ["• Use tabs.\n-\xa0Be brief.\n", "Use tabs.\nBe brief.\n", "> Use tabs.\n>\n> Be brief."]
)
def test_lists_that_are_not_markdown_lists(text):
    assert [rule.value for rule in rules(text)] == ["Use tabs.", "Be brief."]


@pytest.mark.parametrize(
    ("heading", "line", "is_rule"),
    [
        ("Features", "- Export to CSV", False),
        ("Overview", "A till that never sleeps.", False),
        ("Commands", "- `make test` - Run the tests", False),
        ("Commands", "- Always run `make lint` first", True),
        ("Conventions", "Antworte auf Deutsch.", True),
        ("Conventions", "- [Style guide](docs/style.md)", False),
        ("Notes", "The worker talks to Redis.", False),
        ("Notes", "She said on Monday that titles must stay under 50 characters.", True),
    ],
)
def test_the_heading_sets_the_bar(heading, line, is_rule):
    assert bool(rules(f"## {heading}\n\n{line}\n")) == is_rule


def test_a_rule_file_has_its_project_and_unquoted_globs_as_scope():
    path = PurePosixPath("/code/shop/.cursor/rules/types.mdc")
    [rule] = rules("---\nglobs: *.ts\n---\n## Types\n- Never use `any`.\n", path)
    assert (rule.project, rule.scope, rule.line) == ("/code/shop", "*.ts › Types", 5)


@pytest.mark.parametrize(
    ("path", "claimed"),
    [
        ("/a/.claude/rules/api/errors.md", True),
        ("/a/AGENTS.md", True),
        ("/a/rules/errors.md", False),
        ("/a/plugins/cache/market/kit/1.0/CLAUDE.md", False),
    ],
)
def test_which_files_hold_instructions(path, claimed):
    assert instructions.claims(Path(path)) == claimed


def test_push_keeps_all_but_the_rules_on_the_laptop():
    private = instructions.private_lines(Path(PATH), FILE)
    sent = "\n".join("***" if number in private else line for number, line in enumerate(FILE.split("\n"), 1))
    assert rules(sent) == rules(FILE)
    assert not any(secret in sent for secret in ("bakery", "SECRET", "Postgres", "old API", "| a"))


@pytest.mark.parametrize(
    ("before", "values", "after"),
    [
        ("\ufeff* Use a\r\n* Use b", {1: "Use c"}, "\ufeff* Use c\r\n* Use b"),
        ("- Use a\n- Use b", {2: None}, "- Use a"),
        ("# T\n\nUse a.\n\nUse b.\n", {3: None}, "# T\n\nUse b.\n"),
        ("- Use a\n  - Use b\n- Use c\n", {1: None, 2: "Use d"}, "- Use d\n- Use c\n"),
        ("Steps:\n1. Use a\n2. Use b\n", {2: None}, "Steps:\n2. Use b\n"),
        ("- [x] Use a\n  > WHY: b\n", {1: "Use c\n> WHY: d"}, "- [x] Use c\n  > WHY: d\n"),
        ("- Use one\n  or two\n", {1: f"Use {'a' * 64} or two"}, f"- Use {'a' * 64}\n  or two\n"),
    ],
)
def test_a_rewrite_touches_only_the_rule(before, values, after):
    assert instructions.rewrite(before, values) == after


@pytest.mark.parametrize("value", ["# A heading", "```", "- a list", "<!-- hidden"])
def test_text_that_would_break_the_file_is_refused(value):
    with pytest.raises(Refusal, match="one rule"):
        instructions.rewrite("Use a.\n\nUse b.\n", {1: value})


PIECES = [
    "- Use a",
    "  - Never b",
    "1. Run c",
    "Use d.",
    "> Keep e",
    "",
    "## F",
    "```",
    "  more",
    "G:",
    "-",
    "\t",
    "<!--",
]


@given(st.lists(st.sampled_from(PIECES), max_size=12), st.sampled_from(["\n", "\r\n"]))
def test_rewording_one_rule_leaves_the_lines_around_it(lines, newline):
    text = newline.join(lines)
    for rule in rules(text):
        rewritten = instructions.rewrite(text, {rule.line: "Use z."}).split(newline)
        assert rewritten[: rule.line - 1] == lines[: rule.line - 1]
        assert rewritten[rule.line - 1].endswith("Use z.")
        assert rewritten[rule.line :] == lines[len(lines) - len(rewritten) + rule.line :]


@pytest.mark.parametrize(
    ("name", "is_read"),
    [
        ("shop/docs/guide/agents.md", False),
        ("shop/docs/AGENTS.md", True),
        ("shop/docs/claude.md", True),
        ("shop/.claude/rules/docs/agents.md", True),
        ("shop/api/agents.md", True),
        ("without-git/claude.md", True),
    ],
)
def test_a_manuals_page_is_no_instruction_file_unless_a_link_leads_to_it(folder, name, is_read):
    folder.write("docs/shop/.git/HEAD", "")
    (folder.path / "docs/shop/CLAUDE.md").symlink_to("docs/claude.md")
    assert instructions.claims(folder.write(f"docs/{name}", "- Use tabs.\n")) == is_read
