"""What only a real process shows."""

import os
import pty
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from tests.helpers import COMMAND, card, write
from validator.cli.app import COMMANDS


def spawn(*arguments, env=(), **options):
    streams = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE} | options
    return subprocess.Popen([*COMMAND, *arguments], env=os.environ | dict(env), **streams)


def hear_ctrl_c():
    """A shell starts background jobs, such as a test run, with Ctrl-C ignored."""
    signal.signal(signal.SIGINT, signal.SIG_DFL)


def finish(process):
    out, err = process.communicate(timeout=120)
    assert b"Traceback" not in err
    return process.returncode, out, err


@pytest.mark.parametrize(("atk", "status"), [(0, 0), (9, 1)])
def test_a_closed_pipe_keeps_the_verdict(atk, status):
    write({"a.yaml": [card(f"c{n}", atk=atk) for n in range(500)]})
    reader, writer = os.pipe()
    os.close(reader)
    assert finish(spawn("check", stdout=writer))[::2] == (status, b"")
    os.close(writer)


@pytest.mark.skipif(not os.path.exists("/dev/full"), reason="there is no /dev/full")
def test_a_full_disk_is_no_pass():
    write({"a.yaml": card()})
    with open("/dev/full", "w") as full:
        status, _, err = finish(spawn("check", stdout=full))
    assert (status, b"No space left" in err) == (2, True)


@pytest.mark.parametrize(
    ("trouble", "status"), [(OSError(28, "No space left on device"), 2), (KeyboardInterrupt(), 130)]
)
def test_a_write_that_fails_leaves_the_old_file_and_no_litter(cli, monkeypatch, trouble, status):
    def fail(descriptor):
        raise trouble

    write({"a.yaml": card(), "out.csv": "old"})
    monkeypatch.setattr(os, "fsync", fail)
    assert cli("export --format csv -o out.csv").status == status
    assert (sorted(os.listdir()), Path("out.csv").read_text()) == (["a.yaml", "out.csv"], "old")


@pytest.mark.parametrize(
    ("env", "shown"),
    [
        ({"PYTHONIOENCODING": "cp1252"}, b"\xc9clair \\u706b"),
        ({"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}, b"\\xc9clair \\u706b"),
    ],
)
def test_narrow_terminals(env, shown):
    write({"é.yaml": card("Éclair 火", atk=9)})
    status, out, _ = finish(spawn("check", env=env))
    assert (status, shown in out) == (1, True)
    assert "Éclair 火".encode() in finish(spawn("export", "--format", "csv", env=env))[1]


@pytest.mark.parametrize(("no_color", "colored"), [("", True), ("1", False)])
def test_color_on_a_terminal(no_color, colored):
    write({"a.yaml": card(atk=9)})
    ours, theirs = pty.openpty()
    finish(spawn("check", env={"NO_COLOR": no_color, "TERM": "xterm"}, stdout=theirs))
    assert (b"\x1b[" in os.read(ours, 9999)) == colored


def test_ctrl_c_in_the_middle_of_an_export_leaves_nothing():
    write({"a.yaml": [card(f"c{n}") for n in range(2000)]})
    ours, theirs = pty.openpty()
    process = spawn("export", "--format", "tts", "-o", "out", stderr=theirs, preexec_fn=hear_ctrl_c)
    os.close(theirs)
    assert b"Drawing the cards: " in os.read(ours, 9999)
    process.send_signal(signal.SIGINT)
    assert (process.wait(60), os.listdir()) == (130, ["a.yaml"])


def test_an_internal_error_exits_2(monkeypatch, capsys):
    from validator.cli.main import run

    write({"a.yaml": card()})
    monkeypatch.setattr("validator.project.check.score_cards", lambda *arguments: 1 / 0)
    assert (run(["check"]), run(["list"])) == (2, 2)
    assert "internal error: ZeroDivisionError" in capsys.readouterr().err


def test_watch_survives_half_saved_files():
    def save(name, content):
        write({".draft": content})
        os.replace(".draft", name)

    def wait_for(words):
        assert any(words in line for line in process.stdout)

    write({"game.yaml": "format: 3", "a.yaml": card()})
    process = spawn(
        "check",
        "--watch",
        stderr=subprocess.STDOUT,
        preexec_fn=hear_ctrl_c,
    )
    signal.signal(signal.SIGALRM, lambda *arguments: process.kill())
    signal.alarm(60)
    try:
        wait_for(b"0 errors")
        for name, content, words in (
            ("a.yaml", "name: [", b"error[syntax]"),
            ("game.yaml", "budget: {", b"game.yaml:"),
            ("a.yaml", card(atk=9), b"game.yaml:"),
            ("game.yaml", "", b"error[overstatted]"),
        ):
            save(name, content)
            wait_for(words)
        process.send_signal(signal.SIGINT)
        assert process.wait() == 130
    finally:
        signal.alarm(0)
        process.kill()


def test_a_clean_check_imports_nothing_heavy(starter):
    probe = "import sys; from validator.cli.main import run; run(['check']); print(*sys.modules)"
    loaded = subprocess.run(
        [sys.executable, "-c", probe], capture_output=True, text=True, check=True
    ).stdout.split()
    assert {"bs4", "jsonschema", "tabulate", "typst", "openpyxl"}.isdisjoint(loaded)
    assert "jsonschema_rs" in loaded


def test_the_solver_is_imported_only_if_a_card_may_loop():
    probe = "import sys; from validator.cli.main import run; run(['check']); print('highspy' in sys.modules)"
    for text, expected in (("When this enters, draw a card.", "False"), ("Pay 3: Draw 2 cards.", "True")):
        write({"a.yaml": card(text=text)})
        said = subprocess.run([sys.executable, "-c", probe], capture_output=True, text=True, check=True).stdout
        assert said.split()[-1] == expected


def test_help_version_and_completion(cli):
    assert all(f"  {name} " in cli("--help").out and cli(name, "--help").status == 0 for name in COMMANDS)
    assert (cli("--version").out.split()[0], cli("").status) == ("cardlint", 2)
    env = {"_CARDLINT_COMPLETE": "complete_bash", "COMP_WORDS": "cardlint check --format s", "COMP_CWORD": "3"}
    assert finish(spawn(env=env))[1].split() == [b"sarif"]
