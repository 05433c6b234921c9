"""The paths and options that `ingest`, `serve` and `worker` all take."""

from argparse import ArgumentParser
from typing import Any

from vibe_site.ledger.models import Source
from vibe_site.ledger.sources import existing_path, source_for_path


def add_source_arguments(parser: ArgumentParser, nargs: str) -> None:
    parser.add_argument("paths", nargs=nargs, metavar="PATH", help="a file or a folder")
    whose = parser.add_mutually_exclusive_group()
    whose.add_argument("--agent", default="", help="whose logs these are (default: your user name)")
    whose.add_argument("--agent-from-folder", action="store_true", help="each first-level folder is an agent")
    parser.add_argument("--account", default="", help="whose preferences these are (default: the agent's)")


def sources_from(options: dict[str, Any]) -> list[Source]:
    paths = dict.fromkeys([existing_path(path) for path in options["paths"]])
    return [
        source_for_path(
            path, options["agent"], agent_from_folder=options["agent_from_folder"], account=options["account"]
        )
        for path in paths
    ]
