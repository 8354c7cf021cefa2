"""The runner of the manual's examples passes a right page, and fails each kind of wrong one."""

import pytest

from tests.docs.runner.reader import follow

PAGE = """
<!-- needs: examples worker server -->
```sh
export TEXT=great
api() { curl -H "Authorization: Bearer $KANJO_API_TOKEN" "$@"; }
```
```sh
api localhost:8000/v1/models/sentiment/predict -d '{"texts": ["great"]}'
```
```json
{"predictions": [{"label": "positive"}]}
```
<!-- fails: 404 -->
```sh
api localhost:8000/v1/models/absent
```
```sh
redis-cli LPUSH kanjo:inbox \\
  '{"kind": "predict", "model": "sentiment", "texts": ["a"], "reply_to": "kanjo:reply:1"}'
redis-cli BLPOP kanjo:reply:1 60
```
<!-- prints: "succeeded" -->
<!-- submit -->
```json
{"kind": "evaluate", "model": "sentiment", "dataset": "reviews"}
```
<!-- prints: "accuracy" -->
<!-- python
import os, kanjo
print(os.environ["TEXT"], 0.25, len(kanjo.connect("http://localhost:8000").jobs()))
-->
```text
great   0.5 ...
```
"""

PAGE_WITH_AN_APP = """
<!-- needs: examples postgresql -->
```sql
-- PostgreSQL
SELECT result -> 'label_counts' FROM jobs WHERE kind = 'predict' AND now() > finished_at;
```
```sql
-- SQLite
SELECT total(row_count) FROM datasets;
```
<!-- sh
export KANJO_DATABASE_URL=postgresql://app:secret@db.example.com/app
-->
<!-- sql
CREATE TABLE notes (body text);
INSERT INTO notes VALUES ('kept');
-->
<!-- file: query.sql -->
```sql
SELECT body FROM notes;
```
```sh
psql "$KANJO_DATABASE_URL" --file query.sql
```
<!-- prints: kept -->
"""


def fenced(language, code):
    return f"```{language}\n{code}\n```\n"


def test_blocks_share_a_shell_its_settings_and_the_services(request):
    follow(PAGE, "sqlite", request)


def test_a_page_reaches_postgresql_under_any_address(request):
    follow(PAGE_WITH_AN_APP, "postgresql", request)


@pytest.mark.parametrize(
    ("page", "error"),
    [
        (fenced("sh", "false | cat\ntrue"), "line 1"),
        (fenced("sh", "kanjo no-such-command"), "No such command"),
        (fenced("sh", "docker ps"), "does not run in a test"),
        (fenced("ruby", "puts 1"), "does not know"),
        (fenced("", "output"), "does not know"),
        (fenced("python", "print('a')") + "<!-- prints: b -->", "is not in"),
        (fenced("python", "print('a 1')") + fenced("text", "b 1"), "is not in"),
        (fenced("python", "print('{}')") + fenced("json", '{"id": 1}'), "is not like"),
        ("<!-- fails: x -->\n" + fenced("sh", "echo x"), "DID NOT RAISE"),
        ("<!-- not run: tests/absent.py -->\n" + fenced("sh", "true"), "absent"),
        ("<!-- print: a -->", "unknown comment"),
        (fenced("json", '{"kind": "train"}'), "dataset"),
        (fenced("toml", 'preset = "absent"'), "absent"),
        (fenced("yaml", "services: {absent: {}}"), "line 1"),
        (fenced("sql", "SELECT 1 WHERE 1 = 0;"), "no rows"),
        (fenced("sql", "SELECT sqlite_version();"), "does not exist"),
    ],
)
def test_a_wrong_page_fails(page, error, request):
    with pytest.raises((Exception, pytest.fail.Exception), match=error):
        follow(page, "sqlite", request)
