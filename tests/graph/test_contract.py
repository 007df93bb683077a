"""What a workspace promises, on both stores."""

import hashlib

import pytest

from yuantu import pipeline
from yuantu.errors import StoreError, UnknownDocumentError
from yuantu.kg import documents
from yuantu.workspace import SAMPLES

PLAN = SAMPLES / "云岭省防汛应急预案.txt"
TEXT = PLAN.read_text("utf-8")
RULES = "云岭省堤防管理办法\n第一条 为了管好堤防，制定本办法。\n第二条 堤防每年检查{times}次。"


def statuses(outcomes):
    return [outcome.status for outcome in outcomes]


def originals(workspace):
    return {path.name for path in (workspace.home / "originals").rglob("*") if path.is_file()}


def revision(workspace):
    return workspace.cypher("MATCH (g:Graph) RETURN g.revision AS n")[0]["n"]


def test_a_second_import_changes_nothing(workspace, dump):
    assert statuses(workspace.ingest(PLAN)) == ["added"]
    before = dump(workspace), revision(workspace)
    assert statuses(workspace.ingest(PLAN)) == ["unchanged"]
    assert (dump(workspace), revision(workspace)) == before


def test_the_same_text_under_another_name_is_one_document_with_two_names(workspace, write, dump):
    workspace.ingest(PLAN)
    before = dump(workspace)
    copy = write("副本.txt", TEXT.replace("\n", "\r\n\r\n"), "gbk")
    assert statuses(workspace.ingest(copy)) == ["duplicate"]
    (document,) = workspace.documents()
    assert [file.name for file in document.files] == [PLAN.name, "副本.txt"]
    assert [row for row in dump(workspace) if "副本" not in row] == before


def test_copies_that_differ_in_spacing_give_one_graph_in_either_order(open_empty, write, dump):
    text = RULES.format(times="两")
    files = [write("a.txt", text), write("b.txt", text.replace("条 ", "条"))]
    graphs = []
    for order in (files, files[::-1]):
        with open_empty() as workspace:
            workspace.ingest(*order)
            graphs.append(dump(workspace))
            assert len(workspace.documents()) == 1
    assert graphs[0] == graphs[1]


def test_another_text_under_the_same_name_is_another_document(workspace, write):
    first = write("a/办法.txt", RULES.format(times="两"))
    workspace.ingest(first, write("b/办法.txt", RULES.format(times="三")))
    one, other = workspace.documents()
    with pytest.raises(UnknownDocumentError, match=one.id):
        workspace.remove("办法.txt")
    workspace.remove(one.id)
    assert [document.id for document in workspace.documents()] == [other.id]


@pytest.mark.parametrize("name", ["办法.txt", "同一标题.txt"])
def test_replacing_leaves_only_the_new_text(open_empty, write, dump, name):
    old, new = write("a/办法.txt", RULES.format(times="两")), write(name, RULES.format(times="三"))
    with open_empty() as workspace:
        workspace.ingest(old)
        assert statuses(workspace.ingest(new, replace=True)) == ["replaced"]
        assert originals(workspace) == {hashlib.sha256(new.read_bytes()).hexdigest()}
        replaced = dump(workspace)
    with open_empty() as workspace:
        workspace.ingest(new)
        assert dump(workspace) == replaced


def test_replacing_spares_another_regions_namesake_and_the_runs_own_files(workspace, write):
    workspace.ingest(write("a/办法.txt", RULES.format(times="两").replace("云岭", "海岳")))
    batch = [write(f"{n}/办法.txt", RULES.format(times=n)) for n in "三四"]
    assert statuses(workspace.ingest(*batch, replace=True)) == ["added", "added"]
    assert len(workspace.documents()) == 3


def test_replacing_spares_another_document_of_the_same_file_name(workspace, write):
    workspace.ingest(write("a/办法.txt", RULES.format(times="两").replace("堤防", "水库")))
    new = write("b/办法.txt", RULES.format(times="两"))
    assert statuses(workspace.ingest(new, replace=True)) == ["added"]
    assert len(workspace.documents()) == 2


