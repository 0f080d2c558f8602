"""Reads PowerPoint and draw.io files, and lists what a strict reader would refuse in them."""

import io
import posixpath
import zipfile
from collections.abc import Iterator
from pathlib import Path
from typing import Any
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

Found = dict[str, Any]
RELATION = "{http://schemas.openxmlformats.org/officeDocument/2006/relationships}"


def one(parent: Element, path: str) -> Element:
    found = parent.find("/".join("{*}" + step if step not in (".", "") else step for step in path.split("/")))
    assert found is not None, path
    return found


def every(parent: Element, tag: str) -> list[Element]:
    return parent.findall(".//{*}" + tag)


def text_of(shape: Element) -> str:
    def piece(child: Element) -> str:
        return "\n" if child.tag.endswith("}br") else child.findtext("{*}t", "")

    paragraphs = [p for p in every(shape, "p") if "drawingml" in p.tag]
    return "\n".join("".join(map(piece, paragraph)) for paragraph in paragraphs)


def place_of(shape: Element) -> tuple[int, ...]:
    offset, extent = one(shape, ".//xfrm/off").attrib, one(shape, ".//xfrm/ext").attrib
    return int(offset["x"]), int(offset["y"]), int(extent["cx"]), int(extent["cy"])


class Presentation:
    def __init__(self, path: Path) -> None:
        self.archive = zipfile.ZipFile(path)
        self.names = self.archive.namelist()
        self.faults = list(self.package_faults())

    def xml(self, name: str) -> Element:
        return ElementTree.fromstring(self.archive.read(name))

    def targets(self, part: str) -> dict[str, str]:
        folder, name = posixpath.split(part)
        relations = posixpath.join(folder, "_rels", name + ".rels")
        entries = list(self.xml(relations)) if relations in self.names else []
        return {r.attrib["Id"]: posixpath.normpath(posixpath.join(folder, r.attrib["Target"])) for r in entries}

    def package_faults(self) -> Iterator[str]:
        types = self.xml("[Content_Types].xml")
        typed = {entry.attrib["PartName"][1:] for entry in every(types, "Override")}
        extensions = {entry.attrib["Extension"] for entry in every(types, "Default")} - {"xml"}
        reached = {target for part in ["", *self.names] for target in self.targets(part).values()}
        parts = {name for name in self.names if not name.endswith(".rels")} - {"[Content_Types].xml"}
        yield from (f"{name} is missing or unused" for name in (reached | typed) - parts | parts - reached)
        yield from (f"{name} has no type" for name in parts - typed if name.rsplit(".")[-1] not in extensions)
        for name in typed & parts:
            root = self.xml(name)
            used = {v for element in root.iter() for k, v in element.attrib.items() if k.startswith(RELATION)}
            yield from (f"{name} lacks {key}" for key in used - set(self.targets(name)))
            ids = [element.attrib["id"] for element in every(root, "cNvPr")]
            if len(ids) != len(set(ids)):
                yield f"{name} uses an id twice"

    def chart(self, part: str) -> Found:
        """The values as the workbook has them, which must be those that the chart shows."""
        import openpyxl

        root = self.xml(part)
        book = self.archive.read(self.targets(part)[one(root, "externalData").attrib[RELATION + "id"]])
        sheets = openpyxl.load_workbook(io.BytesIO(book))
        total = 0.0
        for kind in ("strRef", "numRef"):
            for reference in every(root, kind):
                sheet, cells = reference.findtext("{*}f", "").replace("$", "").split("!")
                stored = [row[0].value for row in sheets[sheet][cells if ":" in cells else f"{cells}:{cells}"]]
                shown: list[Any] = [value.text for value in every(reference, "v")]
                if kind == "numRef":
                    total += sum(stored)
                    shown, stored = [round(float(v), 6) for v in shown], [round(v, 6) for v in stored]
                if shown != stored:
                    self.faults.append(f"{part} shows {shown} for {stored}")
        return {"title": text_of(one(root, "chart/title")), "total": total}

    def glued(self, root: Element) -> int:
        """Counts the connectors with both ends on their shapes' connection sites."""
        boxes = {one(shape, ".//cNvPr").attrib["id"]: shape for shape in every(root, "sp")}
        count = 0
        for connector in every(root, "cxnSp"):
            x, y, width, height = place_of(connector)
            flips = one(connector, ".//xfrm").attrib
            xs = (x + width, x) if "flipH" in flips else (x, x + width)
            ys = (y + height, y) if "flipV" in flips else (y, y + height)
            ends = [(i, glue) for i, tag in enumerate(("stCxn", "endCxn")) for glue in every(connector, tag)]
            count += len(ends) == 2
            for i, glue in ends:
                left, top, wide, high = place_of(boxes[glue.attrib["id"]])
                across, down = ((0.5, 0), (0, 0.5), (0.5, 1), (1, 0.5))[int(glue.attrib["idx"])]
                if abs(left + across * wide - xs[i]) + abs(top + down * high - ys[i]) > 10:
                    self.faults.append(f"a connector does not touch shape {glue.attrib['id']}")
        return count

    def slide(self, part: str, size: tuple[int, int]) -> Found:
        root = self.xml(part)
        shapes = every(root, "sp")
        for shape in shapes + every(root, "graphicFrame"):
            if every(shape, "xfrm"):
                x, y, width, height = place_of(shape)
                if min(x, y) < 0 or x + width > size[0] or y + height > size[1]:
                    self.faults.append(f"{part}: “{text_of(shape)}” is off the slide")
        titles = [s for s in shapes if any(p.get("type") in ("title", "ctrTitle") for p in every(s, "ph"))]
        charts = [self.targets(part)[chart.attrib[RELATION + "id"]] for chart in every(root, "chart")]
        return {
            "title": text_of(titles[0]),
            "text": text_of(root),
            "rows": [[text_of(cell) for cell in every(row, "tc")] for row in every(root, "tr")],
            "charts": [self.chart(chart) for chart in charts],
            "pictures": len(every(root, "pic")),
            "glued": self.glued(root),
            "arrows": len(every(root, "tailEnd")),
            "languages": sorted({run.attrib["lang"] for run in every(root, "rPr") if "lang" in run.attrib}),
        }


