"""Where `push` stopped. Losing this costs one full push, since the server adds nothing twice."""

import hashlib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from pathlib import Path

import orjson
from django.conf import settings
from filelock import FileLock, Timeout

from vibe_site.connect.laptop.server import Server
from vibe_site.connect.packing import Sent
from vibe_site.refusal import Refusal


@dataclass
class Bookmark:
    path: Path
    sent: Sent = field(default_factory=dict)

    def advance(self, sent: Sent) -> None:
        self.sent |= sent
        draft = self.path.with_suffix(".draft")
        try:
            draft.write_bytes(orjson.dumps(self.sent))
            draft.replace(self.path)
        except OSError as error:
            raise Refusal(f"Cannot note what was sent in {self.path}: {error.strerror}.") from error


@contextmanager
def bookmark_for(server: Server) -> Iterator[Bookmark]:
    """One for each token, since another token may be another person's, or a new install's."""
    name = hashlib.sha256(f"{server.url} {server.token}".encode(errors="replace")).hexdigest()[:16]
    bookmark = Bookmark(settings.DATA_DIR / f"push-{name}.json")
    try:
        with FileLock(settings.DATA_DIR / "push.lock", timeout=60):
            with suppress(FileNotFoundError, orjson.JSONDecodeError):
                bookmark.sent = orjson.loads(bookmark.path.read_bytes())
            yield bookmark
    except Timeout:
        raise Refusal("Another push is running on this machine. Try again when it has finished.") from None
