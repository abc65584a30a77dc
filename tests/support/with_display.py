"""with_display.py XVFB COMMAND...: runs a window test on an X server of its own, so that it needs no display and
disturbs none. With no XVFB, it uses the user's display; with neither, it reports the test as skipped."""

import os
import shutil
import subprocess
import sys

SKIPPED = 77


def main() -> int:
    xvfb, *command = sys.argv[1:]
    if not shutil.which(xvfb):
        if os.environ.get("DISPLAY"):
            return subprocess.call(command)
        print(f"SKIP   : {command[1]} There is no display. Install Xvfb, and configure the build again.")
        return SKIPPED
    # Without -noreset, the server would turn clients away for a moment each time its last one leaves.
    with subprocess.Popen([xvfb, "-displayfd", "1", "-screen", "0", "1600x1000x24", "-nolisten", "tcp", "-noreset"],
                          stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True) as server:
        try:
            assert server.stdout and server.stderr
            number = server.stdout.readline().strip()
            if not number:
                sys.exit(f"{xvfb} did not start:\n{server.stderr.read()}")
            return subprocess.call(command, env={**os.environ, "DISPLAY": f":{number}", "QT_QPA_PLATFORM": "xcb"})
        finally:
            server.terminate()


if __name__ == "__main__":
    sys.exit(main())
