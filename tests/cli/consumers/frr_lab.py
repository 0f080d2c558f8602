"""Starts the lab of `export --as frr` as containerlab would, with Debian's FRR in network namespaces.

    frr_lab.py FOLDER STAGES.json

A stage names the switches to take `down`, the `paths` that each leaf should then have to each address, and `talks`
from a host to an address. This waits for those paths, and prints what it found in each stage.
"""

import ipaddress
import json
import os
import shutil
import subprocess
import sys
import time
from pathlib import Path
from typing import Any

import sandbox
import yaml
from sandbox import run

PATIENCE_S = 100
# Only a packet that got there and back can be refused.
KNOCK = """
import socket, sys
try:
    socket.create_connection((sys.argv[1], 9), timeout=10)
except ConnectionRefusedError:
    print("answered")
except OSError as error:
    print(error)
"""

Paths = dict[str, dict[str, int]]


def inside(node: str, *command: str) -> str:
    return run("ip", "netns", "exec", node, *command)


def start_router(name: str, files: dict[str, Path]) -> None:
    state = Path("/run/frr", name)
    state.mkdir(parents=True)
    shutil.chown(state, "frr", "frr")
    for line in files["/etc/frr/daemons"].read_text().splitlines():
        daemon, _, wanted = line.partition("=")
        if wanted == "yes" and "_" not in daemon:
            inside(name, daemon, "-d", "-N", name, "-P", "0", "-F", "datacenter", "-f", os.devnull)
    run("vtysh", "-N", name, "-f", str(files["/etc/frr/frr.conf"]))  # fails on any line that it rejects


def start_lab(folder: Path) -> dict[str, list[str]]:
    """Returns each node's interfaces."""
    topology = yaml.safe_load((folder / "topology.clab.yml").read_bytes())["topology"]
    for private in ("/run", "/var/tmp"):
        run("mount", "-t", "tmpfs", "none", private)
    interfaces: dict[str, list[str]] = {name: [] for name in topology["nodes"]}
    for name in interfaces:
        run("ip", "netns", "add", name)
        inside(name, "sh", "-ec", "ip link set lo up; echo 0 > /proc/sys/net/ipv6/conf/default/accept_dad")
    for link in topology["links"]:
        (a, a_port), (b, b_port) = ends = [end.split(":") for end in link["endpoints"]]
        run("ip", "link", "add", "name", a_port, "netns", a, "type", "veth", "peer", "name", b_port, "netns", b)
        for node, port in ends:
            run("ip", "-n", node, "link", "set", "dev", port, "up")
            interfaces[node].append(port)
    for name, node in topology["nodes"].items():
        if "binds" in node:
            start_router(name, {bind.split(":")[1]: folder / bind.split(":")[0] for bind in node["binds"]})
        for command in node.get("exec", []):
            inside(name, *command.split())
    return interfaces


def paths_in_kernel(leaf: str, addresses: list[str]) -> dict[str, int]:
    routes = {ipaddress.ip_network(route["dst"]): route for route in json.loads(run("ip", "-n", leaf, "-j", "route"))}

    def paths(address: str) -> int:
        holding = [prefix for prefix in routes if ipaddress.ip_address(address) in prefix]
        route = routes[max(holding, key=lambda prefix: prefix.prefixlen)] if holding else {}
        return sum("dev" in hop and "linkdown" not in hop["flags"] for hop in route.get("nexthops", [route]))

    return {address: paths(address) for address in addresses}


def settle(wanted: Paths) -> Paths:
    deadline = time.monotonic() + PATIENCE_S
    steady = 0
    while True:
        found = {leaf: paths_in_kernel(leaf, list(addresses)) for leaf, addresses in wanted.items()}
        steady = steady + 1 if found == wanted else 0
        if steady == 4 or time.monotonic() > deadline:
            return found
        time.sleep(0.5)


def require_kernel_features() -> None:
    """Some kernels and containers give namespaces, but not all that a lab is made of."""
    probe = (
        "mount -t tmpfs none /run; ip netns add probe;"
        "ip netns exec probe sh -ec 'ip link add type veth; echo 0 > /proc/sys/net/ipv6/conf/default/accept_dad';"
        "ip netns delete probe"
    )
    done = subprocess.run(["sh", "-ec", probe], capture_output=True, text=True, check=False)
    if os.geteuid() != 0 or done.returncode != 0:
        sandbox.skip(f"the lab needs root, veth links and IPv6: {done.stderr}")


def main() -> None:
    sandbox.enter("zebra", "bgpd", "vtysh")
    require_kernel_features()
    stages: list[dict[str, Any]] = json.loads(Path(sys.argv[2]).read_text())
    interfaces = start_lab(Path(sys.argv[1]))
    found = []
    for stage in stages:
        for name in stage["down"]:
            for port in interfaces[name]:
                run("ip", "-n", name, "link", "set", "dev", port, "down")
        paths = settle(stage["paths"])
        talks = [inside(host, sys.executable, "-c", KNOCK, address).strip() for host, address in stage["talks"]]
        found.append({"paths": paths, "talks": talks})
    json.dump({"stages": found}, sys.stdout)


if __name__ == "__main__":
    main()
