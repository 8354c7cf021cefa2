"""Search everything that kanjo keeps for a string, knowing nothing of its tables or keys."""

import subprocess
from pathlib import Path

from sqlalchemy import inspect


def in_tables(k, marker):
    """The columns that have it. kanjo compresses nothing, so packed columns are searched as bytes."""
    found = set()
    with k.service.database.read() as connection:
        for table in inspect(connection).get_table_names():
            for row in connection.exec_driver_sql(f"SELECT * FROM {table}").mappings():
                found |= {
                    f"{table}.{name}" for name, value in row.items() if marker.encode() in _bytes(value)
                }
    return found


def in_redis(redis, marker):
    readers = {
        b"string": redis.get,
        b"list": lambda key: redis.lrange(key, 0, -1),
        b"hash": redis.hgetall,
        b"set": redis.smembers,
        b"zset": lambda key: redis.zrange(key, 0, -1),
        b"none": lambda key: "",
    }
    return {key.decode() for key in redis.scan_iter() if marker in str(readers[redis.type(key)](key))}


def in_files(k, marker):
    """SQLite's files that have it. To close one in this process would drop the process's locks on it."""
    if not k.service.database.sqlite:
        return []
    path = Path(k.service.database.url.database)
    command = ["grep", "-laF", marker, *path.parent.glob(f"{path.name}*")]
    return subprocess.run(command, capture_output=True, text=True).stdout.split()


def _bytes(value):
    return bytes(value) if isinstance(value, bytes | memoryview) else str(value).encode()
