"""Who gets in, and to what."""

import re
import sqlite3
from contextlib import closing

import pytest
from flask import Blueprint

from yuantu import YuantuError
from yuantu.accounts import Accounts
from yuantu.schema.account import Role
from yuantu.webui import app, rates
from yuantu.webui.app import create_app
from yuantu.webui.guard import find_needs
from yuantu.webui.server import run_server

# Written apart from the routes' own marks. Any other route that changes something is an editor's.
ROLES = {
    r"\w+ /(admin|api/accounts|api/export)\b.*": Role.ADMIN,
    r"GET /review": Role.EDITOR,
    r"POST /api/incidents.*|GET /incidents/new": Role.RESPONDER,
    r"POST /api/graph/among": Role.READER,
    r"GET .*|\w+ /api/account/.*": Role.READER,
    r"POST (/api)?/(ask|advise|audit|process|duties|forecast|cypher|sign-out)\b.*": Role.READER,
    r".*": Role.EDITOR,
}


def list_routes(app):
    for rule in app.url_map.iter_rules():
        for method in rule.methods - {"HEAD", "OPTIONS"}:
            yield method, re.sub("<.*?>", "1", rule.rule), rule.endpoint


def form_token(client, path="/sign-in"):
    return re.search(r'(?:"csrf_token" value|data-token)="(.*?)"', client.get(path).text)[1]


def sign_in(client, name, password, path="/sign-in", **options):
    form = {"name": name, "password": password, "csrf_token": form_token(client)}
    return client.post(path, data=form, **options)


@pytest.fixture(scope="module")
def local(embedded_workspaces):
    """With no accounts."""
    with embedded_workspaces.open_empty() as workspace:
        yield workspace


def test_every_route_refuses_a_visitor(client):
    routes = list(list_routes(client.application))
    assert len(routes) > 80
    for method, path, _ in [*routes, ("GET", "/absent", ""), ("OPTIONS", "/api/ask", "")]:
        if path not in ("/sign-in", "/static/1"):
            for headers in ({}, {"Authorization": "Bearer wrong"}):
                reply = client.open(path, method=method, headers=headers)
                refusal = reply.status_code, (reply.location or "").partition("?")[0]
                assert refusal == ((401, "") if path.startswith("/api/") else (303, "/sign-in")), (
                    path
                )


def test_every_route_refuses_a_role_that_is_too_low(client, office):
    refused = 0
    for method, path, endpoint in list_routes(client.application):
        if path in ("/sign-in", "/static/1"):
            continue
        needed = next(role for own, role in ROLES.items() if re.fullmatch(own, f"{method} {path}"))
        assert find_needs(client.application, endpoint).role is needed, (method, path)
        for role in list(Role)[: list(Role).index(needed)]:
            reply = client.open(path, method=method, headers=office.bearers[role])
            assert (reply.status_code, f"needs the role {needed}" in reply.text) == (403, True)
            refused += 1
    assert refused > 30


def test_a_route_that_names_no_role_stops_the_app(local, monkeypatch):
    (careless := Blueprint("careless", __name__)).get("/careless")(lambda: "")
    monkeypatch.setattr(app, "PAGES", [lambda _: careless])
    with pytest.raises(TypeError, match="careless"):
        create_app(local)


@pytest.mark.parametrize(
    "options",
    [
        {"headers": {"Host": "elsewhere.example"}},
        {"headers": {"Host": "192.0.2.1"}},
        {"headers": {"Host": "localhost.example"}},
        {"headers": {"Origin": "http://elsewhere.example"}},
        {"headers": {"Origin": "http://localhost:81"}},
        {"headers": {"Origin": "null"}},
        {"headers": {"X-Forwarded-For": "192.0.2.1"}},
        {"environ_base": {"REMOTE_ADDR": "192.0.2.1"}},
    ],
)
def test_without_accounts_only_this_machine_is_served(local, options):
    client = create_app(local).test_client()
    assert client.get("/api/accounts", headers={"Host": "[::1]:8765"}).json == []
    assert client.get("/api/accounts", **options).status_code == 403
    assert client.post("/api/accounts", json={}, **options).status_code == 403


