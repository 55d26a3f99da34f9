"""Surveys on a real Dask cluster, on this machine."""

import os
import signal
import socket
import subprocess
import sys

import pytest
from distributed import LocalCluster

from solitaire_core import SolitaireError, load_variant
from solitaire_core.survey import cluster, sample, survey


@pytest.fixture
def scheduler():
    options = {"host": "127.0.0.1", "protocol": "tcp://", "dashboard_address": "127.0.0.1:0"}
    with LocalCluster(n_workers=0, processes=False, **options) as local:
        yield local


@pytest.fixture
def workers(scheduler, tmp_path_factory):
    command = [sys.executable, "-m", "distributed.cli.dask_worker", scheduler.scheduler_address]
    command += ["--host=127.0.0.1", "--nthreads=1", "--no-nanny", "--no-dashboard"]
    folder = tmp_path_factory.mktemp("workers")
    started = [subprocess.Popen(command, cwd=folder, stderr=subprocess.DEVNULL) for _ in range(2)]
    try:
        with scheduler.get_client() as client:
            client.wait_for_workers(2, 120)
        yield started
    finally:
        for worker in started:
            worker.kill()
            worker.wait()


def test_a_cluster_finishes_without_the_spec_file_and_with_a_worker_killed(
    scheduler, workers, tmp_path
):
    spec = tmp_path / "mine.yaml"
    spec.write_text("extends: fan\ntableau: {empty: any}")
    variant = load_variant(spec)
    spec.unlink()
    done = []

    def kill_one(progress):
        done.append(progress.done)
        if progress.done >= 30 and workers[0].poll() is None:
            os.kill(workers[0].pid, signal.SIGKILL)
            workers[0].wait()

    address = scheduler.scheduler_address
    rate = survey(variant, "1-300", positions=2000, scheduler=address, progress=kill_one)
    assert (workers[0].returncode, done[-1]) == (-signal.SIGKILL, 300)
    assert rate == sample(variant, "1-300", positions=2000)


def test_a_cluster_with_no_worker_is_not_waited_on_for_ever(scheduler, monkeypatch):
    monkeypatch.setattr(cluster, "WORKER_SECONDS", 0.2)
    with pytest.raises(SolitaireError, match="has had no worker"):
        survey("fan", "1-5", scheduler=scheduler.scheduler_address)


def test_a_scheduler_that_cannot_be_reached_is_named(monkeypatch):
    monkeypatch.setattr(cluster, "CONNECT_SECONDS", 0.3)
    with socket.socket() as ours:
        ours.bind(("127.0.0.1", 0))
        address = f"tcp://127.0.0.1:{ours.getsockname()[1]}"
        with pytest.raises(SolitaireError, match=f'"{address}" cannot be reached'):
            survey("fan", "1-5", scheduler=address)


@pytest.mark.parametrize("address", ["", " ", "nonsense://x", "tcp://127.0.0.1:port"])
def test_what_is_no_address_is_refused(address):
    with pytest.raises(SolitaireError, match="tcp://HOST:PORT"):
        survey("fan", "1-5", scheduler=address)
