"""Loads a topology.conf into slurmctld on a private loopback, and prints its switches or blocks as JSON.

slurm_load.py FILE tree|block NODE...
"""

import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import sandbox
from sandbox import run

PATIENCE_S = 60
FIRST_WITH_BLOCKS = (23, 11)


def configuration(folder: Path, plugin: str, nodes: list[str]) -> str:
    lines = [
        "ClusterName=test",
        "SlurmctldHost=localhost(127.0.0.1)",
        "SlurmUser=root",
        f"AuthInfo=socket={folder}/munge",
        f"StateSaveLocation={folder}",
        f"SlurmctldPidFile={folder}/slurmctld.pid",
        "MailProg=/bin/true",
        "SelectType=select/cons_tres",
        f"TopologyPlugin=topology/{plugin}",
        *(f"NodeName={node} NodeAddr=127.0.0.1" for node in nodes),
        "PartitionName=all Nodes=ALL Default=YES",
    ]
    return "\n".join(lines) + "\n"


def wait_for(log: Path, text: str, server: subprocess.Popen[bytes]) -> None:
    deadline = time.monotonic() + PATIENCE_S
    while text not in log.read_text():
        if server.poll() is not None or time.monotonic() > deadline:
            sys.exit(log.read_text())
        time.sleep(0.1)


def main() -> None:
    sandbox.enter("slurmctld", "scontrol", "munged")
    file, plugin, *nodes = sys.argv[1:]
    version = tuple(map(int, re.findall(r"\d+", run("slurmctld", "-V"))))
    if plugin == "block" and version < FIRST_WITH_BLOCKS:
        sandbox.skip("this Slurm is older than topology/block")
    # The C library resolves no address on a machine that has only 127.0.0.1.
    run("ip", "address", "add", "127.0.0.2/8", "dev", "lo")
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as name:
        folder = Path(name)
        shutil.copy(file, folder / "topology.conf")
        (folder / "slurm.conf").write_text(configuration(folder, plugin, nodes))
        (folder / "key").write_bytes(os.urandom(128))
        os.environ["SLURM_CONF"] = str(folder / "slurm.conf")
        munge = [f"--{option}={folder}/{to}" for option, to in (("key-file", "key"), ("socket", "munge"))]
        munge += [f"--{kind}-file={folder}/munge.{kind}" for kind in ("pid", "seed")]
        log = folder / "log"
        with log.open("ab") as output:
            for command, ready in ((["munged", "-F", "-f", *munge], "work threads"), (["slurmctld", "-D"], "as primary")):
                wait_for(log, ready, subprocess.Popen(command, stdout=output, stderr=output))
        groups = {}
        for line in run("scontrol", "show", "topology").splitlines():
            fields = dict(field.split("=", 1) for field in line.split())
            if title := fields.get("SwitchName") or fields.get("BlockName"):
                groups[title] = run("scontrol", "show", "hostnames", fields["Nodes"]).split()
        complaints = re.findall(r"(?im)^.*(?:error|warning|fatal).*(?:topolog|switch|block).*$", log.read_text())
    json.dump({"groups": groups, "complaints": complaints}, sys.stdout)


if __name__ == "__main__":
    main()
