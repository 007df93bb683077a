import re

import pytest

from yuantu.extract.names import mend_names
from yuantu.schema.span import Span


@pytest.mark.parametrize(
    ("marked", "names"),
    [
        ("[县政府]及[其有关部门]", ["县政府", "有关部门"]),
        ("[指挥长]或[其委托的负责同志]", ["指挥长", "其委托的负责同志"]),
        ("[局长]或由[其]指定人员", ["局长"]),
        ("[其他成员单位]", ["其他成员单位"]),
        ("各[级水利部门]", ["各级水利部门"]),
        ("[应急]、[气象等部门]", ["应急", "气象"]),
        ("[省军区、武警总队和省消防救援总队]", ["省军区", "武警总队", "省消防救援总队"]),
        ("[省委、省政府的负责同志]", ["省委、省政府的负责同志"]),
        ("省[有关单位]和[人员]", ["有关单位和人员"]),
        ("相关市县、[部门]和企业", ["相关市县、部门和企业"]),
        ("[副主任（厅长]）", ["副主任（厅长）"]),
        ("[上级党委和政府]", ["上级党委和政府"]),
        ("[企业]及[其负责人]", ["企业", "其负责人"]),
        ("[有关部门（单位、企业）]", ["有关部门（单位、企业）"]),
        ("[市文化]和[旅游局]", ["市文化和旅游局"]),
        ("[应急]和[水利部门]", ["应急", "水利部门"]),
        ("[事发地市（州）]、[县级指挥部]", ["事发地市（州）、县级指挥部"]),
    ],
)
def test_a_names_edges_are_mended(marked, names):
    text = re.sub(r"[\[\]]", "", marked)
    found = enumerate(re.finditer(r"\[(.*?)]", marked))
    spans = [Span.cut(text, m.start() - 2 * n, m.end() - 2 * n - 2) for n, m in found]
    assert [name.text for name in mend_names(text, spans)] == names
