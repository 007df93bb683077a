"""Finding documents, what the reader shows of one, and keeping them through the web app."""

import datetime
import io
import shutil

import pytest

from yuantu import YuantuError
from yuantu.schema.library import Filters
from yuantu.webui import uploads
from yuantu.webui.app import create_app

PLAN, LAW, OLD_RULE = "云岭省防汛应急预案", "云岭省防汛条例", "云岭省防汛管理办法"
RULE = "松林县堤防管理办法\n第一条 禁止在堤防上{}。\n第二条 本办法自2020年1月1日起施行。\n"


def titles(workspace, words="", **filters):
    return [hit.document.title for hit in workspace.library.search(words, Filters(**filters)).hits]


@pytest.mark.parametrize("words", ["冲锋舟", "锋舟", "衝鋒舟", "冲锋舟 防指", "“冲锋舟”"])
def test_any_part_of_a_word_is_found_with_its_clause(samples, words):
    hit = next(hit for hit in samples.library.search(words).hits if hit.document.title == PLAN)
    text = samples.read(PLAN).text
    assert any("冲锋舟" in excerpt.quote and excerpt.section for excerpt in hit.excerpts)
    assert all(text[own.start : own.end] == own.quote for own in hit.excerpts)


def test_a_search_finds_just_the_texts_that_have_the_word(samples):
    texts = {document.id: samples.read(document.id).text for document in samples.documents()}
    for word in ("跑道", "人工智能", "液氨", "会商", "应急管理", "没有的词"):
        found = {hit.document.id for hit in samples.library.search(word).hits}
        assert found == {id for id, text in texts.items() if word in text}


def test_a_title_comes_before_the_texts_that_cite_it(samples):
    found = titles(samples, "防汛条例")
    assert (found[0], PLAN in found) == (LAW, True)


@pytest.mark.parametrize("words", ['"', "a OR 防汛", "防汛 NOT", "text: *", "\x00", "%"])
def test_a_search_has_no_operators(samples, words):
    assert titles(samples, words) == []


def test_filters(samples):
    assert titles(samples, status="repealed") == [OLD_RULE]
    assert {*titles(samples, "防汛", kind="regulation")} == {LAW, OLD_RULE}
    date = samples.document(PLAN).metadata.date
    assert PLAN in titles(samples, since=date, until=date, region="云岭省", issuer="人民政府")
    assert PLAN not in titles(samples, since=date + datetime.timedelta(1))
    assert PLAN not in titles(samples, region="中国") + titles(samples, issuer="公安")


def test_pages_add_up_to_the_whole(samples):
    pages = [samples.library.search(skip=skip, limit=7) for skip in range(0, 28, 7)]
    assert {page.total for page in pages} == {len(samples.documents())}
    assert sorted(hit.document.id for page in pages for hit in page.hits) == sorted(
        d.id for d in samples.documents()
    )
    with pytest.raises(YuantuError, match="200 characters"):
        samples.library.search("水" * 201)


def test_highlights_are_the_extracted_words(samples):
    text = samples.read(PLAN).text
    found = {(own.title, text[own.start : own.end]) for own in samples.library.highlights(PLAN)}
    assert {("任务", "主持会商"), ("主体", "省防办主任"), ("时限", "12小时内")} <= found
    assert "义务" in {own.title for own in samples.library.highlights(LAW)}


@pytest.mark.parametrize("name", [LAW, OLD_RULE])
def test_the_chain_is_the_same_from_either_end(samples, name):
    old, new = samples.library.history(name)
    assert (old.title, old.changes, new.title) == (OLD_RULE, (), LAW)
    (repeal,) = new.changes
    assert (repeal.bearing, repeal.id) == ("REPEALS", old.id)
    assert "废止" in samples.read(LAW).text[repeal.start : repeal.end]


def test_uploading_replacing_and_removing(workspace):
    client = create_app(workspace).test_client()

    def upload(name, text, encoding="utf-8"):
        return io.BytesIO(text.encode(encoding)), name

    def find(words):
        return [
            hit["document"]["id"]
            for hit in client.get("/api/documents", query_string={"words": words}).json["hits"]
        ]

    files = [
        upload("../../办法.txt", RULE.format("放牧"), "gbk"),
        upload("办法.txt", ""),
        upload("长" * 200 + ".txt", RULE.format("放牧")),
    ]
    added, failed, twin = client.post("/api/documents", data={"files": files}).json
    assert [own["status"] for own in (added, failed, twin)] == ["added", "failed", "duplicate"]
    assert (added["file"], twin["file"][-5:], find("放牧")) == ("办法.txt", "长.txt", [added["id"]])
    address = f"/api/documents/{added['id']}"
    original = client.get(f"{address}/files/0")
    assert (original.data, original.mimetype) == (
        RULE.format("放牧").encode("gbk"),
        "application/octet-stream",
    )
    assert client.get(f"{address}/files/2").status_code == 404

    assert client.put(address, data={"file": upload("坏.docx", "")}).status_code == 400
    shutil.rmtree(workspace.home / "index")
    assert find("放牧") == [added["id"]]
    new = client.put(address, data={"file": upload("新.txt", RULE.format("取土"))}).json
    assert (new["status"], find("放牧"), find("取土")) == ("replaced", [], [new["id"]])
    assert client.delete(f"/api/documents/{new['id']}").status_code == 200
    assert (find("取土"), workspace.documents()) == ([], [])


def test_too_large_an_upload_is_refused_unread(client, office):
    headers = office.bearers["editor"]
    large = client.post(
        "/api/documents",
        headers=headers,
        environ_overrides={"CONTENT_LENGTH": str(uploads.MAX_BYTES * 2)},
    )
    many = client.post(
        "/api/documents",
        headers=headers,
        data={"files": [(io.BytesIO(), "a.txt") for _ in range(21)]},
    )
    for reply in (large, many):
        assert (reply.status_code, "50 MB and 20 files" in reply.json["error"]) == (413, True)
