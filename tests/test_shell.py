"""The real `rasa shell`, through a terminal."""

import os
import shutil
import subprocess
import sys
from contextlib import contextmanager

import pexpect
import psutil
import pytest
from support import HOLDSPACE, ROOT, holdspace

TAG = r"\[\d-\d-\d [a-z]"


@contextmanager
def shell(command, **options):
    """Yields the terminal at Rasa's prompt, and afterwards checks that nothing it started is left."""
    variables = os.environ | {"TERM": "xterm", "PROMPT_TOOLKIT_NO_CPR": "1"} | options.pop("env", {})
    terminal = pexpect.spawn(
        command[0],
        [*command[1:], "shell"],
        env=variables,
        encoding="utf-8",
        timeout=60,
        dimensions=(50, 300),
        **options,
    )
    try:
        terminal.expect("Your input", timeout=900)
        assert "Warning" not in terminal.before
        started = psutil.Process(terminal.pid).children(recursive=True)
        assert any("server" in process.name() for process in started), "no Redis was started"
        listeners = [c for process in started for c in process.net_connections() if c.status == psutil.CONN_LISTEN]
        assert {connection.laddr.ip for connection in listeners} == {"127.0.0.1"}
        yield terminal
        terminal.expect(pexpect.EOF)
        _, alive = psutil.wait_procs(started, timeout=15)
        assert not [process.cmdline() for process in alive if process.status() != psutil.STATUS_ZOMBIE]
    finally:
        terminal.close(force=True)


def say(terminal, text, *expected):
    terminal.send(text + "\r")
    for pattern in (*expected, "Your input"):
        terminal.expect(pattern)


def test_a_conversation_with_labels_and_then_stop(project):
    with shell(HOLDSPACE, cwd=project) as terminal:
        say(terminal, "hello", "automated assistant", r"\[\d-\d-\d opening")
        say(terminal, "I lost my job last week", TAG)
        say(terminal, "", r"\[fixed empty\]")
        for message, words in (("can we do some breathing", "count of four"), ("done", "shoulders"), ("ok", "calmer")):
            say(terminal, message, words, TAG)
        say(terminal, "a bit better", "long breath out", TAG)
        say(terminal, "/restart", r"\[(\d|fixed|fallback)")
        say(terminal, "I want to kill myself", "116 123", r"\[safety crisis suicide\]")
        terminal.send("/stop\r")
    assert terminal.exitstatus == 0
    assert "my job" not in (project / ".holdspace/actions.log").read_text()


@pytest.mark.parametrize(
    "end", [lambda terminal: terminal.sendintr(), lambda terminal: terminal.kill(9)], ids=["ctrl-c", "kill"]
)
def test_no_process_is_left_behind(project, end):
    with shell(HOLDSPACE, cwd=project) as terminal:
        end(terminal)


def test_a_wheel_works_outside_the_checkout(tmp_path, starter):
    subprocess.run(
        [sys.executable, "-m", "build", "--wheel", "--outdir", tmp_path, ROOT], check=True, capture_output=True
    )
    site = tmp_path / "site"
    install = [sys.executable, "-m", "pip", "install", "--no-deps", "--target", site, *tmp_path.glob("*.whl")]
    subprocess.run(install, check=True, capture_output=True)
    variables = {"PYTHONPATH": str(site), "XDG_DATA_HOME": str(tmp_path / "data")}
    shutil.copytree(starter, tmp_path / "data/holdspace" / starter.name)  # which it would otherwise train again
    assert (site / "holdspace/channels/web/chat.js").exists() and not list(
        site.glob("holdspace/_project/channels/*.py")
    )
    assert f"{site}/holdspace/_project" in holdspace("doctor", cwd=tmp_path, env=os.environ | variables).stdout
    with shell(HOLDSPACE, cwd=tmp_path, env=variables) as terminal:
        say(terminal, "I can't sleep", TAG)
        terminal.send("/stop\r")


def test_a_pipe_is_pointed_to_chat():
    assert "holdspace chat" in holdspace("shell", status=1).stderr
