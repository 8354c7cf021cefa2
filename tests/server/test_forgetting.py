"""Forgetting from the dashboard and the command."""

from tests.processes import Command
from tests.server.sites import SCRIPT, Page


def test_the_page_shows_what_it_found_before_it_forgets(site, name, tmp_path):
    id, other = f"{name}{SCRIPT}", f"{name}-2"
    for dataset in (name, other):
        site.run(
            "add_dataset",
            name=dataset,
            rows=[{"id": id, "text": f"a secret of {dataset}"}, {"id": name, "text": "b"}],
        )

    def send(**fields):
        response = site.http.post("/forget", data={"ids": f"{id}\r\n", **fields})
        assert SCRIPT not in response.text
        return response.status_code, Page(response.text).text

    def kept():
        return ["secret" in site.page(f"/datasets/{dataset}/rows").text for dataset in (name, other)]

    assert "Forget rows" in site.page("/forget").text
    _, preview = send()
    assert ("would be removed" in preview, "All of these rows are meant" in preview) == (True, True)
    assert (send(confirm="true")[0], send(ids=" ")[0], kept()) == (422, 422, [True, True])
    assert (send(confirm="true", dataset=name)[0], kept()) == (200, [False, True])

    command = Command(tmp_path, database_url=site.settings["database_url"])
    assert "would be removed" in command("forget", id, "--preview").stdout
    assert command.json("forget", id, "nobody")["not_found"] == ["nobody"]
    assert kept() == [False, False]
    assert command.json("db", "compact")["bytes"] > 0
