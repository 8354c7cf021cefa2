"""The month that docs/retraining.md tells of, run as it is written."""

import kanjo
from tests.docs.test_manual import ROOT, blocks


def test_a_month_from_serving_to_a_better_model(embedded, monkeypatch, capsys):
    monkeypatch.chdir(ROOT)
    monkeypatch.setattr(kanjo, "connect", lambda: embedded)
    monkeypatch.setattr(embedded, "close", lambda: None)
    month = {}
    exec("\n".join(blocks("docs/retraining.md", "python")), month)
    removed = [embedded.remove_schedule(name).every for name in ("watch shop", "retrain shop")]

    quiet, alarm, _, retrained, label = capsys.readouterr().out.splitlines()
    assert (quiet, alarm, label, removed) == ("False", "True", "negative", ["1d", "1w"])
    assert retrained.startswith("True shop:2 is better than shop:1 on ")
    served = embedded.sql(
        "SELECT external_id, label FROM served WHERE model_id = ?", [embedded.model("shop:1").id]
    )
    truth = sum(row["label"] == month["right"][row["external_id"]] for row in served) / len(served)
    assert month["measured"].accuracy.low <= truth <= month["measured"].accuracy.high < 0.6
