"""Installed outside the checkout, as a user would. The sources are those of the last commit."""

import re
import subprocess
import sys
from pathlib import Path
from urllib.request import urlopen

import pytest

from takuroku_client import Client
from tests.support.random_play import EXAMPLES
from tests.support.server import Server

CHECKOUT = Path(__file__).parents[2]


def pip(*arguments, into=sys.executable):
    subprocess.run([sys.executable, "-m", "pip", "--python", into, "--quiet", *arguments], check=True)


def wheel(folder):
    subprocess.run(["git", "clone", "--quiet", CHECKOUT, folder / "clone"], check=True)
    pip("wheel", "--no-deps", "--wheel-dir", folder, folder / "clone")
    return next(folder.glob("*.whl"))


def git_url(folder):
    return f"git+{CHECKOUT.as_uri()}"


@pytest.fixture(params=[wheel, git_url])
def installed(request, tmp_path):
    """With nothing on PATH: no Node, and no Redis."""
    subprocess.run([sys.executable, "-m", "venv", "--without-pip", tmp_path / "venv"], check=True)
    pip("install", "--no-compile", request.param(tmp_path), into=tmp_path / "venv/bin/python")
    with Server(tmp_path / "elsewhere", program=tmp_path / "venv/bin/takuroku", env={"PATH": ""}) as server:
        yield server


def fetch(url):
    with urlopen(url) as response:
        return response.read().decode()


@pytest.mark.timeout(400)
async def test_an_installed_server_serves_the_page_and_plays_every_example(installed):
    script = re.search(r'<script[^>]* src="(/[^"]+)"', fetch(installed.url))[1]
    assert "WebSocket" in fetch(installed.url + script)
    for ruleset, example in EXAMPLES:
        async with await Client.create(installed.url, installed.key, "Test", ruleset, example=example) as gm:
            assert (await gm.send((await gm.options())[0])).seq == 4
