"""Real Redis, PostgreSQL and MariaDB servers, started on free loopback ports and owned by the tests."""

import os
import shutil
import socket
import subprocess
import tempfile
from itertools import count
from pathlib import Path

import psycopg
import pymysql
import pytest
import redis

from tests.waiting import eventually

AS_ROOT = os.geteuid() == 0
# Such a PostgreSQL survives its own crash, but not the machine's.
_THROWAWAY = "-c fsync=off -c full_page_writes=off -c autovacuum=off -c shared_buffers=32MB"


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


def program(name):
    """A program's path. Debian keeps PostgreSQL's off the PATH."""
    found = shutil.which(name) or max(Path("/usr/lib/postgresql").glob(f"*/bin/{name}"), default=None)
    if not found:
        pytest.skip(f"{name} is not installed")
    return str(found)


def folder_in_memory():
    """One with room, if any. Some disks take a minute to delete the files of a few dozen databases."""
    folder = Path("/dev/shm")
    return folder if folder.is_dir() and shutil.disk_usage(folder).free > 2**31 else None


class RedisServer:
    def __init__(self, *options):
        self.command = [program("redis-server"), "--bind", "127.0.0.1", "--save", "", "--databases", "512"]
        self.port = free_port()
        self.command += ["--port", str(self.port), *options]
        self.folder = tempfile.mkdtemp(prefix="kanjo-redis-")
        self._numbers = count()
        self.start()

    def new_url(self):
        """A database number that no other test uses."""
        return f"redis://127.0.0.1:{self.port}/{next(self._numbers)}"

    def start(self):
        self.process = subprocess.Popen(self.command, cwd=self.folder, stdout=subprocess.DEVNULL)
        eventually(self._answers)

    def stop(self):
        self.process.kill()
        self.process.wait()

    def close(self):
        self.stop()
        shutil.rmtree(self.folder)

    def _answers(self):
        try:
            with redis.Redis.from_url(f"redis://127.0.0.1:{self.port}") as connection:
                return connection.ping()
        except redis.AuthenticationError:
            return True
        except redis.ConnectionError:
            return False


class PostgresServer:
    """Its superuser is trusted without a password."""

    def __init__(self, *, fsync=False, superuser="kanjo"):
        self._superuser = superuser
        initdb = program("initdb")
        self.port = free_port()
        self.folder = tempfile.mkdtemp(prefix="kanjo-postgres-", dir=None if fsync else folder_in_memory())
        self._options = f"-p {self.port} -h 127.0.0.1 -k {self.folder} {'' if fsync else _THROWAWAY}"
        self._numbers = count()
        if AS_ROOT:
            shutil.chown(self.folder, "postgres")
        self._run(initdb, "-U", superuser, "-A", "trust", "-E", "UTF8", "--locale", "C", "--no-sync")
        self.start()

    def url(self, name):
        return f"postgresql://{self._superuser}@127.0.0.1:{self.port}/{name}"

    def new_url(self, copy_of="template1"):
        """A database that no other test uses: an empty one, or a copy of the one with this name or URL."""
        name = f"test_{next(self._numbers)}"
        self._execute(f"CREATE DATABASE {name} TEMPLATE {copy_of.rpartition('/')[2]}")
        return self.url(name)

    def drop(self, url):
        self._execute(f"DROP DATABASE IF EXISTS {url.rpartition('/')[2]} WITH (FORCE)")

    def require_passwords(self):
        Path(self.folder, "data", "pg_hba.conf").write_text("host all all 127.0.0.1/32 scram-sha-256\n")
        self.stop("fast")
        self.start()

    def start(self):
        self._run(program("pg_ctl"), "-w", "-l", f"{self.folder}/log", "-o", self._options, "start")

    def stop(self, mode="immediate"):
        self._run(program("pg_ctl"), "-w", "-m", mode, "stop")

    def close(self):
        if Path(self.folder, "data", "postmaster.pid").exists():
            self.stop()
        shutil.rmtree(self.folder)

    def _execute(self, statement):
        with psycopg.connect(self.url("postgres"), autocommit=True) as connection:
            connection.execute(statement)

    def _run(self, *command):
        # PostgreSQL refuses to run as root.
        user = "postgres" if AS_ROOT else None
        command = [*command, "-D", f"{self.folder}/data"]
        subprocess.run(command, user=user, cwd=self.folder, check=True, stdout=subprocess.DEVNULL)


class MariaServer:
    """It has no system tables, which take seconds to make, and so no accounts."""

    def __init__(self):
        command = [shutil.which("mariadbd", path=f"{os.environ['PATH']}:/usr/sbin") or program("mariadbd")]
        self.port, self.folder, self._numbers = free_port(), tempfile.mkdtemp(prefix="kanjo-maria-"), count()
        command += ["--no-defaults", f"--datadir={self.folder}", f"--socket={self.folder}/socket"]
        command += ["--bind-address=127.0.0.1", f"--port={self.port}", "--skip-grant-tables"]
        command += ["--innodb-log-file-size=4M", "--innodb-flush-log-at-trx-commit=0", "--debug-no-sync"]
        command += ["--character-set-server=utf8mb4", *["--user=root"] * AS_ROOT]
        self.process = subprocess.Popen(command, stderr=subprocess.DEVNULL)
        eventually(Path(self.folder, "socket").exists)

    def new_url(self):
        name = f"test_{next(self._numbers)}"
        with pymysql.connect(host="127.0.0.1", port=self.port, user="app", ssl_disabled=True) as connection:
            connection.query(f"CREATE DATABASE {name}")
        return f"mariadb://app@127.0.0.1:{self.port}/{name}"

    def close(self):
        self.process.kill()
        self.process.wait()
        shutil.rmtree(self.folder)
