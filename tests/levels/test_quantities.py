import cn2an
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from yuantu.lexicon.quantities import Bound, Convention, find_quantities, read_convention


def show(quantity):
    lower, upper = quantity.lower, quantity.upper
    left = f"{'[' if lower.included else '('}{lower.value:.10g}" if lower else "("
    right = f"{upper.value:.10g}{']' if upper.included else ')'}" if upper else ")"
    return f"{left},{right}{quantity.unit}"


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("死了35人", "[35,35]人"),
        ("两百人整", "[200,200]人"),
        ("一万两千人", "[12000,12000]人"),
        ("十五万人", "[150000,150000]人"),
        ("1.2万间", "[12000,12000]间"),
        ("1,500户", "[1500,1500]户"),
        ("５０人以上", "[50,)人"),
        ("1 5 0 万人以 下", "(,1500000)人"),
        ("10人以上、30人以下", "[10,30)人"),
        ("5000万元以上1亿元以下", "[50000000,100000000)元"),
        ("10人（不含）以上、30人（含）以下", "(10,30]人"),
        ("30人以下（含本数）", "(,30]人"),
        ("3个及以下", "(,3]个"),
        ("超过45%", "(45,)%"),
        ("30多人", "(30,)人"),
        ("不足3人", "(,3)人"),
        ("不超过3人", "(,3]人"),
        ("达到或超过6.0米", "[6,)米"),
        ("≥50mm", "[50,)毫米"),
        ("大于等于5年小于10年", "[5,10)年"),
        ("小于500米、大于等于200米", "[200,500)米"),
        ("10%以上（未达到15%）", "[10,15)%"),
        ("10～30人", "[10,30]人"),
        ("五至六个市", "[5,6]个"),
        ("3~5万人", "[30000,50000]人"),
        ("5000～1万人", "[5000,10000]人"),
        ("2～3万（含3万）平方公里", "(20000,30000]平方公里"),
        ("2.5米至3.5(不含)米", "[2.5,3.5)米"),
        ("1万间或3000户以上、10万间或3万户以下", "[10000,100000)间 [3000,30000)户"),
        ("3人以上死亡，10人以下重伤", "[3,)人 (,10)人"),
        ("8万秒立米以上", "[80000,)立方米每秒"),
        ("50年一遇及以上", "[50,)年一遇"),
        ("50年以上一遇", "[50,)年一遇"),
        ("百分之三十以上", "[30,)%"),
        ("四分之一以上", "[25,)%"),
        ("1/2以上", "[50,)%"),
        ("八成以上", "[80,)%"),
        ("降至-5℃以下", "(,-5)摄氏度"),
        ("供水量低于正常用水量的30%", "(,30)%"),
        ("见附件2，数十人", ""),
    ],
)
def test_reads_figures(text, expected):
    assert " ".join(map(show, find_quantities(text))) == expected


@pytest.mark.parametrize(
    ("clause", "convention"),
    [
        ("没有说明。", Convention(True, False)),
        ("“以上”含本数，“以下”不含本数。", Convention(True, False)),
        ("“以上”不含本数，“以下”含本数。", Convention(False, True)),
        ("本预案所称以上、以下均包括本数。", Convention(True, True)),
        ("死亡30人以下（含本数，下同）", Convention(True, True)),
    ],
)
def test_reads_what_a_plan_says_of_its_bounds(clause, convention):
    assert read_convention(clause) == convention


def spellings(value):
    written = [str(value), f"{value:,}", cn2an.an2cn(value)]
    return [*written, f"{value / 10_000:g}万"] if value % 100 == 0 else written


@settings(max_examples=200)
@given(st.data(), st.integers(1, 999), st.integers(1, 999), st.sampled_from([1, 100, 10_000]))
def test_a_range_reads_back_in_any_spelling(data, low, width, scale):
    low, high = low * scale, (low + width) * scale
    first, second = (data.draw(st.sampled_from(spellings(value))) for value in (low, high))
    unit = data.draw(st.sampled_from(["人", "元", "户", "毫米"]))
    joint = data.draw(st.sampled_from(["", "、", "，", " "]))
    convention = data.draw(st.builds(Convention, st.booleans(), st.booleans()))

    (found,) = find_quantities(f"损失{first}{unit}以上{joint}{second}{unit}以下。", convention)

    assert found.unit == unit
    assert found.lower == Bound(low, convention.above_includes)
    assert found.upper == Bound(high, convention.below_includes)


@settings(max_examples=200)
@given(
    st.lists(
        st.sampled_from(
            [*"0135.,/ -～万亿十百两三零点人%成或、（）含至", "以上", "以下", "分之", "超过"]
        )
    )
)
def test_any_text_gives_exact_spans_and_ordered_bounds(pieces):
    text = "".join(pieces)
    for found in find_quantities(text):
        assert text[found.span.start : found.span.end] == found.span.text
        assert found.lower or found.upper
        assert not (found.lower and found.upper) or found.lower.value <= found.upper.value


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("10人以上30人以下（不含10人）", ["(10,30)人"]),
        ("10人以上、30人以下（含30人）", ["[10,30]人"]),
        ("10人以上30人以下（不含10人，含30人）", ["(10,30]人"]),
        ("十人以上三十人以下（不含十人）", ["(10,30)人"]),
        ("10～30人（含10人，不含30人）", ["[10,30)人"]),
        ("10人以上30人以下（不含本数）", ["[10,30)人"]),
        ("10户以上、10人以上（不含10人）", ["[10,)户", "(10,)人"]),
    ],
)
def test_a_note_holds_for_the_figures_that_it_names(text, expected):
    assert [show(quantity) for quantity in find_quantities(text)] == expected


@pytest.mark.parametrize("text", ["5000人左右", "5000人上下"])
def test_a_rough_figure_is_no_bound(text):
    (found,) = find_quantities(text)
    assert (show(found), found.is_rough) == ("[5000,5000]人", True)
