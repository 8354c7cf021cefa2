import json
import os
import re
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest

from kanjo_contracts.queues import Queue
from tests.servers import program

ROOT = Path(__file__).parent.parent.parent


def config(project, *lines):
    for line in lines:
        with (project / ".env").open("a") as settings:
            print(line, file=settings)
    command = [program("docker-compose"), "config", "--format", "json"]
    return subprocess.run(command, cwd=project, env={"PATH": os.defpath}, capture_output=True, text=True)


def services(project, *lines):
    return json.loads(config(project, *lines).stdout)["services"]


def test_docker_compose_accepts_the_file_and_reads_it_as_the_tests_do(project, compose):
    done = config(project, "COMPOSE_PROFILES=bert,gpu")
    assert (done.returncode, done.stderr) == (0, "")
    resolved = json.loads(done.stdout)

    assert resolved["configs"]["roles"]["content"] == compose["configs"]["roles"]["content"]
    assert resolved["services"].keys() == compose["services"].keys()
    for name, service in resolved["services"].items():
        written = compose["services"][name]
        assert service["command"] == written["command"]
        assert service["environment"] == {
            key: str(value or "") for key, value in written["environment"].items()
        }


def test_docker_compose_refuses_to_start_without_passwords(project):
    (project / ".env").unlink()
    done = config(project)
    assert done.returncode != 0
    assert "write .env first" in done.stderr


def test_the_documented_command_writes_private_random_secrets_and_never_overwrites(
    project, secrets, env_command
):
    before = (project / ".env").read_text()
    assert (project / ".env").stat().st_mode & 0o777 == 0o600
    assert len({secret for secret in secrets.values() if len(secret) >= 32}) == len(secrets) == 5

    assert subprocess.run(["sh", "-c", env_command], cwd=project, capture_output=True).returncode != 0
    assert (project / ".env").read_text() == before


def test_ports_bind_to_loopback_and_lasting_services_are_checked_and_restarted(compose):
    for name, service in compose["services"].items():
        assert all(port.startswith("127.0.0.1:") for port in service.get("ports", ()))
        assert all(mount.partition(":")[0] in compose["volumes"] for mount in service.get("volumes", ()))
        if name != "migrate":
            assert (service["restart"], "healthcheck" in service) == ("unless-stopped", True)


def test_every_queue_has_a_worker_and_workers_can_be_scaled(compose):
    workers = [service for service in compose["services"].values() if service["command"][1] == "worker"]
    assert {*Queue} <= {word for worker in workers for word in worker["command"]}
    assert not any({"ports", "container_name"} & worker.keys() for worker in workers)


def test_the_upgrade_command_stops_every_service_that_runs_kanjo(compose):
    page = (ROOT / "docs/how-to/back-up-and-upgrade.md").read_text()
    (named,) = re.findall(r"docker compose stop ([\w -]+) &&", page)
    assert set(named.split()) == {name for name, own in compose["services"].items() if "build" in own} - {
        "migrate"
    }


def test_no_service_asks_for_more_cpus_than_a_machine_may_have_unless_told_to(project):
    def sizes(*lines):
        workers = [each for name, each in services(project, *lines).items() if name.endswith("worker")]
        return {(each.get("cpus", 0), each["environment"]["KANJO_THREADS"]) for each in workers}

    assert sizes("COMPOSE_PROFILES=bert,gpu") == {(0, "2")}
    assert sizes("WORKER_CPUS=6", "BERT_CPUS=6") == {(6, "6")}


def test_only_the_worker_that_reserves_gpus_gets_the_cuda_build(project):
    found = services(project, "COMPOSE_PROFILES=bert,gpu", "GPU_COUNT=1")
    on_a_cpu, on_gpus = found["bert-worker"], found["gpu-worker"]
    assert (on_a_cpu["build"]["args"]["TORCH"], "deploy" in on_a_cpu) == ("cpu", False)
    assert on_gpus["build"]["args"]["TORCH"] == "cuda"
    assert on_gpus["deploy"]["resources"]["reservations"]["devices"] == [
        {"driver": "nvidia", "count": 1, "capabilities": ["gpu"]}
    ]


@pytest.mark.parametrize(
    ("extras", "torch", "takes_the_cpu_build"),
    [("", "cpu", False), ("[mecab,bert]", "cpu", True), ("[bert]", "cuda", False)],
)
def test_the_image_takes_the_cpu_build_of_pytorch_first_where_it_should(extras, torch, takes_the_cpu_build):
    (script,) = re.findall(
        r"^RUN (?:--mount\S+[ \\\n]+)+(.*?)\n\n", (ROOT / "Dockerfile").read_text(), re.M | re.S
    )
    command = ["sh", "-c", f'pip() {{ echo "$@"; }}; {script}']
    *first, last = subprocess.check_output(
        command, env={"EXTRAS": extras, "TORCH": torch}, text=True
    ).splitlines()
    assert [call.endswith("/whl/cpu torch") for call in first] == [True] * takes_the_cpu_build
    assert last == f"install /source{extras}"


def test_every_worker_gets_the_retention_setting(project):
    found = services(project, "COMPOSE_PROFILES=bert,gpu", "KANJO_RETENTION_DAYS=30")
    workers = [each for name, each in found.items() if name.endswith("worker")]
    assert [each["environment"]["KANJO_RETENTION_DAYS"] for each in workers] == ["30"] * 4


def test_the_build_context_holds_what_the_wheel_needs_and_nothing_else():
    everything, *rules = [
        line for line in (ROOT / ".dockerignore").read_text().splitlines() if line[0] != "#"
    ]
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())
    packages = project["tool"]["hatch"]["build"]["targets"]["wheel"]["packages"]
    needed = {"pyproject.toml", "constraints.txt", project["project"]["readme"]}
    needed |= {package.partition("/")[0] for package in packages}
    assert (everything, {rule[1:] for rule in rules if rule[0] == "!"}) == ("*", needed)


def test_the_image_compiles_its_kernels_for_every_user_and_needs_no_server(tmp_path):
    as_root, _ = re.split(r"^USER [1-9]\d*$", (ROOT / "Dockerfile").read_text(), flags=re.M)
    (module,) = re.findall(r"python -m ([\w.]+)", as_root)
    done = subprocess.run([sys.executable, "-m", module], cwd=tmp_path, capture_output=True, text=True)
    assert (done.returncode, list(tmp_path.iterdir())) == (0, []), done.stderr


def workers_and_recipients(project, *lines):
    """The workers' names, and the names of the services that get all of these lines of `.env`."""
    running = services(project, "COMPOSE_PROFILES=bert,gpu", *lines)
    wanted = {tuple(line.split("=")) for line in lines}
    given = {name for name, each in running.items() if wanted <= set(each["environment"].items())}
    return {name for name in running if name.endswith("worker")}, given


def test_every_worker_gets_the_webhook_and_no_other_service_sees_its_secret(project):
    workers, given = workers_and_recipients(project, "KANJO_WEBHOOK_APP_SECRET=whsec_1")
    assert given == workers
    lines = "KANJO_WEBHOOK_APP=https://app.example.com/hooks", "KANJO_WEBHOOK_APP_EVENTS=job.failed"
    assert workers_and_recipients(project, *lines)[1] == workers


def test_the_setting_that_stores_no_texts_reaches_the_workers_that_follow_tables(project):
    workers, given = workers_and_recipients(project, "KANJO_LIVE_STORE_TEXT=false")
    assert given >= {*workers, "server"}
