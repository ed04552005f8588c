"""What scripts/start does with no token. The installer and the programs it runs are stand-ins."""

import os
import pty
import shutil
import subprocess
from pathlib import Path

import pytest

START = Path(__file__).parents[2] / "scripts/start"
PLAY, READ = "demo --play", "demo --out demo"


@pytest.fixture
def start(tmp_path):
    stand_ins = {
        "scripts/install": 'install_missing() { :; }; say() { echo "$*"; }',
        ".venv/bin/python": "exit 1",
        ".venv/bin/opsroom": 'echo "$*" >>ran; [ "$1" != run ]',
    }
    for name, text in stand_ins.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(f"#!/bin/sh\n{text}\n")
        (tmp_path / name).chmod(0o755)
    script = shutil.copy(START, tmp_path / "scripts")

    def run(**streams):
        done = subprocess.run([script], stdout=subprocess.PIPE, text=True, check=True, **streams)
        return (tmp_path / "ran").read_text().splitlines(), done.stdout

    return run


@pytest.mark.parametrize(
    ("answer", "then"), [("\n", [PLAY]), (" Yes\n", [PLAY]), ("n\n", []), ("\x04", [])]
)
def test_a_terminal_is_offered_a_game(start, answer, then):
    keyboard, terminal = pty.openpty()
    os.write(keyboard, answer.encode())
    ran, said = start(stdin=terminal, stderr=terminal)
    assert b"in your browser?" in os.read(keyboard, 1000)
    os.close(keyboard)
    os.close(terminal)
    assert ran == ["run", *then]
    assert (PLAY in said) == (not then)


def test_with_no_terminal_it_writes_the_demo_and_names_the_command(start):
    ran, said = start(stdin=subprocess.DEVNULL)
    assert ran == ["run", READ]
    assert PLAY in said
