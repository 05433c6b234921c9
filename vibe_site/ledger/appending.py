"""Appending lines to the ledger. An entry that is already there is passed over by the database."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from datetime import datetime
from typing import Any

from django.db import connection
from django.db.models import Exists, Max, OuterRef

from vibe_site.ledger import models
from vibe_site.ledger.intake import Intake
from vibe_site.ledger.models import Agent, Entry, Problem, SessionLine, SkillRef, SourceFile
from vibe_site.ledger.readers.events import Event, parser_for
from vibe_site.ledger.readers.registry import line_reader_for
from vibe_site.ledger.readers.values import BadLine, Line, decode_line, shown

MODELS: dict[str, type[Entry]] = {
    "friction": models.Friction,
    "sessions": models.SessionLine,
    "wins": models.Win,
    "outcomes": models.Outcome,
    "calibrations": models.Calibration,
    "loads": models.Load,
    "activity": models.Activity,
}
SHARED_COLUMNS = ("at", "digest", "ref_id", "agent_id", "run_id", "file_id", "line", "self_test", "raw")
KNOWN_SCHEMAS = (None, 1, "1", "1.0")


class Appender:
    """Appends the lines of one file, a batch at a time. The caller owns the transaction."""

    def __init__(self, intake: Intake, file: SourceFile, *, trust_agent: bool = True) -> None:
        """Without `trust_agent`, a line that names another agent than the file's is skipped."""
        self.intake, self.file, self.trust_agent = intake, file, trust_agent
        self.refs: dict[str, int] = {}
        self.agents = {"": file.agent_id}
        self.schemas_reported: set[str] = set()

    def append(self, lines: Iterable[tuple[int | None, bytes]]) -> None:
        """Updates the file's counts, and leaves saving it to the caller."""
        rows: dict[str, list[tuple[Any, ...]]] = defaultdict(list)
        columns: dict[str, Sequence[str]] = {}
        for number, raw in lines:
            try:
                line = decode_line(raw)
                if not (parse := parser_for(line)):
                    self._store_other(line)
                    continue
                event = parse(line, self.file.plugin)
                rows[event.kind].append(self._row(event, number, raw))
            except BadLine as error:
                self.intake.skip(self.file, str(error), number)
                continue
            if event.kind not in columns:
                columns[event.kind] = (*SHARED_COLUMNS, *event.fields)
            if line.get("schema_version") not in KNOWN_SCHEMAS:
                self._report_schema(line["schema_version"], number)
        for kind, batch in rows.items():
            self._insert(kind, columns[kind], batch)

    def _row(self, event: Event, number: int | None, raw: bytes) -> tuple[Any, ...]:
        if event.ref not in self.refs:
            self.refs[event.ref] = SkillRef.named(event.ref).pk
        if event.agent not in self.agents:
            self.agents[event.agent] = self._agent(event.agent).pk
        if event.kind == "calibrations":
            event.fields["friction_at"] = _stored_time(event.fields["friction_at"])
        return (
            *(_stored_time(event.at), event.digest, self.refs[event.ref], self.agents[event.agent]),
            *(self.intake.run.pk, self.file.pk, number, event.self_test, raw.decode().strip("\ufeff \t\r\n")),
            *event.fields.values(),
        )

    def _agent(self, name: str) -> Agent:
        if not self.trust_agent and not self.file.agent.same_person().filter(name=name).exists():
            raise BadLine(f"reports as {shown(name)}, and you can only report as {self.file.agent}")
        return Agent.named(name)

    def _store_other(self, line: Line) -> None:
        if not (reader := line_reader_for(line)):
            raise BadLine("not a kind of entry that is known; it has none of the keys that tell")
        if reader.store(line, self.file):
            self.intake.count(reader.counted_as)
        else:
            self.intake.report.duplicates += 1
        self.file.entries += 1

    def _insert(self, kind: str, columns: Sequence[str], rows: list[tuple[Any, ...]]) -> None:
        newest = SessionLine.objects.aggregate(pk=Max("pk", default=0))["pk"] if kind == "sessions" else 0
        inserted = insert_new(MODELS[kind], columns, rows)
        if inserted:
            self.intake.count(kind, _sessions_begun_after(newest) if kind == "sessions" else inserted)
        if kind != "activity":
            self.file.entries += len(rows)
            self.intake.report.duplicates += len(rows) - inserted

    def _report_schema(self, version: object, number: int | None) -> None:
        if shown(version) not in self.schemas_reported:
            self.schemas_reported.add(shown(version))
            reason = f"unknown schema_version {shown(version)}; read as version 1"
            self.intake.warn(self.file, reason, number, Problem.Kind.UNKNOWN_SCHEMA)


def insert_new(model: type[Entry], columns: Sequence[str], rows: list[tuple[Any, ...]]) -> int:
    """In SQL, because `bulk_create` takes three times as long and does not say how many were new."""
    names = ", ".join(map(connection.ops.quote_name, columns))
    values = ", ".join(["%s"] * len(columns))
    with connection.cursor() as cursor:
        cursor.executemany(
            f"INSERT INTO {model._meta.db_table} ({names}) VALUES ({values}) ON CONFLICT DO NOTHING", rows
        )
        return int(cursor.rowcount)


def _stored_time(at: datetime) -> str:
    """As Django writes it to SQLite. PostgreSQL reads it in the connection's zone, which is UTC."""
    return str(at)[: -len("+00:00")]


def _sessions_begun_after(newest: int) -> int:
    same = SessionLine.objects.filter(ref=OuterRef("ref"), session_key=OuterRef("session_key"))
    new_lines = SessionLine.objects.filter(pk__gt=newest, session_key__isnull=False)
    return new_lines.exclude(Exists(same.filter(pk__lt=OuterRef("pk")))).count()
