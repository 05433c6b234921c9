import stat

import pytest

from tests.builders import friction, outcome
from tests.processes import Install


@pytest.fixture
def empty(tmp_path):
    install = Install(tmp_path / "empty")
    yield install
    install.close()


def test_a_backup_made_while_serving_restores_whole(install, empty, folder, tmp_path):
    folder.plugin()
    folder.skill()
    folder.plugin_log("friction.jsonl", [friction(), outcome("kit:deploy", "ana")])
    install.serve(folder)
    install.wait_until_idle()
    backup = tmp_path / "vibe.backup"
    install.run("backup", backup)
    assert stat.S_IMODE(backup.stat().st_mode) == 0o600

    empty.run("restore", backup)
    assert [(skill["id"], skill["agents"]) for skill in empty.json("skills")["skills"]] == [("kit:deploy", 1)]
    assert not any(empty.json("ingest", folder)["added"].values())
    assert (empty.count("ledger_friction"), empty.count("ledger_source")) == (1, 1)


def test_nothing_is_overwritten_and_a_wrong_file_is_refused(install, empty, folder):
    precious = folder.write("precious", "Not a backup.")
    assert "already exists" in install.run("backup", precious, check=False).stderr
    assert "never overwrites" in install.run("restore", precious, check=False).stderr
    refused = empty.run("restore", precious, check=False)
    assert (refused.returncode, refused.stderr.count("\n")) == (1, 1)
    assert precious.read_text() == "Not a backup."
