"""Event logs as people save them."""

import gzip
import io
from datetime import UTC, datetime, timedelta

import openpyxl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from lxml import etree

from yuantu import YuantuError
from yuantu.forecast import Case, Event, Layout, parse_log, read_log
from yuantu.forecast.reading.moments import BEIJING
from yuantu.forecast.sample import invent_log
from yuantu.forecast.writers import write_csv, write_xes

LOG = """\
工单编号,环节,处理时间,水深
NA,接报,2024-03-13 08:00,
007,接报,2024-03-13 09:00,
NA,抽排,2024-03-14 15:30,1.5
"""
EVENT = '<event><string key="concept:name" value="{}"/><date key="time:timestamp" value="2024-03-13T08:00:00Z"/></event>'  # noqa: E501


def at(day, hour, minute=0):
    return datetime(2024, 3, day, hour, minute, tzinfo=BEIJING)


CASES = [
    Case("NA", (Event("接报", at(13, 8)), Event("抽排", at(14, 15, 30), attributes={"水深": 1.5}))),
    Case("007", (Event("接报", at(13, 9)),)),
]


def parse(text, **layout):
    return parse_log(text.encode(), Layout(**layout))


@pytest.mark.parametrize(
    "content",
    [
        LOG.encode(),
        LOG.replace("\n", "\r\n").encode("utf-8-sig"),
        LOG.encode("gbk"),
        LOG.replace(",", "\t").encode("utf-16"),
        LOG.replace(",", ";").replace("1.5", "1,5").encode(),
        f"排涝工单,,,\n\n{LOG},,,\n合计,3,,\n".encode(),
        f"sep=,\n{LOG}".replace("007", '="007"').encode(),
        f"sep=,\n{LOG}".replace(",", "^").encode(),
        gzip.compress(LOG.encode()),
    ],
    ids=["plain", "windows", "gbk", "utf-16", "semicolons", "title", "excel", "declared", "gzip"],
)
def test_one_log_saved_in_many_ways(content):
    assert parse_log(content) == CASES


def test_padding_makes_no_new_activity():
    text = write_csv(log := invent_log(30)).decode()
    assert parse(text.replace("接报", "接报\0", 1)) == log


def test_a_workbook():
    book = openpyxl.Workbook()
    book.active.append(["工单编号", "环节", "处理时间", "水深"])
    for case in CASES:
        for event in case.events:
            time = event.time.replace(tzinfo=None)
            book.active.append([case.id, event.activity, time, event.attributes.get("水深")])
    book.save(content := io.BytesIO())
    assert parse_log(content.getvalue()) == CASES


@pytest.mark.parametrize(
    "text",
    [
        "14-03-2024:15.30",
        "3/14/2024 3:30 PM",
        "2024/3/14 15:30:00",
        "2024年3月14日 下午3时30分",
        "２０２４－０３－１４ １５：３０",
        "14 Mar 2024 15:30",
        "2024-03-14T07:30:00.000Z",
        "20240314153000",
        "1710401400",
        "45365.6458333",
    ],
)
def test_ways_to_write_a_time(text):
    assert parse(f"case,activity,time\n1,a,{text}")[0].end == at(14, 15, 30)


@pytest.mark.parametrize(
    ("cells", "values"),
    [
        ("1,200.5|3", [1200.5, 3]),
        ("1.200,5|3", [1200.5, 3]),
        ("1\xa0200,5|３", [1200.5, 3]),
        ("#DIV/0!|N/A|3", [None, None, 3]),
        ("1|2|3|4|很深", [1, 2, 3, 4, None]),
        ("007|008", ["007", "008"]),
    ],
)
def test_ways_to_write_a_number(cells, values):
    rows = "".join(f"1;a;2024-03-13;{cell}\n" for cell in cells.split("|"))
    (case,) = parse(f"case;activity;time;depth\n{rows}")
    assert [event.attributes.get("depth") for event in case.events] == values


def test_headings_of_ones_own():
    log = "Vorgang;Schritt;Wann;Kosten\n1;a;30-12-2010:11.02;50\n1;b;02-01-2011:09.00;20\n"
    with pytest.raises(YuantuError, match="Give --case with one of: Vorgang, Schritt"):
        parse(log)
    (case,) = parse(log, case="vorgang", activity="Schritt", zone="+01:00", ignore=["Kosten"])
    assert (case.end, case.events[0].attributes) == (datetime(2011, 1, 2, 8, tzinfo=UTC), {})


def test_an_ambiguous_date_is_not_guessed():
    log = "case,activity,time\n1,a,01/03/2024 08:00\n"
    with pytest.raises(YuantuError, match=r"Line 2: .* several dates"):
        parse(log)
    assert parse(log, date_format="dmy")[0].end == at(1, 8)