@pytest.mark.parametrize("where", [{"host": "0.0.0.0"}, {"host": "localhost", "proxy": "::1"}])
def test_another_address_needs_accounts(local, where):
    with pytest.raises(YuantuError, match="yuantu account add"):
        run_server(local, port=0, on_ready=pytest.fail, **where)


def test_an_exposed_app_stays_shut_when_its_accounts_are_lost(local):
    client = create_app(local, is_exposed=True).test_client()
    assert client.get("/api/documents").status_code == 401
    assert sign_in(client, "admin", "").status_code == 401


def test_a_cookie_alone_changes_nothing(client, office):
    assert (
        client.post("/sign-in", data={"name": "admin", "password": office.password}).status_code
        == 403
    )
    reply = sign_in(client, "ＡＤＭＩＮ ", office.password)
    assert {"HttpOnly", "SameSite=Lax"} <= {*reply.headers["Set-Cookie"].split("; ")}
    asked, vouched = {"question": "云岭"}, {"X-CSRFToken": form_token(client, "/")}
    assert client.post("/api/ask", json=asked, headers=vouched).status_code == 200
    for headers in ({}, {"Authorization": "Bearer x"}, vouched | {"Origin": "http://a.example"}):
        assert client.post("/api/ask", json=asked, headers=headers).status_code == 403


def test_signing_out_ends_a_copy_of_the_cookie_and_a_restart_does_not(client, office):
    sign_in(client, "reader", office.password)
    restarted = create_app(office.workspace).test_client()
    restarted.set_cookie("yuantu", client.get_cookie("yuantu").value)
    reply = restarted.get("/api/account")
    assert (reply.json["name"], reply.cache_control.no_store) == ("reader", True)
    client.post("/sign-out", data={"csrf_token": form_token(client, "/")})
    assert restarted.get("/api/account").status_code == 401


@pytest.mark.parametrize(
    ("wanted", "reached"),
    [("/library?words=x", "/library?words=x")]
    + [(wanted, "/") for wanted in ("//a.example", "/\\a.example", "/%09/a.example", "http://a")],
)
def test_signing_in_leads_only_to_our_own_pages(client, office, wanted, reached):
    assert sign_in(client, "reader", office.password, f"/sign-in?next={wanted}").location == reached


def test_guesses_are_limited_without_locking_anybody_else_out(client, office):
    replies = [sign_in(client, "Editor", f"guess {n}").status_code for n in range(10)]
    assert replies == [401] * 10
    refused = sign_in(client, "editor", office.password)
    assert (refused.status_code, 0 < int(refused.headers["Retry-After"]) <= 300) == (429, True)
    elsewhere = {"environ_base": {"REMOTE_ADDR": "192.0.2.1"}}
    assert sign_in(client, "editor", office.password, **elsewhere).status_code == 303


def test_requests_are_limited_for_each_account(client, office, monkeypatch):
    monkeypatch.setattr(rates, "REQUESTS", rates.parse("3/hour"))
    ask = [
        client.get("/api/account", headers=office.bearers[r]) for r in ["reader"] * 4 + ["admin"]
    ]
    assert [reply.status_code for reply in ask] == [200, 200, 200, 429, 200]


def test_a_change_of_an_account_holds_at_once(client, office):
    accounts, admin = office.workspace.accounts, office.bearers["admin"]
    new = {"name": "王 五", "password": office.password, "role": "editor"}
    assert client.post("/api/accounts", json=new, headers=admin).status_code == 200
    first, second = ({"Authorization": f"Bearer {accounts.add_token('王 五', n)}"} for n in "ab")
    client.patch("/api/accounts/王 五", json={"role": "reader"}, headers=admin)
    assert client.delete("/api/documents/x", headers=first).status_code == 403

    revoked = f"/api/account/tokens/{accounts.tokens('王 五')[0].id}"
    assert client.delete(revoked, headers=admin).status_code == 400
    assert [token["label"] for token in client.delete(revoked, headers=second).json] == ["b"]
    assert client.get("/api/account", headers=first).status_code == 401

    for old, status in (("wrong", 400), (office.password, 200), ("another one", 401)):
        passwords = {"old": old, "new": "another one"}
        assert (
            client.post("/api/account/password", json=passwords, headers=second).status_code
            == status
        )
    assert sign_in(client, "王 五", "another one").status_code == 303
    accounts.remove("王 五")
    assert client.get("/api/account").status_code == 401


