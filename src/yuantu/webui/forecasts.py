"""The forecast page: an uploaded log's errors, and its running cases."""

from collections.abc import Mapping
from functools import partial
from typing import TYPE_CHECKING, Any

from apiflask import APIBlueprint
from apiflask.fields import UploadFile
from flask import Response, abort, make_response, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from pydantic import Field, create_model

from yuantu.i18n import _
from yuantu.schema.plain import to_plain
from yuantu.webui.api import returns
from yuantu.webui.drafts import MAX_DRAFT_BYTES, MAX_FILE_BYTES
from yuantu.webui.guard import Role, needs
from yuantu.webui.jobs import Jobs
from yuantu.webui.plots import plot_errors

if TYPE_CHECKING:
    from yuantu.forecast.report import Report

_LAYOUT = ("case", "activity", "time", "start", "lifecycle", "resource", "date_format", "zone")
_OPTIONS = (*_LAYOUT, "ignore", "end", "now", "limit")
_MOST_ROWS = 300
_FIELDS: dict[str, Any] = {
    "file": (UploadFile | None, None),
    "sample": (bool, Field(False, description="Take a fictional log in place of a file.")),
    **dict.fromkeys(_OPTIONS, (str, "")),
}
_Log = create_model("Log", **_FIELDS)


def forecast_pages() -> APIBlueprint:
    pages = APIBlueprint("forecast", __name__)
    jobs: Jobs[Report] = Jobs()
    takes_log = needs(Role.READER, max_bytes=MAX_DRAFT_BYTES, explain_size=_describe_limit)

    @pages.get("/forecast")
    @needs(Role.READER)
    def choice(failure: str = "") -> str:
        return render_template("forecast_choice.html", limits=_describe_limit(), failure=failure)

    def start(log: Any) -> str:
        name, content = _read_log(log)
        return jobs.start(name, partial(_work, content, log.model_dump(include={*_OPTIONS})))

    @pages.post("/api/forecast")
    @takes_log
    @pages.input(_Log, "form_and_files", "log")
    @returns(dict[str, str], 202)
    def start_job(log: Any) -> dict[str, str]:
        """Start on an event log. The result will be at the reply's `url`."""
        return {"url": url_for("forecast.data", key=start(log))}

    @pages.post("/forecast")
    @takes_log
    @pages.input(_Log, "form_and_files", "log")
    def start_page(log: Any) -> ResponseReturnValue:
        key, form = start(log), request.form
        # The options ride in the address, so that a refused log comes back with its form filled.
        options: dict[str, Any] = {name: form[name][:200] for name in _OPTIONS if form.get(name)}
        return redirect(url_for("forecast.page", key=key, **options), 303)

    @pages.get("/forecast/<key>")
    @needs(Role.READER)
    def page(key: str) -> ResponseReturnValue:
        job = jobs.find(key)
        if job.error:
            return choice(f"{job.name}: {job.error}"), 400
        return render_template("forecast.html", job=job, key=key, **_lay_out(job.result))

    @pages.get("/api/forecast/<key>")
    @needs(Role.READER)
    @returns(dict[str, Any])
    def data(key: str) -> dict[str, Any]:
        """The `state` of a forecast, and its report once it is done."""
        job = jobs.find(key)
        if job.error:
            abort(make_response({"state": job.state, "error": job.error}, 400))
        return {"state": job.state, "file": job.name, **(to_plain(job.result) or {})}

    @pages.get("/forecast/sample.csv")
    @needs(Role.READER)
    def sample() -> Response:
        return Response(_write_sample(), mimetype="text/csv")

    return pages


def _describe_limit() -> str:
    message = _("XES, CSV or xlsx, up to {size} MB. Gzip a larger log, or use `yuantu forecast`.")
    return message.format(size=MAX_FILE_BYTES >> 20)


def _write_sample() -> bytes:
    from yuantu.forecast.sample import invent_log
    from yuantu.forecast.writers import write_csv

    return write_csv(invent_log())


def _read_log(log: Any) -> tuple[str, bytes]:
    if log.sample:
        return _("A fictional log of waterlogging call-outs"), _write_sample()
    if not log.file or not log.file.filename:
        abort(400, _("Choose a log, sent as `file`."))
    return log.file.filename, log.file.read()


def _work(content: bytes, form: Mapping[str, str]) -> "Report":
    from yuantu.forecast.reading import Layout, parse_log
    from yuantu.forecast.reading.moments import read_now
    from yuantu.forecast.report import report_on
    from yuantu.forecast.snapshot import read_limit

    given = {name: form.get(name, "").strip() for name in _OPTIONS}
    ends, ignore = (
        [*filter(None, map(str.strip, given[n].splitlines()))] for n in ("end", "ignore")
    )
    layout = Layout(**{name: given[name] for name in _LAYOUT}, ignore=ignore)
    now, limit = read_now(given["now"], layout), read_limit(given["limit"])
    return report_on(parse_log(content, layout), ends=ends, now=now, limit=limit)


def _lay_out(report: "Report | None") -> dict[str, Any]:
    if not report:
        return {}
    from yuantu.forecast.report import tabulate_forecasts

    return {
        "table": tabulate_forecasts(report.running[:_MOST_ROWS]),
        "plot": report.evaluation and plot_errors(report.evaluation.by_length),
    }
