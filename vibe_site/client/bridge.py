"""The API as MCP tools. Their docstrings are what an agent is told."""

import json
from functools import partial
from itertools import accumulate
from typing import TYPE_CHECKING, Any, Literal
from urllib.parse import quote
from uuid import uuid4

from vibe_site.client.mcp_protocol import Tool, ToolServer
from vibe_site.client.server import Server

if TYPE_CHECKING:
    from mcp.server.mcpserver import MCPServer

INSTRUCTIONS = (
    "This server has your team's skills and your user's preferences. Call `recall` before a task that a "
    "skill may cover, and `report_outcome` after using one. A result whose status is `waiting` needs your "
    "user's yes: give them its `confirm_at` address."
)
READING = (
    "recall",
    "skill_tree",
    "smoke_test",
    "check_decay",
    "profile-read",
    "audit_rules",
    "audit_result",
    "drafts_wanted",
    "draft_evidence",
)
CHANGING = ("report_outcome", "stamp", "profile-update", "profile-delete", "propose_audit", "submit_draft")
DESTRUCTIVE = ("profile-update", "profile-delete")
PAGE_CHARACTERS = 20_000
Answer = dict[str, Any]
in_address = partial(quote, safe="")


class Tools:
    def __init__(self, server: Server) -> None:
        self.server = server

    def recall(self, query: str) -> Answer:
        """Find the team's skills for a task, best first.

        A skill with a `refresh_prompt` needs review, so check its steps against the code as you go.
        Its `findings` are lines that name something that is gone: do not follow those.
        """
        return self._call("GET", "recall", q=query)

    def skill_tree(
        self, skill: str = "", plugin: str = "", limit: int = 200, broken: bool = False, offset: int = 0
    ) -> Answer:
        """List skills with strength, freshness and next action. With `skill`, get that one and its text.

        Strength is how much people say that a skill helps, and freshness how lately it was confirmed.
        With `broken`, list the lines of skills and instruction files that name something that is gone.
        A list comes in pages: pass its `next_offset` as `offset` until that is null.
        """
        if skill:
            return self._call("GET", f"skills/{in_address(skill)}")
        if broken:
            return self._page("findings", limit, offset)
        return self._page("skills", limit, offset, **({"plugin": plugin} if plugin else {}))

    def smoke_test(self, skill: str) -> Answer:
        """Check a skill's structure, references, conciseness and freshness."""
        return self._call("GET", f"smoke/{in_address(skill)}")

    def report_outcome(self, skill: str, helped: bool, note: str = "", id: str = "") -> Answer:
        """Say whether a skill that you used helped. If it did not, say in `note` what was missing."""
        report = {"skill": skill, "helped": helped, "note": note, "id": id or uuid4().hex}
        return self._call("POST", "outcomes", report)

    def check_decay(self) -> Answer:
        """Get the one profile field that is due to be confirmed, or null. Ask its `question` in passing."""
        return self._call("GET", "profile/check")

    def stamp(self, field: str, value: str | None = None) -> Answer:
        """Pass on your user's answer about a profile field. Give `value` only if it has changed."""
        return self._call("POST", "profile/stamp", {"field": field, "value": value})

    def profile_read(self, account: str = "", detail: bool = False) -> Answer:
        """Read your user's active preferences, by confidence. If `truncated`, there are more."""
        return self._call("GET", "preferences", account=account, detail=detail)

    def profile_update(
        self,
        id: str,
        value: str | None = None,
        mode: Literal["update", "merge"] | None = None,
        mergeSourceIds: list[str] | None = None,  # noqa: N803 - the name that agents know
        account: str = "",
    ) -> Answer:
        """Reword a preference, or with the mode `merge` fold those in `mergeSourceIds` into it."""
        update = {"value": value, "mode": mode, "mergeSourceIds": mergeSourceIds or []}
        return self._call("PATCH", f"preferences/{in_address(id)}", update, account=account)

    def profile_delete(self, id: str, account: str = "") -> Answer:
        """Retire a preference, so that agents are no longer given it. Your user can bring it back."""
        return self._call("DELETE", f"preferences/{in_address(id)}", account=account)

    def _page(self, route: str, limit: int, offset: int, **query: Any) -> Answer:
        """Ends early where its rows are long: an agent cuts a long result off without a word."""
        answer = self._call("GET", route, limit=limit, offset=offset, **query)
        sizes = accumulate(len(json.dumps(row)) for row in answer[route])
        rows = answer[route][: max(1, sum(size <= PAGE_CHARACTERS for size in sizes))]
        end = offset + len(rows)
        return answer | {route: rows, "next_offset": end if rows and end < answer["total"] else None}

    def audit_rules(self, account: str = "", offset: int = 0) -> Answer:
        """Get your user's rules, with instructions for auditing them. Read on from `next_offset` if set."""
        return self._call("GET", "audit", account=account, offset=offset)

    def propose_audit(
        self,
        moves: list[dict[str, Any]] | None = None,
        account: str = "",
        findings: list[dict[str, Any]] | None = None,
    ) -> Answer:
        """Propose the moves and findings that `audit_rules` describes, all at once. Your user decides."""
        # An older server knows no findings, and refuses the key.
        proposed = {"moves": moves or []} | ({"findings": findings} if findings else {})
        return self._call("POST", "audit", proposed, account=account)

    def audit_result(self, plan: int, account: str = "") -> Answer:
        """See which of the moves that you proposed were left out, and why. Ask again while `checking`."""
        return self._call("GET", f"audit/{plan}", account=account)

    def drafts_wanted(self) -> Answer:
        """List the ways in which a skill keeps going wrong (patterns) that have no written change yet."""
        return self._call("GET", "drafts")

    def draft_evidence(self, skill: str, friction_type: str) -> Answer:
        """For a pattern from `drafts_wanted`, get its entries, the skill's numbered lines and the rules."""
        return self._call("GET", "drafts/evidence", skill=skill, friction_type=friction_type)

    def submit_draft(
        self,
        skill: str,
        friction_type: str,
        text_hash: str,
        after_line: int,
        lines: list[str],
        remove: int = 0,
        justification: str = "",
        entries: list[int] | None = None,
    ) -> Answer:
        """Send a reviewer an edit: after `after_line`, `remove` that many lines and put `lines` there.

        Give the ids of `entries` if it answers only some. It changes no file.
        """
        pattern = {"skill": skill, "friction_type": friction_type, "entries": entries or []}
        edit = {"text_hash": text_hash, "after_line": after_line, "remove": remove, "lines": lines}
        return self._call("POST", "drafts", pattern | edit | {"justification": justification})

    def _call(self, method: str, route: str, body: object = None, **query: Any) -> Answer:
        return dict(self.server.call(method, route, body, **query))


def tool_server(server: Server) -> ToolServer:
    functions = Tools(server)
    tools = [
        Tool(name, getattr(functions, name.replace("-", "_")), name in READING, name in DESTRUCTIVE)
        for name in (*READING, *CHANGING)
    ]
    return ToolServer("vibe-site", INSTRUCTIONS, tools)


def bridge(server: Server) -> "MCPServer":
    """The same tools for a program that embeds the SDK's server. It needs the `mcp` extra."""
    from vibe_site.moved.sdk_server import as_sdk_server

    return as_sdk_server(tool_server(server))
