# SPDX-License-Identifier: GPL-2.0
"""Which instructions the compiler has an answer for, and whether another agrees."""

import bisect
import re
import struct
import subprocess
from dataclasses import dataclass

from btf import Btf, Place

# The kernel views one page descriptor through all of these.
OVERLAYS = ("page", "folio", "slab", "ptdesc")
USER_ACCESS_CAST = "__large_struct"
NOT_AN_ACCESS = re.compile(
    r"\b(lea|nop\w*|prefetch\w*|movs[bwlq]?|stos\w*|lods\w*|scas\w*|cmps[bwlq]?)\s")
MEMORY_OPERAND = re.compile(r"\(|%gs:|[ ,]0x[0-9a-f]+(,|$)")

# The columns of an answer.
Row = list[str]


@dataclass
class Site:
    where: str
    text: str
    truth: list[Place]


def section(vmlinux: str, name: str) -> bytes:
    table = subprocess.run(["readelf", "-SW", vmlinux],
                           check=True, capture_output=True, text=True).stdout
    row = re.search(rf"\] {re.escape(name)} +\w+ +\w+ (\w+) (\w+)", table)
    if not row:
        raise SystemExit(f"{vmlinux} has no {name} section; make it with build-kernel")
    with open(vmlinux, "rb") as image:
        image.seek(int(row[1], 16))
        return image.read(int(row[2], 16))


def accesses(vmlinux: str) -> dict[int, tuple[str, str]]:
    """Each instruction in .text with an explicit memory operand off the stack."""
    listing = subprocess.run(["objdump", "-d", "-j", ".text", "--no-show-raw-insn", vmlinux],
                             check=True, capture_output=True, text=True).stdout
    found = {}
    symbol, start, has_frame = "", 0, False
    for line in listing.splitlines():
        if header := re.match(r"([0-9a-f]+) <(.*)>:$", line):
            symbol, start = header[2], int(header[1], 16)
            has_frame = has_frame and symbol.endswith(".cold")
        elif insn := re.match(r"([0-9a-f]+):\t([^#]*)", line):
            address, text = int(insn[1], 16), " ".join(insn[2].split())
            has_frame |= text == "mov %rsp,%rbp"
            on_stack = "(%rsp" in text or (has_frame and "(%rbp" in text)
            if MEMORY_OPERAND.search(text) and not on_stack and not NOT_AN_ACCESS.search(text):
                found[address] = (f"{symbol}+{address - start:#x}", text)
    return found


def judged_sites(vmlinux: str, btf: Btf) -> dict[int, Site]:
    insns = accesses(vmlinux)
    addresses = sorted(insns)
    records = section(vmlinux, ".debug_typetruth")
    sites, at = {}, 0
    while at < len(records):
        start, end = struct.unpack_from("<2Q", records, at)
        stop = records.index(0, at + 16)
        words = [word.split("+") for word in records[at + 16:stop].decode().split()]
        at = stop + 1
        inside = addresses[bisect.bisect_left(addresses, start):bisect.bisect_left(addresses, end)]
        truth = [(name, int(offset)) for name, offset in words
                 if btf.records(name) and name != USER_ACCESS_CAST]
        if len(inside) == 1 and truth:
            sites[inside[0]] = Site(*insns[inside[0]], outermost(btf, truth))
    return sites


def holds(btf: Btf, outer: Place, inner: Place) -> bool:
    """Whether inner names the same byte as outer, at outer's level or deeper."""
    if outer[0] in OVERLAYS and inner[0] in OVERLAYS and outer[1] == inner[1]:
        return True
    return any(btf.fold(place) == btf.fold(inner) for place in btf.enclosing(outer))


def outermost(btf: Btf, places: list[Place]) -> list[Place]:
    """Drop a list_head whose owner is also known, or any other owner would pass."""
    return [place for place in places
            if not any(holds(btf, other, place) and not holds(btf, place, other)
                       for other in places)]


def verdict(btf: Btf, truth: list[Place], answer: Place | None) -> str:
    """right: the compiler's struct or one around it.  inner: one nested in it."""
    if answer is None or not btf.records(answer[0]):
        return "missing"
    if any(holds(btf, answer, place) for place in truth):
        return "right"
    return "inner" if any(holds(btf, place, answer) for place in truth) else "wrong"


def read_answers(path: str) -> dict[int, Row]:
    with open(path) as lines:
        rows = [line.rstrip("\n").split("\t") for line in lines if not line.startswith("#")]
    return {int(row[0], 16): row for row in rows}


def place_of(row: Row) -> Place | None:
    if not row or row[1] == "-" or row[1].startswith("var "):
        return None
    return (row[1].split()[-1], int(row[2], 0))
