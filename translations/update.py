"""Brings the .ts files up to date with the source. With --check, fails if a text is untranslated."""

import argparse
import json
import re
import shutil
import subprocess
import sys
import tempfile
import xml.etree.ElementTree as ElementTree
from pathlib import Path
from xml.sax.saxutils import escape

FOLDER = Path(__file__).resolve().parent
LAYERS = ["model", "simengine", "views", "app"]
CONTEXT = "Weft"  # the one that Tr::tr() looks in, whatever class lupdate takes it for


def resource_texts() -> set[str]:
    """What is looked up at run time: the basis of each estimate, the words of each blueprint, each example's name."""
    texts: set[str] = set()

    def collect(record: dict[str, object]) -> dict[str, object]:
        texts.update(text for key, text in record.items() if key == "estimate" and isinstance(text, str))
        return record

    for path in (FOLDER.parent / "resources/catalog").glob("*.json"):
        json.loads(path.read_text(encoding="utf-8"), object_hook=collect)
    for path in (FOLDER.parent / "resources/blueprints").glob("*.json"):
        blueprint = json.loads(path.read_text(encoding="utf-8"))
        texts.update(blueprint[key] for key in ("title", "source", "note") if key in blueprint)
    for path in (FOLDER.parent / "resources/examples").glob("*.json"):
        texts.add(json.loads(path.read_text(encoding="utf-8"))["settings"].get("name", ""))
    return texts - {""}


def source_texts() -> list[str]:
    lupdate = shutil.which("lupdate", path="/usr/lib/qt6/bin") or "lupdate"
    with tempfile.TemporaryDirectory() as scratch:
        found = Path(scratch) / "found.ts"
        folders = [str(FOLDER.parent / layer) for layer in LAYERS]
        subprocess.run([lupdate, "-silent", "-extensions", "cpp,h", *folders, "-ts", str(found)], check=True, capture_output=True)
        return sorted({source.text for source in ElementTree.parse(found).iter("source") if source.text} | resource_texts())


def read(path: Path) -> dict[str, str]:
    return {m.findtext("source", ""): m.findtext("translation", "") for m in ElementTree.parse(path).iter("message")}


def write(path: Path, translations: dict[str, str]) -> None:
    language = path.stem.split("_", 1)[1]
    lines = ['<?xml version="1.0" encoding="utf-8"?>', "<!DOCTYPE TS>", f'<TS version="2.1" language="{language}">']
    lines += ["<context>", f"<name>{CONTEXT}</name>"]
    for source, text in translations.items():
        state = "" if text else ' type="unfinished"'
        lines.append(f"<message><source>{escape(source)}</source><translation{state}>{escape(text)}</translation></message>")
    path.write_text("\n".join([*lines, "</context>", "</TS>", ""]), encoding="utf-8")


def placeholders(text: str) -> set[str]:
    return set(re.findall(r"%\d", text))


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true")
    options = parser.parse_args()
    texts = source_texts()
    faults = 0
    for path in sorted(FOLDER.glob("*.ts")):
        known = read(path)
        current = {source: known.get(source, "") for source in texts}
        if not options.check:
            write(path, current)
        for source, text in current.items():
            if not text or placeholders(text) != placeholders(source):
                print(f"{path.name}: {'wrong placeholders' if text else 'untranslated'}: {source}")
                faults += 1
    return 1 if options.check and (faults or not texts) else 0


if __name__ == "__main__":
    sys.exit(main())
