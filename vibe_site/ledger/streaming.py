"""Streaming logs into the ledger, each from where the last import stopped.

Entries and the positions after them are one transaction, so a kill loses and doubles nothing. Teams have
thousands of small logs, so a transaction spans files.
"""

from pathlib import Path

from vibe_site import limits
from vibe_site.database import sole_writer
from vibe_site.ledger.appending import Appender
from vibe_site.ledger.models import Problem, SourceFile
from vibe_site.ledger.readers import logs
from vibe_site.ledger.readers.files import stamp_of, storable
from vibe_site.progress import Progress

UNFINISHED = "the last line is incomplete; it will be read once it is finished"
TRANSACTION_BYTES = 8 * limits.MB
# Other lines are stored one by one, and other writers should not wait long for them.
TRANSACTION_OTHER_LINES = 500
STATE = ("kind", "plugin", "stamp", "offset", "checksum", "lines", "entries", "skipped")
ROW = ("source_id", "agent_id", "host", "path", *STATE)


class LogStream:
    def __init__(self, appender: Appender, progress: Progress, total: int) -> None:
        self.appender, self.intake, self.progress = appender, appender.intake, progress
        self.done, self.committed, self.total = 0, 0, total
        self.moved: set[SourceFile] = set()
        self.troubled = set(Problem.objects.values_list("file", flat=True))

    def read(self, path: Path, file: SourceFile) -> None:
        stamp = stamp_of(path)
        file.kind, file.plugin = "log", storable(Path(logs.plugin_of(path))).strip(".")
        for batch in logs.read_batches(path, self._starting_point(path, file)):
            self.appender.read(file, batch.lines)
            self.done += batch.end.offset - file.offset
            file.offset, file.lines, file.checksum = batch.end.offset, batch.end.lines, batch.end.checksum
            file.stamp = stamp if batch.is_last else ""
            self.moved.add(file)
            if batch.unfinished_line:
                self.intake.warn(file, UNFINISHED, batch.unfinished_line)
            if self._is_full():
                self.commit()
            self.progress("Reading logs", self.done, self.total)

    def commit(self) -> None:
        with sole_writer():
            self.appender.store()
            # An upsert, because `bulk_update` is several times slower.
            rows = [SourceFile(**{name: getattr(file, name) for name in ROW}) for file in self.moved]
            SourceFile.objects.bulk_create(
                rows, update_conflicts=True, update_fields=STATE, unique_fields=["host", "path"]
            )
        self.moved.clear()
        self.committed = self.done

    def _starting_point(self, path: Path, file: SourceFile) -> logs.Position:
        position = logs.Position(file.offset, file.lines, file.checksum)
        if position.offset and logs.can_resume(path, position):
            if file.pk in self.troubled:
                file.problems.filter(reason=UNFINISHED).delete()
            self.intake.report.duplicates += file.entries
            self.done += file.offset
            return position
        if position.offset or file.pk in self.troubled:
            self.intake.start_over(file)
        return logs.Position()

    def _is_full(self) -> bool:
        return (
            self.done - self.committed > TRANSACTION_BYTES
            or len(self.appender.other_lines) > TRANSACTION_OTHER_LINES
        )
