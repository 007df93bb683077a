"""From `yuantu account add` to a request through a reverse proxy."""

import json
import os
import re
import subprocess
import sys
from http.client import HTTPConnection

from typer.testing import CliRunner

from yuantu.cli import app

RELAYED = {
    "X-Forwarded-For": "192.0.2.1",
    "X-Forwarded-Host": "yuantu.example",
    "X-Forwarded-Proto": "https",
    "Origin": "https://yuantu.example",
}


def test_accounts_from_the_command_line_open_a_server_behind_a_proxy(tmp_path):
    def account(*arguments, typed=None):
        variables = {"YUANTU_HOME": str(tmp_path)}
        return CliRunner().invoke(app, ["account", *arguments], typed, variables, False).stdout

    def get(path, **headers):
        connection.request("GET", path, headers=RELAYED | headers)
        reply = connection.getresponse()
        return reply, reply.read()

    account("add", "王磊", "--role", "admin", typed="only for tests\r\n")
    account("add", "赵敏", typed="only for tests\n")
    account("change", "赵敏", "--role", "responder", "--body", "省水利厅")
    listed = json.loads(account("list", "--json").splitlines()[1])
    assert listed == {"name": "赵敏", "role": "responder", "bodies": ["省水利厅"]}
    bearer = f"Bearer {account('token', '赵敏').strip()}"

    command = [sys.executable, "-m", "yuantu", "serve", "--port", "0", "--proxy", "127.0.0.1"]
    environment = os.environ | {"YUANTU_HOME": str(tmp_path)}
    with subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, text=True) as server:
        try:
            connection = HTTPConnection(re.search(r"http://(\S+)", server.stdout.readline())[1])
            assert json.loads(get("/api/account", Authorization=bearer)[1]) == listed
            assert "; Secure" in get("/sign-in")[0].headers["Set-Cookie"]
            account("remove", "赵敏")
            account("remove", "王磊")
            assert get("/api/account", Authorization=bearer)[0].status == 401
            assert get("/api/documents")[0].status == 401
            connection.close()
        finally:
            server.terminate()
