"""Run the examples of a page of the manual, from top to bottom, as a reader would.

A page has its own folder, which holds `examples/`, one shell and one Python namespace. What the shell
exports holds for every later block. Without a setting, the database is the folder's kanjo.db.

sh      Every command must succeed, and curl must get no error status. `kanjo serve` and `kanjo worker` return
        once they are ready, and run until the page ends. The token that `serve` prints is exported.
python  Runs in the test's process.
sql     Runs as in any SQL client, and a query must return rows. It must also be valid on the other kind of
        database, unless it holds a comment that begins `-- SQLite` or `-- PostgreSQL`.
json    A job spec is parsed. Anything else is output, and its keys must be in what the last block printed.
toml    A recipe, which is resolved.
yaml    It is parsed. If it is for compose, its services must exist or extend one.
text    Output. Its lines must be in what the last block printed, in order. Spacing may differ, a number
        stands for any number, and `...` for anything.

Addresses lead to the test's own servers: `localhost:8000`, any `redis://` URL, `redis-cli` without one, and
any `postgresql://` URL, of which each database name is a new database.

A page is skipped where a program that it needs, such as curl or PostgreSQL, is not installed.

HTML comments, which the reader does not see, say the rest:

<!-- needs: WORDS -->      Once in a page. `examples` starts from the database of `services.fill`.
                           `postgresql` runs the page there, and `sqlite postgresql` once on each. `redis`
                           sets KANJO_REDIS_URL, `worker` also starts a worker, and `server` starts a server.
<!-- sh                    A block that is not shown, for set-up or for checks. It ends with a line `-->`.
                           `python` and `sql` work alike.
<!-- prints: REGEX -->     After a block: it printed this.
<!-- fails: REGEX -->      Before a block: it must fail, with this in its output or its exception.
<!-- file: NAME -->        Before a block in any language: it is saved under this name, and not run.
<!-- submit -->            Before a job spec: it is submitted, must succeed, and prints the job as JSON.
<!-- not run: REASON -->   Before a block that cannot run here. The reason names the file that checks it.
"""
