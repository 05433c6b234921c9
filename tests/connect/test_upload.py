import io
import json
from zipfile import ZipFile

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from preferences.models import Preference
from tests.builders import friction, outcome
from tests.connect.sessions import ClaudeSession
from vibe_site.connect.models import Upload, WaitingBatch
from vibe_site.ledger.models import Friction, JobRun, Load, Outcome, Skill, SourceFile

SKILL = "---\nname: {0}\ndescription: Use it to {0}.\n---\n\nHow to {0}.\n"


def zipped(files):
    content = io.BytesIO()
    with ZipFile(content, "w") as archive:
        for name, text in files.items():
            archive.writestr(name, text)
    return content.getvalue()


def send(client, *files):
    attached = [
        SimpleUploadedFile(name, data if isinstance(data, bytes) else data.encode()) for name, data in files
    ]
    return client.post("/sources/upload/", {"files": attached}, follow=True, HTTP_REFERER="/sources/").text


@pytest.fixture
def upload(work):
    """Returns the sources page once the job is done."""

    def run(client, *files):
        send(client, *files)
        work()
        return client.get("/sources/").text

    return run


def test_a_transcript_never_reaches_the_database_and_any_worker_imports_it(viewer, work):
    session = ClaudeSession().prompt("our plan to buy Initech").load("deploy").reject("tag it first")
    assert "Waiting for the worker" in send(viewer, ("chat.jsonl", session.text()))
    assert b"Initech" not in bytes(WaitingBatch.objects.get().content)
    assert JobRun.objects.get(title="Import an upload").host == ""
    work()
    assert "Added 1 friction entry, 1 load." in viewer.get("/sources/").text
    assert Load.objects.get().agent.name == "viewer"
    assert not WaitingBatch.objects.exists()


def test_a_zip_reads_like_its_folder_and_adds_nothing_twice(admin, upload):
    files = {
        "kit\\.claude-plugin\\plugin.json": '{"name": "kit"}',
        "kit/skills/deploy/SKILL.md": SKILL.format("deploy"),
        "plugins/data/kit/friction.jsonl": f"{json.dumps(friction())}\nbroken\n",
        "__MACOSX/kit/._friction.jsonl": "\0\5",
    }
    page = upload(admin, ("home.zip", zipped(files)))
    assert "Added 1 skill, 1 friction entry. Skipped: 1." in page
    assert "home/plugins/data/kit/friction.jsonl:2" in page
    assert Friction.objects.get().ref.skill.key == "kit:deploy"
    assert "Added nothing new." in upload(admin, ("home (1).zip", zipped(files)))


def test_loose_files_keep_their_meaning(admin, upload):
    skills = [("SKILL.md", SKILL.format(name)) for name in ("deploy", "lint")]
    logs = [("friction.jsonl", json.dumps(friction(plugin=plugin))) for plugin in ("kit", "box")]
    memory = [
        ("MEMORY.md", "- [Tabs](tabs.md)\n"),
        ("tabs.md", "---\ntype: feedback\n---\nIndent with tabs.\n"),
    ]
    rules = [("CLAUDE.md", f"- Always {verb} first.\n") for verb in ("test", "lint")]
    page = upload(admin, *skills, *logs, *memory, *rules, ("photo.png", b"\x89PNG"))
    assert "Added 2 skills, 2 friction entries, 3 preferences. Skipped: 1." in page
    assert "photo.png</span>: not a skill, a log" in page
    assert Preference.objects.standing().count() == 3


def test_only_an_admin_uploads_skills_or_anothers_reports(reviewer, admin, upload):
    files = ("SKILL.md", SKILL.format("deploy")), ("outcomes.jsonl", json.dumps(outcome("deploy", "ben")))
    assert "only admins upload skills" in upload(reviewer, *files)
    assert not Skill.objects.exists()
    assert not Outcome.objects.exists()
    upload(admin, *files)
    assert (Skill.objects.get().key, Outcome.objects.get().agent.name) == ("deploy", "ben")


def test_a_path_that_leaves_the_zip_is_skipped(viewer, upload, tmp_path):
    line = json.dumps(friction())
    page = upload(viewer, ("a.zip", zipped({"../../out.jsonl": line, f"{tmp_path}/out.jsonl": line})))
    assert page.count("leads out of the zip") == 2
    assert not (tmp_path / "out.jsonl").exists()
    assert not SourceFile.objects.exists()


@pytest.mark.parametrize(
    ("content", "cause"),
    [(b"PK\3\4 cut short", "not a zip that can be read"), (zipped({"a.txt": "hello"}), "no transcript, log")],
)
def test_a_zip_with_nothing_to_read_says_so(viewer, upload, content, cause):
    assert cause in upload(viewer, ("a.zip", content))


@pytest.mark.parametrize("limit", ["UPLOAD_BYTES", "UNPACKED_BYTES", "UNPACKED_FILES"])
def test_past_a_limit_nothing_is_taken(viewer, monkeypatch, limit):
    monkeypatch.setattr(f"vibe_site.limits.{limit}", 1)
    assert "more than the limit" in send(viewer, ("a.zip", zipped({"a": "1", "b": "2"})))
    assert not Upload.objects.exists()