def read_pptx(path: Path) -> Found:
    deck = Presentation(path)
    main = deck.targets("")["main"]
    size = one(deck.xml(main), "sldSz").attrib
    width, height = int(size["cx"]), int(size["cy"])
    parts = [deck.targets(main)[entry.attrib[RELATION + "id"]] for entry in every(deck.xml(main), "sldId")]
    slides = [deck.slide(part, (width, height)) for part in parts]
    text = "\n".join(slide["text"] for slide in slides)
    return {"slides": slides, "text": text, "aspect": width / height, "faults": deck.faults}


def read_drawio(path: Path) -> Found:
    cells = list(ElementTree.parse(path).iter("mxCell"))
    labels = {cell.attrib["id"]: cell.get("value", "") for cell in cells}
    references = {cell.attrib[key] for cell in cells for key in ("parent", "source", "target") if key in cell.attrib}
    faults = [f"there is no cell {name}" for name in references - set(labels)]
    faults += ["an id is used twice"] * (len(labels) != len(cells))
    faults += [f"{c.attrib['id']} may be HTML" for c in cells if c.get("value") and "html=0;" not in c.attrib["style"]]
    edges = [cell.attrib for cell in cells if "source" in cell.attrib and "target" in cell.attrib]
    return {
        "labels": list(labels.values()),
        "edges": [[labels[edge["source"]], labels[edge["target"]]] for edge in edges],
        "arrows": sum("endArrow=block" in cell.get("style", "") for cell in cells),
        "faults": faults,
    }
