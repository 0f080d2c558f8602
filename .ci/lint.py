"""Checks format, layering and clang-tidy on all C++ code. `./run lint` builds first and calls this.

clang-tidy takes each folder as the one unit that the build compiles, so Qt's headers are parsed
once a folder. A unit that passed is skipped until its command, the configuration or one of the
project's files in it changes.

With --alone it checks instead that each source compiles by itself. A folder's unit and the
precompiled headers would hide a missing include.
"""

import argparse
import hashlib
import json
import os
import re
import shlex
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import layering

ROOT = Path(__file__).resolve().parent.parent
BUILD = ROOT / "build"
PASSED = Path(os.environ.get("XDG_CACHE_HOME", Path.home() / ".cache")) / "weft-lint"
TIDY = "clang-tidy-22"  # the first that skips Qt's own code, which makes it four times faster
FORMAT = "clang-format-16"
TOPS = [*layering.TOPS, "tests"]


def sources() -> list[Path]:
    return sorted(f for top in TOPS for f in (ROOT / top).rglob("*") if f.suffix in (".cpp", ".h"))


def output(*command: str) -> str:
    return subprocess.run(command, check=True, capture_output=True, text=True).stdout


def fingerprint(unit: dict[str, str], tool: str) -> str:
    target = unit["command"].split(" -o ")[1].split()[0]
    listing = output("ninja", "-C", str(BUILD), "-t", "deps", target).splitlines()
    files = {(BUILD / line.strip()).resolve() for line in listing if line.startswith(" ")}
    if not files:
        sys.exit(f"{target} has not been built")
    text = [tool, unit["command"], *(f.read_text() for f in sorted(files) if ROOT in f.parents and f.suffix != ".gch")]
    return hashlib.sha256("\0".join(text).replace(str(ROOT), "").encode()).hexdigest()


def own_units() -> list[dict[str, str]]:
    generated = re.compile(r"_autogen/|/\.rcc/|/\.qt/|/empty\.cpp$|cmake_pch")
    return [u for u in json.loads((BUILD / "compile_commands.json").read_text()) if not generated.search(u["file"])]


def plain_command(unit: dict[str, str]) -> list[str]:
    """The compiler and its flags, without the precompiled header, the output and the input."""
    return shlex.split(re.sub(r"-Winvalid-pch .*cmake_pch\.hxx\"?", "", unit["command"]))[:-4]


def sources_of(unit: dict[str, str]) -> list[str]:
    if "/Unity/" not in unit["file"]:
        return [unit["file"]]
    return re.findall(r'^#include "(.+)"', Path(unit["file"]).read_text(), re.MULTILINE)


def compiles_alone(unit: dict[str, str], source: str) -> bool:
    done = subprocess.run([*plain_command(unit), "-fsyntax-only", source], capture_output=True, text=True, cwd=BUILD)
    if done.returncode != 0:
        print(f"{source} does not compile alone:", *done.stderr.splitlines()[:20], sep="\n", flush=True)
    return done.returncode == 0


def check_alone(only: str, jobs: int) -> int:
    cases = [(unit, source) for unit in own_units() for source in sources_of(unit) if re.search(only, source)]
    with ThreadPoolExecutor(jobs) as pool:
        passed = list(pool.map(lambda case: compiles_alone(*case), cases))
    print(f"{sum(passed)} of {len(cases)} sources compile alone")
    return 0 if cases and all(passed) else 1


def tidy(unit: dict[str, str], tool: str) -> bool:
    stamp = PASSED / fingerprint(unit, tool)
    if stamp.exists():
        return True
    ours = f"^{re.escape(str(ROOT))}/({'|'.join(TOPS)})/"
    command = [TIDY, "--quiet", f"--config-file={ROOT / '.clang-tidy'}", f"--header-filter={ours}", unit["file"]]
    # clang cannot read GCC's precompiled header.
    flags = plain_command(unit)[1:]
    # clang 22 reports deprecations inside GCC 12's own library; the build still reports ours.
    flags.append("-Wno-deprecated-declarations")
    done = subprocess.run([*command, "--", *flags], capture_output=True, text=True, cwd=BUILD)
    if done.returncode == 0:
        stamp.touch()
    else:
        print(done.stdout or done.stderr, flush=True)
    return done.returncode == 0


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--format", action="store_true", help="only rewrite the code in the project's format")
    parser.add_argument("--alone", action="store_true", help="only compile each source by itself")
    parser.add_argument("--jobs", type=int, default=os.cpu_count())
    parser.add_argument("only", nargs="?", default="", help="check only the units or sources whose path matches this")
    options = parser.parse_args()
    if options.format:
        return subprocess.run([FORMAT, "-i", *sources()]).returncode
    if options.alone:
        return check_alone(options.only, options.jobs)

    formatted = subprocess.run([FORMAT, "--dry-run", "--Werror", *sources()]).returncode == 0
    faults = list(layering.faults())
    print(*faults, sep="\n", end="\n" if faults else "")

    PASSED.mkdir(parents=True, exist_ok=True)
    tool = output(TIDY, "--version") + (ROOT / ".clang-tidy").read_text()
    units = [unit for unit in own_units() if re.search(options.only, unit["file"])]
    with ThreadPoolExecutor(options.jobs) as pool:
        clean = list(pool.map(lambda unit: tidy(unit, tool), units))
    print(f"format: {'clean' if formatted else 'run ./run lint --fix'}; clang-tidy: {sum(clean)} of {len(units)} units clean")
    return 0 if formatted and not faults and units and all(clean) else 1


if __name__ == "__main__":
    sys.exit(main())
