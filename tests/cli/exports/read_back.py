"""Reads an export with other people's programs, and prints what they found as JSON."""

import csv
import json
import subprocess
import sys
import zipfile
from collections.abc import Callable
from html.parser import HTMLParser
from pathlib import Path
from typing import Any
from xml.etree import ElementTree

from read_slides import read_drawio, read_pptx

Found = dict[str, Any]


def output_of(*command: str | Path) -> str:
    return subprocess.run(command, check=True, capture_output=True).stdout.decode()


def read_csv(path: Path) -> Found:
    with path.open(newline="", encoding="utf-8-sig") as file:
        return {"rows": list(csv.DictReader(file, strict=True))}


def read_yaml(path: Path) -> Found:
    import yaml

    return dict(yaml.safe_load(path.read_bytes()))


def read_dot(path: Path) -> Found:
    graph = json.loads(output_of("dot", "-Tdot_json", "-Kosage", path))
    return {"nodes": [node["name"] for node in graph["objects"]], "edges": len(graph["edges"])}


def read_xlsx(path: Path) -> Found:
    import openpyxl

    values = openpyxl.load_workbook(path, data_only=True)
    return {
        sheet.title: {
            "rows": [list(row) for row in values[sheet.title].values],
            "formulas": {c.coordinate: c.value for row in sheet.rows for c in row if c.data_type == "f"},
            "frozen": sheet.freeze_panes,
            "filter": sheet.auto_filter.ref,
        }
        for sheet in openpyxl.load_workbook(path)
    } | {"text": zipped_text(path)}


def zipped_text(path: Path) -> str:
    with zipfile.ZipFile(path) as archive:
        parts = [name for name in archive.namelist() if not name.endswith(".png")]
        return "\n".join(" ".join(ElementTree.fromstring(archive.read(name)).itertext()) for name in parts)


def read_docx(path: Path) -> Found:
    return {"text": zipped_text(path)}


def read_svg(path: Path) -> Found:
    return {"text": " ".join(ElementTree.parse(path).getroot().itertext())}


def read_pdf(path: Path) -> Found:
    text = output_of("pdftotext", "-layout", path, "-")
    return {
        "text": " ".join(text.split()),
        "pages": [" ".join(page.split()) for page in text.split("\f")[:-1]],
        "info": output_of("pdfinfo", path),
        "images": len(output_of("pdfimages", "-list", path).splitlines()) - 2,
    }


class HtmlContent(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.texts: list[str] = []
        self.tags: set[str] = set()
        self.addresses: list[str] = []

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self.tags.add(tag)
        self.addresses += [(value or "")[:20] for name, value in attrs if name in ("src", "href")]

    def handle_data(self, data: str) -> None:
        self.texts.append(data)


def read_html(path: Path) -> Found:
    content = HtmlContent()
    content.feed(path.read_text(encoding="utf-8"))
    return {"text": " ".join(content.texts), "tags": sorted(content.tags), "addresses": content.addresses}


READERS: dict[str, Callable[[Path], Found]] = {
    ".csv": read_csv,
    ".docx": read_docx,
    ".dot": read_dot,
    ".drawio": read_drawio,
    ".html": read_html,
    ".pdf": read_pdf,
    ".pptx": read_pptx,
    ".svg": read_svg,
    ".xlsx": read_xlsx,
    ".yml": read_yaml,
}

if __name__ == "__main__":
    export = Path(sys.argv[1])
    json.dump(READERS[export.suffix](export), sys.stdout)
