"""Cutting a text into clauses."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from yuantu.ingest.outline import find_outline
from yuantu.search.clauses import LONGEST_CLAUSE, cut_clauses

PIECES = [
    "1 总则\n",
    "2.1 职责\n",
    "第一条 ",
    "（一）",
    "省水利厅",
    "采取下列措施：",
    "调度水库" * 20,
]
PIECES += [*"。；，（）“”\t\n ", "，二级响应由"]


def cut(text):
    clauses = cut_clauses(text, find_outline(text))
    words = [text[clause.start : clause.end] for clause in clauses]
    return {
        own: words[c.parent] if c.parent >= 0 else None
        for own, c in zip(words, clauses, strict=True)
    }


@pytest.mark.parametrize(
    ("text", "parents"),
    [
        (
            "报告汛情（含灾情；险情）；调度水库。",
            {"报告汛情（含灾情；险情）；": None, "调度水库。": None},
        ),
        (
            "一级响应由省长签发，二级响应由厅长签发。",
            {"一级响应由省长签发，": None, "二级响应由厅长签发。": None},
        ),
        (
            "第一条 应当做到：\n（一）巡堤；\n（二）值守。\n第二条 不得采砂。",
            {
                "第一条 应当做到：": None,
                "（一）巡堤；": "第一条 应当做到：",
                "（二）值守。": "第一条 应当做到：",
                "第二条 不得采砂。": None,
            },
        ),
        ("村\t安置点\n石桥村\t小学", {"村\t安置点": None, "石桥村\t小学": "村\t安置点"}),
    ],
)
def test_each_clause_hangs_from_what_it_depends_on(text, parents):
    assert cut(text) == parents


@settings(max_examples=150)
@given(st.lists(st.sampled_from(PIECES), max_size=30).map("".join))
def test_clauses_are_short_and_in_order_and_lose_no_word(text):
    sections = find_outline(text)
    clauses = cut_clauses(text, sections)
    ends = [0, *(clause.end for clause in clauses)]
    for at, clause in enumerate(clauses):
        assert ends[at] <= clause.start < clause.end <= clause.start + LONGEST_CLAUSE
        assert clause.parent < at
        assert clause.paragraph <= clause.sentence <= at
    if not any(section.kind == "contents" for section in sections):
        kept = "".join(text[clause.start : clause.end] for clause in clauses)
        assert [*filter(str.isalnum, kept)] == [*filter(str.isalnum, text)]
