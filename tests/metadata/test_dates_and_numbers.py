import datetime

import cn2an
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from yuantu.lexicon.dates import find_dates, last_day, read_date
from yuantu.lexicon.serials import find_serials, read_code, read_serial

days = st.dates(datetime.date(1949, 1, 1), datetime.date(2099, 12, 31))
FULL_WIDTH = str.maketrans("0123456789", "０１２３４５６７８９")


@settings(max_examples=200)
@given(days, st.sampled_from("〇○零0OΟ"))
def test_a_date_in_chinese_numerals(day, zero):
    year = cn2an.an2cn(day.year, "direct").replace("零", zero)
    written = f"{year}年{cn2an.an2cn(day.month)}月{cn2an.an2cn(day.day)}日"
    [(span, found)] = find_dates(f"青川市人民政府{written}印发")
    assert (span.text, found) == (written, day)


@settings(max_examples=200)
@given(
    days,
    st.sampled_from(["{}年{}月{}日", "{} 年 {} 月\n{} 日", "{}年{:02}月{:02}日", "{}-{:02}-{:02}"]),
)
def test_a_date_in_digits(day, layout):
    assert read_date("成文：" + layout.format(day.year, day.month, day.day)) == day
    assert read_date(f"{day.year}年{day.month}月{day.day}日".translate(FULL_WIDTH)) == day


@pytest.mark.parametrize(
    "text", ["2021年4月", "2021年2月30日", "12021年4月1日", "年 月 日", "1.2.3", "2021年十十月1日"]
)
def test_no_whole_date(text):
    assert read_date(text) is None


@settings(max_examples=200)
@given(st.text("12０二〇十廿元百零年月日 \n-.〔〕第号令《》", max_size=40))
def test_any_text_gives_true_spans(text):
    for span, _ in [*find_dates(text), *find_serials(text)]:
        assert text[span.start : span.end] == span.text


@pytest.mark.parametrize(
    ("first", "months", "last"),
    [
        ("2020-03-01", 60, "2025-02-28"),
        ("2020-02-29", 12, "2021-02-28"),
        ("2021-10-11", 6, "2022-04-10"),
    ],
)
def test_the_last_day_of_a_term(first, months, last):
    assert str(last_day(datetime.date.fromisoformat(first), months)) == last


@settings(max_examples=200)
@given(
    st.sampled_from(["云政发", "青政办函", "云应急委发", "云经信规", "云对外发"]),
    st.sampled_from(["〔〕", "[]", "【】", "﹝﹞", "（）", "［］"]),
    st.integers(1950, 2099),
    st.integers(1, 9999),
    st.sampled_from(["", " "]),
    st.sampled_from(["", "根据", "（", "文号："]),
)
def test_a_number_has_one_spelling(office, brackets, year, count, gap, lead):
    written = f"{lead}{office}{gap}{brackets[0]}{year}{brackets[1]}{gap}{count}{gap}号"
    assert str(read_serial(written)) == f"{office}〔{year}〕{count}号"


@settings(max_examples=200)
@given(st.integers(1, 999))
def test_an_order_counts_in_either_numerals(count):
    for written in (f"省政府令第{cn2an.an2cn(count)}号", f"以省政府第 {count} 号令发布"):
        assert str(read_serial(written)) == f"省政府令第{count}号"


@pytest.mark.parametrize(
    "written", ["CCAR－93TM－R2", "(CCAR 93TM\nR2)", "CCAR-93TM- R2，第5号", "CCAR-93TM-R2 Rules"]
)
def test_a_code_has_one_spelling(written):
    assert read_code(written) == "CCAR-93TM-R2"
