import os
from dataclasses import fields
from urllib.parse import urlsplit

from yuantu.schema.answer import Answer
from yuantu.workspace import SAMPLES

PLAN = SAMPLES / "云岭省防汛应急预案.txt"
QUESTION = "云岭防汛四级响应谁主持会商"


def test_ingest_list_show_and_remove(yuantu, write):
    result = yuantu("ingest", write("空.txt", ""), *SAMPLES.glob("云岭省防汛[条管]*"), "--json")
    assert result.returncode == 1
    assert [line["status"] for line in result.lines] == ["failed", "added", "added"]
    assert result.stderr.startswith("空.txt: ")
    assert result.stderr.count("\n") == 1

    shown = yuantu("show", "云岭省防汛管理办法").stdout
    assert "status: repealed by 《云岭省防汛条例》" in shown
    assert "同时废止" in shown
    assert yuantu("remove", "云岭省防汛条例.txt").returncode == 0
    (left,) = yuantu("list", "--json").lines
    assert (left["file"], left["title"]) == ("云岭省防汛管理办法.txt", "云岭省防汛管理办法")
    assert (left["kind"], left["status"]) == ("regulation", "no repeal found here")


def test_inspect_and_tasks_need_no_workspace(yuantu, tmp_path):
    (plan,) = yuantu("inspect", PLAN, "--json").lines
    assert (plan["title"], plan["kind"], plan["date"]) == (PLAN.stem, "plan", "2025-05-06")
    assert plan["issuers"] == ["云岭省人民政府办公厅"]
    assert ("4.1.2", "响应行动") in [(entry["number"], entry["title"]) for entry in plan["outline"]]
    assert sorted(level["level"] for level in plan["levels"]) == [1, 2, 3, 4]
    assert "4.1.2 响应行动" in yuantu("inspect", PLAN).stdout

    result = yuantu("tasks", "absent.txt", PLAN, "--json")
    absent, found = result.lines
    assert (result.returncode, absent["file"], found["file"]) == (1, "absent.txt", PLAN.name)
    task = next(task for task in found["tasks"] if task["action"]["text"] == "主持会商")
    assert (task["actors"][0]["text"], task["link"]) == ("省防办主任", "start")
    assert not (tmp_path / "home").exists()


def test_bpmn_writes_a_file_for_each_level_and_spares_edits(yuantu, tmp_path):
    assert yuantu("bpmn", PLAN, "-o", tmp_path / "out").returncode == 0
    files = sorted((tmp_path / "out").iterdir())
    assert [file.name for file in files] == [f"{PLAN.stem}-{n}级响应.bpmn" for n in "一三二四"]

    files[0].write_text("edited")
    assert "--force" in yuantu("bpmn", PLAN, "-o", tmp_path / "out").stderr
    assert files[0].read_text() == "edited"
    yuantu("bpmn", PLAN, "-o", tmp_path / "out", "--level", "1", "--force")
    assert "交通管制" in files[0].read_text("utf-8")


def test_a_text_without_levels_is_one_diagram(yuantu, tmp_path):
    (checklist,) = SAMPLES.glob("*.md")
    (line,) = yuantu("bpmn", checklist, "-o", tmp_path / "out", "--json").lines
    assert line["level"] is None
    assert "no response level 2" in yuantu("bpmn", checklist, "-o", tmp_path, "--level", "2").stderr


def test_commands_work_while_the_server_runs(yuantu, demo, write, tmp_path):
    def served(*arguments):
        return yuantu(*arguments, YUANTU_HOME=demo.home)

    batch = write("问题.txt", f"{QUESTION}\r\n\r\n明天下雨吗\r\n", "gbk")
    result = served("ask", "--batch", batch, "--json")
    found, absent = result.lines
    assert result.returncode == 0
    assert (found["sources"][0]["file"], found["sources"][0]["section"]) == (PLAN.name, "4.1.2")
    assert (absent["found"], absent["sources"]) == (False, [])
    assert f"[{PLAN.name} 4.1.2]" in served("ask", QUESTION).stdout

    count = "MATCH (d:Document) RETURN count(d) AS n"
    served("ingest", write("办法.txt", "堤防管理办法\n第一条 为了管好堤防，制定本办法。"))
    assert served("cypher", count, "--json").lines == [{"n": 20}]
    served("remove", "办法.txt")
    assert served("cypher", count).stdout.split()[-1] == "19"
    assert len(served("bpmn", PLAN.stem, "-o", tmp_path / "out", "--json").lines) == 4
    assert "--port" in served("serve", "--port", str(urlsplit(demo.url).port)).stderr


