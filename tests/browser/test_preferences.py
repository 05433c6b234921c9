from playwright.sync_api import expect

from tests.browser.steps import assert_accessible, join

RULES = """\
# Shop

## Style

- Use two spaces for indentation.
- Never commit secrets.
- Use two spaces for indentation.
- Never commit secrets.
"""


def test_an_audit_is_planned_by_the_worker_reviewed_confirmed_and_undone(install, folder, page):
    """Exact repeats are merged with or without the models, so this holds on a machine that has none."""
    path = folder.write("CLAUDE.md", RULES)
    install.run("ingest", folder, "--account", "shop")
    join(page, install.serve(env=install.env | {"HF_HUB_OFFLINE": "1"}).link)
    page.get_by_role("link", name="Preferences").click()
    page.get_by_role("link", name="shop").click()
    assert_accessible(page)
    page.get_by_role("button", name="Run audit").click()
    expect(page.locator("#plan-summary")).to_contain_text("2 merged")

    spaces, secrets = (
        page.locator("#merge li", has_text=words) for words in ("two spaces", "commit secrets")
    )
    spaces.get_by_role("checkbox").uncheck()
    expect(page.locator("#plan-summary")).to_contain_text("1 merged")
    secrets.get_by_text("Edit", exact=True).click()
    secrets.get_by_role("textbox").fill("Never commit secrets or keys.")
    page.keyboard.press("Tab")
    expect(page.locator("#plan-effects")).to_contain_text("+- Never commit secrets or keys.")
    assert_accessible(page)
    assert path.read_text() == RULES

    page.get_by_role("button", name="Confirm").click()
    expect(page.get_by_text("The plan is applied.")).to_be_visible()
    assert path.read_text().splitlines()[4:] == [
        "- Use two spaces for indentation.",
        "- Never commit secrets or keys.",
        "- Use two spaces for indentation.",
    ]
    page.get_by_role("button", name="Undo").click()
    expect(page.get_by_text("Undone: Audit")).to_be_visible()
    assert path.read_text() == RULES
