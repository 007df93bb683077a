"""`--scheduler`, on a real Dask scheduler and worker processes."""

import shutil
import socket
import sys

import pytest
from dask_processes import DaskProcesses

from yuantu import pipeline
from yuantu.errors import WorkerError
from yuantu.extract.folder import BUNDLED
from yuantu.importing import ahead, cluster
from yuantu.workspace import SAMPLES, Workspace

NEWS = "事故通报\n2021年3月5日，云岭市一家化工厂发生氯气泄漏事故，造成2人中毒。"
OWN = "entities: {Harm: {title: 后果}}"


@pytest.fixture(scope="module")
def dask(tmp_path_factory, planted):
    with DaskProcesses(tmp_path_factory.mktemp("dask")) as processes:
        processes.add_worker()
        yield processes


def test_a_cluster_that_loses_a_worker_gives_the_same_graph(dask, embedded, rules, dump, tmp_path):
    files = [SAMPLES / "云岭省防汛条例.txt", *rules("a.txt", "orphan.txt", "b.txt")]
    dask.add_worker()
    outcomes = embedded.ingest(*files, scheduler=dask.address)
    assert [worker.poll() is None for worker in dask.workers].count(False) == 1
    with pytest.MonkeyPatch.context() as patch, Workspace(tmp_path / "alone") as alone:
        patch.setenv("YUANTU_WORKERS", "0")
        assert alone.ingest(*files) == outcomes
        assert dump(alone) == dump(embedded)


def test_a_file_that_hangs_or_crashes_fails_alone(dask, embedded, rules):
    files = rules("hang.txt", "crash.txt", "a.txt")
    hung, crashed, good = embedded.ingest(*files, scheduler=dask.address, timeout=4, kind="sheet")
    assert "stopped after 4 seconds" in hung.error
    assert "crashed its reader" in crashed.error
    assert good.status == "added"


def test_ones_own_ontology_and_model_travel_to_the_workers(
    dask, embedded, write, tmp_path, monkeypatch
):
    model, ontology = shutil.copytree(BUNDLED / "case", tmp_path / "model"), write("own.yaml", OWN)
    share = cluster.Cluster.share

    def share_and_take_away(self, recipe):
        shared = share(self, recipe)
        shutil.rmtree(model)
        ontology.unlink()
        return shared

    monkeypatch.setattr(cluster.Cluster, "share", share_and_take_away)
    options = {"ontology": ontology, "model": model, "kind": "sheet"}
    embedded.ingest(write("a.txt", NEWS), scheduler=dask.address, **options)
    found = embedded.cypher("MATCH (n:Harm) RETURN n.name AS name, n.ontology AS ontology")
    assert found == [{"name": "2人中毒", "ontology": "own.yaml"}]
    assert not [path for worker in dask.workers for path in worker.log.parent.rglob("*.onnx")]


def test_workers_of_another_version_are_refused(dask, embedded, rules, monkeypatch):
    monkeypatch.setattr(pipeline, "RULES_VERSION", pipeline.RULES_VERSION + 1)
    with pytest.raises(WorkerError, match="Install the same version"):
        embedded.ingest(*rules("a.txt"), scheduler=dask.address)
    assert embedded.documents() == []


def test_the_loss_of_all_workers_and_then_of_the_scheduler_is_named(
    dask, embedded, rules, monkeypatch, check_originals
):
    """The last test of the cluster, which does not survive it."""
    monkeypatch.setattr(ahead, "MOST_BYTES", 1)
    for name in ("START_SECONDS", "LOSS_SECONDS"):
        monkeypatch.setattr(cluster, name, 0)
    runs = [
        embedded.ingest_each(*rules(*(f"{run}{n}.txt" for n in range(5))), scheduler=dask.address)
        for run in "ab"
    ]
    assert [next(run).status for run in runs] == ["added", "added"]
    for worker in dask.workers:
        worker.kill()
    with pytest.raises(WorkerError, match="has no workers"):
        list(runs[0])
    with pytest.raises(WorkerError, match="has no workers"):
        embedded.ingest(*rules("c.txt"), scheduler=dask.address)
    dask.scheduler.kill()
    dask.scheduler.wait()
    with pytest.raises(WorkerError, match="scheduler is running"):
        list(runs[1])
    check_originals(embedded)


def test_an_address_with_no_scheduler_is_named(embedded, rules, monkeypatch):
    monkeypatch.setattr(cluster, "CONNECT_SECONDS", 0.2)
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        for address in (f"tcp://127.0.0.1:{deaf.getsockname()[1]}", "", "no://such:thing"):
            with pytest.raises(WorkerError, match="tcp://HOST:8786"):
                embedded.ingest(*rules("a.txt"), scheduler=address)


def test_the_missing_extra_is_named(embedded, rules, monkeypatch):
    monkeypatch.delitem(sys.modules, "yuantu.importing.cluster")
    monkeypatch.setitem(sys.modules, "distributed", None)
    with pytest.raises(WorkerError, match=r"yuantu\[cluster\]"):
        embedded.ingest(*rules("a.txt"), scheduler="tcp://127.0.0.1:8786")
