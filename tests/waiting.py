import time


def eventually(condition, seconds=60):
    """Wait for a condition to hold, and return its value. The limit only keeps a failure from hanging."""
    started = time.monotonic()
    while not (value := condition()):
        waited = time.monotonic() - started
        assert waited < seconds, "the condition never came to hold"
        # A condition may run a query, so a long wait asks less often.
        time.sleep(min(0.01 + waited / 10, 0.2))
    return value