def test_replacing_one_of_several_is_refused(workspace, write):
    workspace.ingest(*(write(f"{n}/办法.txt", RULES.format(times=n)) for n in "两三"))
    (outcome,) = workspace.ingest(write("办法.txt", RULES.format(times="四")), replace=True)
    assert "could replace several" in outcome.error
    assert len(workspace.documents()) == 2


def test_removing_everything_leaves_nothing(workspaces, dump):
    with workspaces.open_samples() as workspace:
        assert len(originals(workspace)) == len(workspace.documents()) == 19
        for document in workspace.documents():
            workspace.remove(document.file)
        assert (dump(workspace), originals(workspace)) == ([], set())


def test_a_bad_file_fails_alone(workspace, write, tmp_path):
    bad = write("坏.docx", "PK\x03\x04 cut off")
    good = write("好.txt", RULES.format(times="两"))
    outcomes = workspace.ingest(bad, tmp_path / "absent.txt", good)
    assert statuses(outcomes) == ["failed", "failed", "added"]
    assert "no such file" in outcomes[1].error
    assert [document.file for document in workspace.documents()] == ["好.txt"]
    assert len(originals(workspace)) == 1


@pytest.mark.parametrize("fault", [StoreError("full"), KeyboardInterrupt()])
def test_a_write_that_fails_at_its_last_step_leaves_no_trace(workspace, dump, monkeypatch, fault):
    workspace.ingest(SAMPLES / "云岭省防汛条例.txt")
    before = dump(workspace), revision(workspace), originals(workspace)

    def fail(*_):
        raise fault

    monkeypatch.setattr(documents, "fuse_again", fail)
    with pytest.raises(type(fault)):
        workspace.ingest(PLAN)
    assert (dump(workspace), revision(workspace), originals(workspace)) == before


def test_a_newer_extractor_reads_a_document_again_and_keeps_its_names_and_kind(
    workspace, write, monkeypatch
):
    text = RULES.format(times="两")
    workspace.ingest(write("a.txt", text), write("b.txt", text), kind="policy")
    monkeypatch.setattr(pipeline, "RULES_VERSION", pipeline.RULES_VERSION + 1)
    assert statuses(workspace.ingest(write("a.txt", text))) == ["updated"]
    (document,) = workspace.documents()
    assert (document.kind, len(document.files)) == ("policy", 2)
    stored = workspace.cypher("MATCH (d:Document) RETURN d.extractor AS version")
    assert stored == [{"version": pipeline.extractor_version()}]


def test_users_text_stays_text(workspace, write):
    words = '第三条 值为\'}) DETACH DELETE n //、$rows、"__LABEL__"、𠮷和C:\\'
    workspace.ingest(write("x'`{}.txt", f"{RULES.format(times='两')}\n{words}"))
    stored = workspace.cypher("MATCH (s:Section {number: '第三条'}) RETURN s.text AS text")
    assert stored == [{"text": words}]
    assert workspace.document("x'`{}.txt").title == "云岭省堤防管理办法"


def test_an_expired_document_says_so_unless_its_term_was_extended(workspace, write):
    ending = "\n第三条 本办法自2010年1月1日起施行，有效期5年。"
    workspace.ingest(write("a.txt", RULES.format(times="两") + ending))
    assert workspace.document("a").status == "expired"
    extension = (
        "云岭省人民政府关于延长有效期的通知\n《云岭省堤防管理办法》有效期延长至2099年1月1日。"
    )
    workspace.ingest(write("b.txt", extension))
    assert workspace.document("a").standing == "amended"


def test_a_diagram_from_the_graph_is_the_one_from_the_file(workspace):
    workspace.ingest(PLAN)
    diagrams = workspace.diagrams(PLAN.name)
    assert sorted(diagram.level for diagram in diagrams) == [1, 2, 3, 4]
    assert diagrams == pipeline.draw(PLAN)
    assert workspace.diagrams(PLAN.stem, 2) == [d for d in diagrams if d.level == 2]
