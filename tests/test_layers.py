"""Imports run one way, as docs/code-map.md draws them."""

import ast
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
APPS = ("decay", "evolve", "preferences")
ABOVE_THE_APPS = ("vibe_site.connect", "vibe_site.demo", "vibe_site.overview", "vibe_site.urls")
FORBIDDEN = {
    "vibe_site/language": ("django", *APPS, "vibe_site"),
    "vibe_site/ledger": (*APPS, *ABOVE_THE_APPS),
    **dict.fromkeys(APPS, (*APPS, *ABOVE_THE_APPS)),
    **dict.fromkeys(("decay/rules", "evolve/rules", "preferences/planner"), ("django",)),
}


def imports_of(path):
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield from (f"{node.module}.{alias.name}" for alias in node.names)


@pytest.mark.parametrize("package", FORBIDDEN)
def test_a_package_imports_nothing_from_above_or_beside_it(package):
    paths = list((ROOT / package).rglob("*.py"))
    crossings = [
        (path.name, name)
        for path in paths
        for name in imports_of(path)
        if name.startswith(FORBIDDEN[package]) and not name.startswith(package.replace("/", "."))
    ]
    assert paths
    assert crossings == []
