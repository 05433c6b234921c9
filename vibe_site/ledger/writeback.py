"""The only module that writes to people's files: profiles and memory files, never a SKILL.md."""

import os
import shutil
from pathlib import Path
from uuid import uuid4

from django.conf import settings
from django.db import transaction

from vibe_site.database import exclusive
from vibe_site.ledger.documents import store_document
from vibe_site.ledger.intake import Intake
from vibe_site.ledger.merging import Moved, carry_over
from vibe_site.ledger.models import Decision, PendingWrite, Source, SourceFile
from vibe_site.ledger.readers.files import BadFile, is_skill, read_text
from vibe_site.ledger.readers.registry import document_reader_named
from vibe_site.refusal import Refusal


def request_write(
    decision: Decision, file: SourceFile, before: str | None, after: str | None
) -> PendingWrite:
    """Call this in the decision's transaction. None is no file.

    Where this host has the file, a change that no longer fits is refused at once, which rolls the decision
    back, and the write follows the commit. Elsewhere it waits for the next sync or `push`.
    """
    reader = document_reader_named(file.kind)
    if not (reader and reader.writable) or file.source.kind == Source.Kind.UPLOAD:
        raise Refusal(f"{file.path} was uploaded or is read-only, so it cannot be changed from here.")
    if file.source.is_on_this_host and not file.writes.filter(status=PendingWrite.Status.WAITING).exists():
        _changed_text(_path_within_source(file), before, after)
    transaction.on_commit(apply_waiting_writes)
    return PendingWrite.objects.create(decision=decision, file=file, before=before, after=after)


def apply_waiting_writes() -> None:
    waiting = PendingWrite.objects.filter(
        status=PendingWrite.Status.WAITING,
        file__source__kind=Source.Kind.PATH,
        file__source__host=settings.HOST_ID,
    )
    if not waiting.exists():
        return
    with exclusive(f"writeback-{settings.HOST_ID}"):
        for write in waiting.select_related("file__source"):
            try:
                text = write_change(_path_within_source(write.file), write.before, write.after)
            except Refusal as refusal:
                record_failure(write, str(refusal))
            else:
                record_success(write, text)


def record_success(write: PendingWrite, text: str | None) -> None:
    """`text` is what the file holds now, which its reader sees like any other change."""
    with transaction.atomic():
        write.status = PendingWrite.Status.WRITTEN
        write.save(update_fields=["status"])
        if reader := document_reader_named(write.file.kind):
            write.file.stamp = "" if text is None else "written"
            store_document(Intake(write.file.source), write.file, reader, text)


def record_failure(write: PendingWrite, error: str) -> None:
    write.status, write.error = PendingWrite.Status.FAILED, error
    write.save(update_fields=["status", "error"])


def write_change(path: Path, before: str | None, after: str | None) -> str | None:
    """Needs no database. Keeps every other byte and the file's mode, and returns the new text."""
    text = _changed_text(path, before, after)
    try:
        if text is None:
            path.unlink(missing_ok=True)
        else:
            _replace(path.resolve(), text.encode())
    except OSError as error:
        raise Refusal(f"{path} could not be written: {error.strerror}. It is unchanged.") from error
    return text


def _changed_text(path: Path, before: str | None, after: str | None) -> str | None:
    if is_skill(path) or is_skill(path.resolve()):
        raise Refusal(f"{path} is a skill, and skills are never written.")
    try:
        return carry_over(before, after, read_text(path) if path.exists() else None)
    except Moved as moved:
        raise Moved(f"{path} was left alone: {moved} since you saw it. Import it again.") from None
    except BadFile as error:
        raise Refusal(f"{path} was left alone: {error}.") from None


def _path_within_source(file: SourceFile) -> Path:
    path = Path(file.path)
    if not path.resolve().is_relative_to(file.source.path):
        raise Refusal(f"{path} leads out of {file.source.path}, so it was left alone.")
    return path


def _replace(path: Path, content: bytes) -> None:
    if path.exists() and not os.access(path, os.W_OK):
        raise PermissionError(0, "it is read-only")
    draft = path.with_name(f".{uuid4().hex}.draft")
    try:
        with draft.open("xb") as file:
            if path.exists():
                shutil.copymode(path, draft)
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
