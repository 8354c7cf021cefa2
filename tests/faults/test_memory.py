import pytest

from kanjo_contracts.cures import MORE_MEMORY


@pytest.mark.parametrize("site", ["sqlite"], indirect=True)
def test_a_job_that_runs_out_of_memory_names_the_cure(site):
    site.gates.close("predict.start", "run out of memory")
    job = site.client.predict("sentiment", ["great"]).wait(60)
    assert job.error == f"Gave up after 3 attempts. It ran out of memory. {MORE_MEMORY}"