def test_no_admin_locks_the_office_out(client, office):
    admin = office.bearers["admin"]
    assert "Another admin" in client.delete("/api/accounts/Admin", headers=admin).text
    assert (
        "must be an admin"
        in client.patch("/api/accounts/admin", json={"role": "editor"}, headers=admin).text
    )
    assert client.get("/api/account", headers=admin).json["role"] == "admin"


@pytest.mark.parametrize(
    ("name", "password", "role", "cause"),
    [
        ("甲", "long enough 1", "reader", "must be an admin"),
        ("甲", "short", "admin", "10 to 200"),
        ("甲", "1234567890", "admin", "too easy"),
        ("administrator", "Administrator", "admin", "too easy"),
        ("..", "long enough 1", "admin", "letter or a digit"),
        ("甲\u202e", "long enough 1", "admin", "visible"),
    ],
)
def test_a_bad_account_is_refused(tmp_path, name, password, role, cause):
    with pytest.raises(YuantuError, match=cause):
        Accounts(tmp_path).add(name, password, role)
    assert not Accounts(tmp_path).exist()


def test_secrets_are_only_kept_as_hashes_and_outside_the_graph(office):
    file = office.workspace.home / "accounts.sqlite"
    token = office.bearers["admin"]["Authorization"].split()[1]
    assert not any(secret.encode() in file.read_bytes() for secret in (office.password, token))
    assert {own.stat().st_mode & 0o77 for own in (file, file.with_name("cookies.key"))} == {0}
    assert "scrypt" not in str(office.workspace.cypher("MATCH (n) RETURN n"))


def test_newer_accounts_are_refused_untouched(tmp_path):
    with closing(sqlite3.connect(file := tmp_path / "accounts.sqlite")) as database:
        database.execute("PRAGMA user_version = 99")
    before = file.read_bytes()
    with pytest.raises(YuantuError, match="newer Yuantu"):
        Accounts(tmp_path).exist()
    assert file.read_bytes() == before


def test_an_entry_is_signed_by_its_account_and_for_its_body(client, office):
    accounts = office.workspace.accounts
    accounts.add("李四", office.password, Role.RESPONDER, ["省应急厅"])
    own = {"Authorization": f"Bearer {accounts.add_token('李四', 'board')}"}
    forged = {"name": "省长", "signer": "省长", "drill": True}
    opening = {"description": "洪水", "plan": "云岭省防汛应急预案", "level": 4} | forged
    board = client.post("/api/incidents", json=opening, headers=own).json
    assert (board["signer"], board["events"][0]["name"]) == ("李四", "李四")

    path, note = f"/api/incidents/{board['id']}/events", {"act": "note", "text": "到位"}
    (event,) = client.post(path, json=note | {"name": "省长"}, headers=own).json["events"]
    assert event["name"] == "李四"
    assert event["body"].endswith("省应急管理厅")
    assert client.post(path, json=note | {"body": "省公安厅"}, headers=own).status_code == 403
    anybody = office.bearers["responder"]
    assert client.post(path, json=note | {"body": "省公安厅"}, headers=anybody).status_code == 200


def test_pages_allow_no_inline_script_and_no_other_host(client):
    policy = client.get("/sign-in").headers["Content-Security-Policy"]
    rules = dict(rule.split(" ", 1) for rule in policy.split("; "))
    assert (rules["default-src"], rules["frame-ancestors"]) == ("'self'", "'none'")
    assert [name for name, own in rules.items() if "unsafe" in own] == ["style-src-attr"]
    assert not {"script-src", "connect-src"} & rules.keys()
