"""Call a function in a child process that may take only so much more memory."""

import multiprocessing
import resource
import sys

import psutil
import pytest

# Work that is in proportion takes a second or two, and quadratic work many minutes, within one call of C.
_HUNG_SECONDS = 30


def capped(megabytes, function, *arguments, **options):
    """The function's result, or its error. The cap is on top of what the tests' process holds."""
    if sys.platform != "linux":
        pytest.skip("Only Linux enforces a cap on memory.")
    context = multiprocessing.get_context("fork")
    receiver, sender = context.Pipe(duplex=False)

    def call():
        most = psutil.Process().memory_info().data + megabytes * 2**20
        resource.setrlimit(resource.RLIMIT_DATA, (most, most))
        resource.setrlimit(resource.RLIMIT_CPU, (_HUNG_SECONDS, _HUNG_SECONDS))
        try:
            sender.send((function(*arguments, **options), None))
        except Exception as error:
            sender.send((None, error))

    child = context.Process(target=call)
    child.start()
    sender.close()
    try:
        result, error = receiver.recv()
    except EOFError:
        result, error = None, AssertionError("The child was ended for its memory or its time.")
    child.join()
    if error:
        raise error
    return result
