import json
import os
import re
import subprocess
import sys

from ruamel.yaml import YAML

from tests.deploy.files import DEPLOY, tool
from tests.support.server import TAKUROKU, free_port


def run(*command, **env):
    clean = {name: value for name, value in os.environ.items() if not name.startswith("TAKUROKU")}
    return subprocess.run(list(map(str, command)), capture_output=True, text=True, env=clean | env)


def test_compose_accepts_its_file_and_only_the_proxy_publishes_ports(tmp_path):
    (settings := tmp_path / ".env").write_text("TAKUROKU_DOMAIN=table.example.org\n")
    command = (tool("docker-compose"), "--env-file", settings, "-f", DEPLOY / "compose.yaml", "config")
    result = run(*command, TAKUROKU_HOST_KEY="key")
    assert result.returncode == 0, result.stderr
    services = YAML(typ="safe").load(result.stdout)["services"]
    assert [name for name, service in services.items() if "ports" in service] == ["proxy"]
    assert services["node2"]["environment"]["TAKUROKU_PUBLIC_URL"] == "https://table.example.org"
    assert "put a long random" in run(*command).stderr


def test_by_default_caddy_listens_everywhere_and_finds_the_nodes_of_compose():
    result = run(tool("caddy"), "adapt", "--config", DEPLOY / "Caddyfile", TAKUROKU_DOMAIN="table.example.org")
    assert result.returncode == 0, result.stderr
    assert json.loads(result.stdout)["apps"]["http"]["servers"]["srv0"]["listen"] == [":443"]
    assert re.findall(r'"dial":"(.*?)"', result.stdout) == ["node1:8640", "node2:8640"]


def test_systemd_accepts_the_unit_and_finds_it_confined(tmp_path):
    analyze, unit = tool("systemd-analyze"), tmp_path / "takuroku.service"
    unit.write_text((DEPLOY / unit.name).read_text().replace("/opt/takuroku/bin/takuroku", TAKUROKU))
    result = run(analyze, "verify", unit)
    assert (result.returncode, unit.name in result.stderr) == (0, False), result.stderr
    result = run(analyze, "security", "--offline=true", "--threshold=25", unit)
    assert result.returncode == 0, result.stdout


def test_the_images_health_check_tells_a_ready_node_from_none(server):
    _, *check = json.loads(re.search(r"HEALTHCHECK.*\n\s*CMD (.*)", (DEPLOY / "Dockerfile").read_text())[1])
    statuses = [
        run(sys.executable, *(word.replace("8640", str(port)) for word in check)).returncode
        for port in (server.port, free_port())
    ]
    assert statuses == [0, 1]
