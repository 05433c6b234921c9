import re
import sys

import pytest
from django.core.management import CommandError
from django.test import Client

from vibe_site.connect.models import Token
from vibe_site.ledger.models import Decision


def status_with(secret):
    return Client().get("/api/v1/skills", headers={"Authorization": f"Bearer {secret}"}).status_code


def make(client, **fields):
    return re.search(r'id="secret">(\w+)<', client.post("/connect/", fields).text)[1]


def test_the_command_prints_only_a_token_and_stores_only_its_hash(command):
    secret = command("token", "create", " Ana ").removesuffix("\n")
    assert status_with(secret) == 200
    assert Token.objects.get().agent.name == "ana"
    assert secret not in str([*Token.objects.values(), *Decision.objects.values()])


def test_revoking_stops_all_of_one_agents_tokens(command):
    secrets = [command("token", "create", name).strip() for name in ("ana", "ana", "ben")]
    assert command("token", "revoke", "Ana") == "Revoked 2 tokens of ana.\n"
    assert [*map(status_with, secrets)] == [401, 401, 200]
    with pytest.raises(CommandError, match="ana has no token"):
        command("token", "revoke", "ana")


def test_the_page_shows_a_token_once_in_the_lines_to_run(viewer):
    response = viewer.post("/connect/", {"label": "Laptop"})
    secret = re.search(r'id="secret">(\w+)<', response.text)[1]
    assert f"--env VIBE_SERVER=http://testserver --env VIBE_TOKEN={secret} -- vibe-site mcp" in response.text
    assert "no-store" in response["Cache-Control"]
    assert secret not in viewer.get("/connect/").text
    viewer.post(f"/connect/tokens/{Token.objects.get().pk}/revoke/")
    assert status_with(secret) == 401


@pytest.mark.parametrize("fields", [{"push_skills": "on"}, {"agent": "ben"}])
def test_only_an_admin_grants_the_scope_or_makes_anothers_token(reviewer, admin, fields):
    assert reviewer.post("/connect/", fields).status_code == 403
    make(admin, **fields)
    token = Token.objects.get()
    assert (token.push_skills, token.agent.name) == ("push_skills" in fields, fields.get("agent", "admin"))


def test_anothers_token_is_neither_listed_nor_revoked(viewer, reviewer, admin):
    secret = make(viewer, label="Old desktop")
    revoke = f"/connect/tokens/{Token.objects.get().pk}/revoke/"
    assert "Old desktop" not in reviewer.get("/connect/").text
    assert (reviewer.post(revoke).status_code, status_with(secret)) == (403, 200)
    assert (admin.post(revoke).status_code, status_with(secret)) == (302, 401)


def test_a_token_stops_with_its_owners_sign_in(viewer):
    secret = make(viewer)
    viewer.member.user.is_active = False
    viewer.member.user.save()
    assert status_with(secret) == 401


def test_mcp_without_its_sdk_says_how_to_get_it(command, monkeypatch):
    monkeypatch.setitem(sys.modules, "mcp", None)
    with pytest.raises(CommandError, match=r"needs the MCP SDK.*\[mcp\]"):
        command("mcp")
