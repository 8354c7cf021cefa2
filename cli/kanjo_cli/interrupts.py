"""Keep a Ctrl-C that arrives during a finaliser, where Python would print it and carry on."""

import os
import signal
import sys
import threading

_SECONDS_TO_LEAVE_THE_FINALISER = 0.05


def repeat_if_ignored(ignored: "sys.UnraisableHookArgs") -> None:
    if ignored.exc_type is KeyboardInterrupt:
        threading.Timer(_SECONDS_TO_LEAVE_THE_FINALISER, os.kill, (os.getpid(), signal.SIGINT)).start()
    else:
        sys.__unraisablehook__(ignored)