def test_ask_follows_up_and_shows_its_query_on_request(yuantu, demo, write):
    def ask(*arguments):
        return yuantu("ask", *arguments, YUANTU_HOME=demo.home)

    shown = ask("那死了40人呢", "--after", QUESTION, "--cypher").stdout
    for words in ("Understood as: 云岭", "Reaches level 1", "MATCH", '{"document": ', "Similar"):
        assert words in shown
    assert "MATCH" not in ask(QUESTION).stdout

    (line,) = ask("那一级呢", "--after", QUESTION, "--after", "那公安厅呢", "--json").lines
    assert "交通管制" in line["answer"]
    assert line.keys() == {"question", *(field.name for field in fields(Answer))}
    _, second = ask("--batch", write("问.txt", f"{QUESTION}\n那二级呢\n"), "--json").lines
    assert "会商" not in second["understood"]


def test_messages_follow_the_callers_locale(yuantu, demo):
    result = yuantu("cypher", "CREATE (n)", YUANTU_HOME=demo.home, LANGUAGE="zh_CN")
    assert (result.returncode, result.stdout) == (1, "")
    assert "只能读取" in result.stderr
    assert "may only read" in yuantu("cypher", "CREATE (n)", YUANTU_HOME=demo.home).stderr


def test_the_environment_switches_to_neo4j(yuantu, neo4j_server, neo4j_driver):
    neo4j_driver.execute_query("MATCH (n) DETACH DELETE n")
    variables = {
        "YUANTU_NEO4J_URI": neo4j_server.uri,
        "YUANTU_NEO4J_PASSWORD": neo4j_server.password,
    }
    yuantu("ingest", PLAN, **variables)
    assert "省防办主任" in yuantu("ask", QUESTION, **variables).stdout
    assert len(neo4j_driver.execute_query("MATCH (d:Document) RETURN d").records) == 1


def test_data_files_load_where_the_default_encoding_is_not_utf8(yuantu, write):
    legacy = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    plan, batch = write("plan.txt", PLAN.read_text("utf-8")), write("ask.txt", QUESTION)
    assert yuantu("ingest", plan, **legacy).returncode == 0
    assert yuantu("ask", "--batch", batch, "--json", **legacy).lines[0]["found"]


def test_a_folder_is_walked_and_names_from_windows_archives_are_read(yuantu, write):
    folder = write("~$lock.docx", "x").parent
    write(".hidden/a.txt", "x")
    write("notes.exe", "x")
    write(os.fsdecode("预案.TXT".encode("gbk")) if os.name != "nt" else "预案.TXT", "1 总则")
    assert [line["file"] for line in yuantu("inspect", folder, "--json").lines] == ["预案.TXT"]


def test_the_first_question_after_an_import_fits_nothing(yuantu):
    yuantu("ingest", SAMPLES / "云岭省防汛应急预案.txt")
    result = yuantu("ask", "云岭防汛四级响应谁主持会商", PYTHONPROFILEIMPORTTIME=1)
    assert "省防办主任" in result.stdout
    assert "yuantu.qa.intents" in result.stderr
    assert "sklearn" not in result.stderr


def test_running_a_model_leaves_no_telemetry_behind(yuantu, tmp_path, monkeypatch):
    monkeypatch.delenv("ORT_DISABLE_TELEMETRY")
    (user := tmp_path / "user").mkdir()
    plan = SAMPLES / "云岭省防汛应急预案.txt"
    assert yuantu("tasks", plan, HOME=user, XDG_CACHE_HOME=user).returncode == 0
    assert not list(user.rglob("*"))
