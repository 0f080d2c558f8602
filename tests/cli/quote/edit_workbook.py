"""Changes a workbook as its reader would: edit_workbook.py set IN OUT CELL=NUMBER... | fill IN OUT."""

import sys
from typing import Any

import openpyxl


def fill_request(sheet: Any) -> None:
    """Prices the n-th part at 1000 + n.25 euros, a fifth below its list price, and skips the last."""
    rows = [row for row in sheet.iter_rows() if row[5].fill.fgColor.rgb == "FFFFF6D6"]
    for number, row in enumerate(rows[:-1]):
        net = 1000.25 + number
        for cell, value in zip(row[4:8], (net * 1.25, net, "EUR", 9)):
            cell.value = value


def main(action: str, source: str, target: str, *assignments: str) -> None:
    book = openpyxl.load_workbook(source)
    if action == "fill":
        fill_request(book.worksheets[0])
    for assignment in assignments:
        cell, number = assignment.split("=")
        book.worksheets[0][cell] = float(number)
    book.save(target)


if __name__ == "__main__":
    main(*sys.argv[1:])
