"""Holds the source to the order of folders in .ci/layers, and to what each layer may not hold."""

import re
import sys
from collections.abc import Iterator
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
TOPS = ["model", "simengine", "views", "app"]
# A quoted path, or one in angle brackets that starts at a folder of ours.
OWN_INCLUDE = re.compile(rf'^#include (?:"|<(?=(?:{"|".join(TOPS)}|tests)/))([^">]+/[^">]+)', re.MULTILINE)

# Where it applies, where it does not, what is looked for, and why that is a fault.
RULES = [
    ("simengine/", (), r"\bTr::|\btr\(|QT_TRANSLATE_NOOP|core/tr\.h|core/format\.h", "the engine holds no text"),
    ("simengine/", (), r"\bQJson|\bJsonReader\b", "the engine holds no JSON"),
    ("views/results/", (), r"\bQ(Widget|Painter|Color)\b", "results are only described here"),
    ("", ("views/charts/",), r"qcustomplot\.h", "only the chart painter uses QCustomPlot"),
    ("views/", ("views/drawing/palette.",), r"\b0x[0-9a-f]{6}\b", "colours are in views/drawing/palette"),
    ("", ("simengine/network/", "simengine/study/"), r"\bbuildCluster\(", "a cluster comes from a Study"),
]


def faults(root: Path = ROOT) -> Iterator[str]:
    lines = (root / ".ci/layers").read_text().splitlines()
    layers = [line for line in lines if line and not line.startswith("#")]
    files = sorted(f for top in TOPS for f in (root / top).rglob("*") if f.suffix in (".cpp", ".h"))
    folders = {file.parent.relative_to(root).as_posix() for file in files}
    yield from (f"{folder}: is not in .ci/layers" for folder in sorted(folders - set(layers)))
    yield from (f"{layer}: is in .ci/layers and has no source" for layer in layers if layer not in folders)
    for file in files:
        name, text = file.relative_to(root).as_posix(), file.read_text()
        own = name.rpartition("/")[0]
        allowed = layers[: layers.index(own) + 1] if own in layers else layers
        for included in OWN_INCLUDE.findall(text):
            if included.rpartition("/")[0] not in allowed:
                yield f"{name}: must not include {included}"
        for inside, outside, pattern, why in RULES:
            if name.startswith(inside) and not name.startswith(outside) and (found := re.search(pattern, text)):
                yield f"{name}: has {found[0]}, but {why}"


if __name__ == "__main__":
    found_faults = list(faults())
    print(*found_faults, sep="\n", end="\n" if found_faults else "")
    sys.exit(1 if found_faults else 0)