def test_a_change_of_the_clocks():
    log = "case,activity,time\n1,a,2024-03-31 01:00\n1,b,2024-03-31 04:00\n"
    (case,) = parse(log, zone="Europe/Paris")
    assert case.end - case.start == timedelta(hours=2)


def test_work_that_has_begun_and_not_ended():
    log = "case,activity,start,end\n1,a,2024-03-13 08:00,2024-03-13 09:00\n1,b,2024-03-13 10:00,\n"
    steps = [(event.step, event.start, event.time) for event in parse(log)[0].events]
    assert steps == [("a", at(13, 8), at(13, 9)), ("b (start)", None, at(13, 10))]


def test_newest_first():
    log = "case,activity,time\n1,c,2024-03-14 08:00\n1,b,2024-03-13 08:00\n1,a,2024-03-13 08:00\n"
    assert [event.activity for event in parse(log)[0].events] == ["a", "b", "c"]


def test_traces_with_one_name_stay_apart():
    trace = f'<trace><string key="concept:name" value="x"/>{EVENT.format("a")}</trace>'
    assert [case.id for case in parse(f"<log>{trace * 2}</log>")] == ["x", "x (2)"]


def test_the_xes_version_is_a_decimal_as_the_schema_asks():
    assert float(etree.fromstring(write_xes([])).get("xes.version")) == 1849.2016


@pytest.mark.parametrize("write", [write_csv, write_xes])
def test_the_sample_comes_back(write):
    assert parse_log(write(log := invent_log(30))) == log


WORDS = st.text("ab水=+-@'\",;\\<&> ", min_size=1, max_size=6).map(str.strip).filter(bool)


@settings(max_examples=60)
@given(st.lists(WORDS, min_size=1, max_size=4), WORDS, st.sampled_from([write_csv, write_xes]))
def test_any_names_come_back(activities, name, write):
    events = tuple(Event(activity, at(13, hour)) for hour, activity in enumerate(activities))
    assert parse_log(write([Case(name, events)])) == [Case(name, events)]


@settings(max_examples=150)
@given(st.sampled_from([LOG.encode(), write_xes(CASES)]), st.floats(0, 1), st.binary(max_size=4))
def test_a_damaged_log_is_read_or_refused(content, share, damage):
    place = int(share * len(content))
    try:
        cases = parse_log(content[:place] + damage + content[place + 2 :])
    except YuantuError:
        return
    assert all(case.id and case.start <= case.end for case in cases)


@pytest.mark.parametrize(
    ("log", "message"),
    [
        (" \n", "empty"),
        ("一段普通的文字。", "no event log"),
        ("case,activity,time\n", "no events"),
        ("case,activity,time\n1,,2024-03-13", "Line 2 has nothing under activity"),
        ("case,activity,time\n1,a,2024-03-13\n1,b,2024-02-30", "Line 3: '2024-02-30' is not a"),
        ("case,activity,start,end\n1,a,2024-03-14,2024-03-13", "ends before it starts"),
        ("case,activity,time\n1,a,2024-03-13T08:00Z\n1,b,2024-03-14", "Line 3: .* no time zone"),
        ("case,activity,time,time\n1,a,2024-03-13,2024-03-14", "Give --time"),
        (f"<log><trace>{EVENT.format('a')}</trace><trace>", "cut off"),
    ],
)
def test_refusals_name_the_cause(log, message):
    with pytest.raises(YuantuError, match=message):
        parse(log)


def test_a_missing_or_cut_off_file(tmp_path):
    with pytest.raises(YuantuError):
        read_log(tmp_path / "log.csv")
    with pytest.raises(YuantuError, match="damaged"):
        parse_log(gzip.compress(LOG.encode())[:-12])


def test_a_gzip_bomb():
    with pytest.raises(YuantuError, match="300 MB unpacked"):
        parse_log(gzip.compress(bytes(1 << 20)) * 3000)


@pytest.mark.parametrize(
    ("head", "part", "count"),
    [
        ("case,activity,time\n", "1,a,2024-03-13\n", 600_001),
        ("case,activity,time", ",x", 500),
        ("<log><trace>", "<event/>", 600_001),
        ("<log><trace>", "<a/>", 15_000_000),
    ],
)
def test_a_log_past_the_limits(head, part, count):
    with pytest.raises(YuantuError, match="600,000 events"):
        parse(head + part * count)


def test_xml_entities_are_not_read(tmp_path):
    (secret := tmp_path / "secret").write_text("hidden")
    growing = "".join(f'<!ENTITY e{n + 1} "{f"&e{n};" * 10}">' for n in range(9))
    for entities in (
        '<!ENTITY e9 "a">',
        f'<!ENTITY e9 SYSTEM "{secret.as_uri()}">',
        f'<!ENTITY e0 "a">{growing}',
    ):
        with pytest.raises(YuantuError, match=r"(?i)entit"):
            parse(f"<!DOCTYPE log [{entities}]><log><trace>{EVENT.format('&e9;')}</trace></log>")
