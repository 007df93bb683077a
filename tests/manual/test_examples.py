"""Every command, Python example and query of the manual runs, and every link leads somewhere."""

import re
import shlex
import shutil
from pathlib import Path

import docx
import pytest
from typer.testing import CliRunner

from yuantu.cli import app
from yuantu.webui.app import create_app
from yuantu.workspace import SAMPLES

ROOT = Path(__file__).parents[2]
PAGES = {
    str(page.relative_to(ROOT)): page.read_text("utf-8")
    for page in sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")])
}
COMMAND = re.compile(
    r"^(?:\$ )?((?:export )?(?:\w+=\S+ )*yuantu .*|export YUANTU_(?:NAME|BODY).*)", re.M
)
# These serve until they are stopped, or need a model or a state that their own tests set up.
ONLY_PARSED = re.compile(
    r"yuantu (serve|demo|train|model)|--model (my-model|FOLDER)|--scheduler"
    r"|restore all.zip|undo ID|CORPUS"
)
PLAN = SAMPLES / "云岭省防汛应急预案.txt"


def blocks(page, *languages):
    return re.findall(f"```(?:{'|'.join(languages)})\n(.*?)```", PAGES[page], re.DOTALL)


def list_commands(page):
    return COMMAND.findall("".join(blocks(page, "sh", "console")))


@pytest.fixture(scope="module")
def readers_files(tmp_path_factory):
    """What the manual takes its reader to have."""
    folder, (case,) = tmp_path_factory.mktemp("reader"), SAMPLES.glob("*液氨*")
    words = {PLAN: "draft 草案 修订稿 old new 预案", case: "report"}
    words[SAMPLES / "青川机场塔台特情处置检查单.md"] = "塔台检查单"
    for sample, names in words.items():
        document = docx.Document()
        for line in sample.read_text("utf-8").splitlines():
            document.add_paragraph(line)
        for name in names.split():
            document.save(folder / f"{name}.docx")
    for name, sample in {"plans": PLAN, "reports": case, "事故报告": case}.items():
        (folder / name).mkdir()
        shutil.copy(sample, folder / name)
    (folder / "reports.txt").write_text("云岭省洪水，死亡12人\n", "utf-8")
    (folder / "mine.yaml").write_text(blocks("docs/extraction.md", "yaml")[0], "utf-8")
    return folder


@pytest.mark.parametrize(
    "page", [p for p in PAGES if list_commands(p) or blocks(p, "python", "cypher")]
)
def test_the_examples_run(page, readers_files, embedded_workspaces, tmp_path, monkeypatch):
    monkeypatch.chdir(shutil.copytree(readers_files, tmp_path / "here"))
    with embedded_workspaces.open_samples() as workspace:
        monkeypatch.setenv("YUANTU_HOME", str(workspace.home))
        variables = {}
        for item in (
            workspace.review.queue(PLAN.name) if "yuantu corrections" in PAGES[page] else ()
        ):
            workspace.review.accept(item.document, item.id, by="值班室")
        for line in list_commands(page):
            words = shlex.split(line.removeprefix("export ").partition(" && ")[0], comments=True)
            given = dict(word.split("=") for word in words if re.match(r"[A-Z\d_]+=", word))
            if "yuantu" not in words:
                variables |= given
                continue
            arguments = words[words.index("yuantu") + 1 :] + ["--help"] * bool(
                ONLY_PARSED.search(line)
            )
            result = CliRunner().invoke(
                app, arguments, "only for tests\n", variables | given, False
            )
            assert (result.exit_code, bool(result.output)) == (0, True), (line, result.output)
        for code in blocks(page, "python"):
            exec(code, {"workspace": workspace})
        for query in blocks(page, "cypher"):
            assert workspace.cypher(query), query


def test_the_http_example(embedded_workspaces):
    _curl, url, _option, body = shlex.split(blocks("docs/api.md", "sh")[0])
    with embedded_workspaces.open_samples() as workspace:
        reply = (
            create_app(workspace)
            .test_client()
            .post(url, data=body, content_type="application/json")
        )
    assert "省防办主任" in reply.json["answer"]


@pytest.mark.parametrize("page", PAGES)
def test_every_link_leads_to_a_page_and_a_heading(page):
    for address, heading in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", PAGES[page]):
        target = (ROOT / page).parent / address if address else ROOT / page
        assert target.exists(), address
        if heading:
            headings = re.findall(r"^#+ (.*)", target.read_text("utf-8"), re.M)
            assert heading in [
                re.sub(r"[^\w -]", "", own.lower()).replace(" ", "-") for own in headings
            ]


def test_the_chinese_readme_is_the_english_ones_twin():
    english, chinese = PAGES["README.md"], PAGES["README.zh.md"]
    for same in (r"\]\((docs/.*?)\)", r"\d[\d.,]*%", r"(?m)^\$ .*"):
        assert sorted(re.findall(same, english)) == sorted(re.findall(same, chinese))
    listed = {*re.findall(r"\]\((docs/.*?\.md)", english)}
    assert listed == {page for page in PAGES if page.startswith("docs")}
