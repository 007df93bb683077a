def test_extract_gives_a_line_for_each_file_and_names_untrained_prompts(yuantu, write):
    files = [write("甲.txt", "　　槽罐车侧翻，造成2人受伤。"), write("乙.txt", "今天天气晴朗。")]
    ontology = write("mine.yaml", "[后果, 菜名]")
    result = yuantu("extract", *files, "--ontology", ontology, "--json")
    first, second = result.lines
    (loss,) = first["result"]["后果"]
    assert first["text"][loss["start"] : loss["end"]] == loss["text"] == "2人受伤"
    assert (second["file"], second["result"], second["untrained"]) == ("乙.txt", {}, ["菜名"])
    assert result.returncode == 0
    assert "菜名" in result.stderr
    assert "yuantu train" in result.stderr


def test_extract_for_people(yuantu, write):
    file = write("条例.txt", "第三条 水库管理单位应当每日巡查大坝。")
    printed = yuantu("extract", file, "--ontology", "regulation").stdout
    assert "  义务: 每日巡查大坝 [must]\n    约束: 水库管理单位\n" in printed
