"""kanjo inside an app that uses Celery itself."""

import subprocess
import sys

from tests.processes import environment

APP = """
import os, sys
import kanjo

before = dict(os.environ)
with kanjo.connect(workers=1) as k:
    def run():
        job = k.submit({"kind": "add_dataset", "name": "rows", "rows": ["a text"]}).wait(120)
        print(job.state, job.record.attempts)

    run()
    print(sorted({"celery", "kombu"} & set(sys.modules)), os.environ == before)

    del os.environ["CELERY_WORKER_REVOKES_MAX"], os.environ["C_STRICT_APP"]
    import celery, kombu.serialization
    app = celery.Celery("app", fixups=[])
    app.set_default()
    kombu.serialization.register("json", lambda _: "the app's own", str, "application/json")
    run()
    print(celery.current_app.main, app.configured)
"""
VARIABLES = {
    "CELERY_RESULT_BACKEND": "django-db",
    "CELERY_BROKER_URL": "memory://",
    "CELERY_BROKER_READ_URL": "memory://",
    "CELERY_BROKER_WRITE_URL": "memory://",
    "CELERY_CONFIG_MODULE": "celeryconfig",
    "CELERY_LOADER": "app.loaders:Loader",
    "CELERY_WORKER_REVOKES_MAX": "many",
    "CELERY_TRACE_APP": "1",
    "CELERY_BENCH": "1",
    "C_STRICT_APP": "1",
    "KOMBU_LOG_DEBUG": "1",
    "DJANGO_SETTINGS_MODULE": "app.settings",
    "FORKED_BY_MULTIPROCESSING": "1",
}


def test_kanjo_neither_reads_nor_disturbs_the_apps_celery(tmp_path):
    (tmp_path / "celeryconfig.py").write_text("import os; os.write(2, b'celeryconfig was read'); os._exit(1)")
    variables = environment() | VARIABLES | {"PYTHONPATH": str(tmp_path)}
    done = subprocess.run(
        [sys.executable, "-c", APP], cwd=tmp_path, env=variables, capture_output=True, text=True
    )
    complaints = [line for line in done.stderr.splitlines() if "compiling its kernels" not in line]
    assert complaints == []
    assert done.stdout.splitlines() == ["succeeded 1", "[] True", "succeeded 1", "app False"]
