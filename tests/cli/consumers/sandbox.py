"""Runs a script in namespaces of its own, which take its processes, mounts and links with them."""

import os
import shutil
import subprocess
import sys
from typing import NoReturn

SKIPPED = 77
UNSHARE = ["unshare", "--mount", "--net", "--pid", "--fork", "--kill-child", "--mount-proc"]


def skip(reason: str) -> NoReturn:
    print(reason)
    sys.exit(SKIPPED)


def run(*command: str) -> str:
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    if done.returncode != 0:
        sys.exit(f"{' '.join(command)}: {done.stdout}{done.stderr}")
    return done.stdout


def enter(*programs: str) -> None:
    """Starts the script again as the first process of new namespaces, or skips the test."""
    os.environ["PATH"] += ":/usr/sbin:/sbin:/usr/lib/frr"
    for program in ("unshare", "ip", *programs):
        if shutil.which(program) is None:
            skip(f"{program} is not installed")
    if os.environ.get("WEFT_IN_SANDBOX") and os.getpid() == 1:
        run("ip", "link", "set", "lo", "up")
        return
    if subprocess.run([*UNSHARE, "ip", "link", "set", "lo", "up"], capture_output=True, check=False).returncode != 0:
        skip("there is no right to make namespaces")
    os.execvpe("unshare", [*UNSHARE, sys.executable, "-B", *sys.argv], {**os.environ, "WEFT_IN_SANDBOX": "1"})
