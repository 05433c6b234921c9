import os
import signal
import subprocess

import httpx

from tests.operations import tasks
from tests.operations.tasks import enqueue, noted_pids
from tests.processes import wait_for


def is_running(pid):
    state = subprocess.run(["ps", "-o", "stat=", "-p", str(pid)], capture_output=True, text=True).stdout
    return state.strip()[:1] not in ("", "Z")


def job(install):
    return install.query("SELECT status, attempts, error FROM ledger_jobrun WHERE title = 'Test'")[-1]


def test_the_job_of_a_killed_worker_is_run_again(install, tmp_path):
    pids, gate = tmp_path / "pids", tmp_path / "gate"
    install.start("worker")
    enqueue(install, tasks.note_pid_and_wait, pids, gate)
    os.kill(wait_for(lambda: noted_pids(pids))[0], signal.SIGKILL)
    gate.touch()
    install.wait_until_idle()
    assert (job(install), len(noted_pids(pids))) == (("done", 2, ""), 2)


def test_killing_an_idle_worker_stalls_nothing(install, tmp_path):
    pids = tmp_path / "pids"
    install.start("worker")
    enqueue(install, tasks.note_pid, pids)
    install.wait_until_idle()
    os.kill(noted_pids(pids)[0], signal.SIGKILL)
    enqueue(install, tasks.note_pid, pids)
    install.wait_until_idle()
    assert job(install)[0] == "done"


def test_a_job_that_keeps_killing_its_worker_is_set_aside(install):
    enqueue(install, tasks.kill_own_worker)
    install.start("worker")
    install.wait_until_idle()
    assert job(install) == ("failed", 3, "Set aside: its worker died 3 times while running it.")


def test_killing_the_web_process_leaves_no_orphan_and_loses_no_job(install, tmp_path):
    pids, gate = tmp_path / "pids", tmp_path / "gate"
    server = install.serve()
    enqueue(install, tasks.note_pid_and_wait, pids, gate)
    (worker,) = wait_for(lambda: noted_pids(pids))
    server.kill()
    wait_for(lambda: not is_running(worker))
    gate.touch()
    install.serve()
    install.wait_until_idle()
    assert job(install)[0] == "done"


def test_ctrl_c_stops_everything_cleanly(install, tmp_path):
    server = install.serve(stderr=subprocess.PIPE)
    enqueue(install, tasks.note_pid_and_wait, tmp_path / "pids", tmp_path / "never")
    (worker,) = wait_for(lambda: noted_pids(tmp_path / "pids"))
    server.send_signal(signal.SIGINT)
    assert (server.stderr.read(), server.wait(), is_running(worker)) == ("", 0, False)


def test_health_follows_the_worker(install):
    url = f"{install.serve('--no-worker').url}/healthz"

    def health():
        response = httpx.get(url, trust_env=False)
        return response.status_code, response.json()

    assert health() == (503, {"database": "ok", "worker": "down"})
    install.start("worker")
    wait_for(lambda: health() == (200, {"database": "ok", "worker": "ok"}))
    install.query("DROP TABLE ledger_worker")
    assert health() == (503, {"database": "down", "worker": "unknown"})
