from itertools import pairwise

from hypothesis import given, settings
from hypothesis import strategies as st

from yuantu.ingest.outline import find_outline
from yuantu.schema.section import innermost

PIECES = [
    *("1 ", "2", "1.", "2．", "1.1", "1.2 ", "2.1", "1.1.1 ", "一、", "二、", "（一）", "(二)"),
    *("（1）", "⑵", "①", "②", "a.", "1）", "第一章", "第二章 ", "第一节 ", "第一条 ", "第二条"),
    *("附件", "附件1", "附表2", "目 录", "总则", "事故经过", "直接原因", "表1", "抄送：", "【"),
    *("现印发给你们。", "《防汛预案》", "防汛预案", "2024年5月6日", "根据本决定重新公布。"),
    *("巡堤查险", "。", "；", "：", "】", " ", "\t", "\n", "\n", "\n", "\n", "\n", "\n"),
]
texts = st.lists(st.sampled_from(PIECES), min_size=5, max_size=80).map("".join) | st.text()


@settings(max_examples=400)
@given(texts)
def test_sections_nest_in_order_within_the_text(text):
    sections = find_outline(text)
    for index, section in enumerate(sections):
        assert 0 <= section.start <= section.body <= section.end <= len(text)
        if section.parent is not None:
            parent = sections[section.parent]
            assert section.parent < index
            assert parent.body <= section.start
            assert section.end <= parent.end
            assert not parent.kind.is_wrapper
    assert all(a.start <= b.start for a, b in pairwise(sections))
    for parent in {section.parent for section in sections}:
        siblings = [section for section in sections if section.parent == parent]
        assert all(a.end <= b.start for a, b in pairwise(siblings))


@settings(max_examples=400)
@given(texts)
def test_innermost_is_the_last_section_that_holds_an_offset(text):
    sections = find_outline(text)
    for offset in range(len(text) + 1):
        holding = [i for i, section in enumerate(sections) if section.start <= offset < section.end]
        assert innermost(sections, offset) == max(holding, default=None)


def numbered(shape, above=()):
    for position, below in enumerate(shape, start=1):
        yield ".".join(map(str, (*above, position)))
        yield from numbered(below, (*above, position))


leaves = st.lists(st.just([]), max_size=3)
chapters = st.lists(st.lists(leaves, min_size=1, max_size=3), min_size=2, max_size=4)


@given(chapters, st.sampled_from(["", " "]), st.sampled_from(["\n", " "]), st.booleans())
def test_written_outline_is_found_again(shape, gap, after_heading, with_contents):
    numbers = list(numbered(shape))
    contents = "".join(f"{number}{gap}巡堤\n" for number in numbers) if with_contents else ""
    body = "".join(f"{number}{gap}巡堤{after_heading}每日两次，不得间断。\n" for number in numbers)
    found = [(s.number, s.title) for s in find_outline(contents + body) if not s.kind.is_wrapper]
    assert found == [(number, "巡堤") for number in numbers]
