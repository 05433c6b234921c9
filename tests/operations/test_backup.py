import stat

from tests.builders import friction, outcome


def test_a_backup_made_while_serving_restores_whole(install, empty_install, folder, tmp_path):
    folder.plugin()
    folder.skill()
    folder.plugin_log("friction.jsonl", [friction(), outcome("kit:deploy", "ana")])
    install.serve(folder)
    install.wait_until_idle()
    backup = tmp_path / "vibe.backup"
    install.run("backup", backup)
    assert stat.S_IMODE(backup.stat().st_mode) == 0o600

    empty_install.run("restore", backup)
    assert [(skill["id"], skill["agents"]) for skill in empty_install.json("skills")["skills"]] == [
        ("kit:deploy", 1)
    ]
    assert not any(empty_install.json("ingest", folder)["added"].values())
    assert (empty_install.count("ledger_friction"), empty_install.count("ledger_source")) == (1, 1)


def test_nothing_is_overwritten_and_a_wrong_file_is_refused(install, empty_install, folder):
    precious = folder.write("precious", "Not a backup.")
    assert "already exists" in install.run("backup", precious, check=False).stderr
    assert "never overwrites" in install.run("restore", precious, check=False).stderr
    refused = empty_install.run("restore", precious, check=False)
    assert (refused.returncode, refused.stderr.count("\n")) == (1, 1)
    assert precious.read_text() == "Not a backup."
