#!/usr/bin/python3
# SPDX-License-Identifier: GPL-2.0
"""The misses that plugin.c counted, by the names of their instructions.

  misses.py split FILE DIR NAME...   write each round of the plugin's FILE to
                                     DIR/NAME.misses, by the symbols in DIR/kallsyms

A row of such a file has the kind, the count, the instruction that missed and the one
that took the line. The kind is "false", "true", or "own" for a miss in or by typeprof.
A last row, of the kind "calls", has the guest's system calls.
"""

import bisect
import collections
import sys
from dataclasses import dataclass, field
from pathlib import Path

# The instruction that missed and the one that took the line, each as "function+0x1c".
Pair = tuple[str, str]
OWN = "[typeprof]"


@dataclass
class Misses:
    calls: int = 0
    kinds: dict[str, collections.Counter[Pair]] = field(
        default_factory=lambda: collections.defaultdict(collections.Counter))

    def total(self) -> int:
        """All but typeprof's own."""
        return self.kinds["false"].total() + self.kinds["true"].total()


def read(path: Path) -> Misses:
    misses = Misses()
    for kind, count, *pair in map(str.split, path.read_text().splitlines()):
        if kind == "calls":
            misses.calls = int(count)
        else:
            misses.kinds[kind][pair[0], pair[1]] += int(count)
    return misses


class Symbols:
    def __init__(self, path: Path) -> None:
        self.names: dict[int, list[str]] = collections.defaultdict(list)
        for row in map(str.split, path.read_text().splitlines()):
            if row[1] in "tTwW":
                self.names[int(row[0], 16)].append(OWN if row[-1] == OWN else row[2])
        self.starts = sorted(self.names)
        self.aliases = {alias: min(names, key=len) for names in self.names.values()
                        for alias in names if len(names) > 1}

    def locate(self, address: int) -> str:
        start = self.starts[bisect.bisect(self.starts, address) - 1]
        return f"{min(self.names[start], key=len)}+{address - start:#x}"

    def usual_name(self, function: str) -> str:
        """The one of its names that locate() uses."""
        return self.aliases.get(function, function)


def split(source: Path, directory: Path, names: list[str]) -> None:
    symbols = Symbols(directory / "kallsyms")
    rows: list[collections.Counter[tuple[str, ...]]] = [collections.Counter() for _ in names]
    for number, victim, writer, kind, count in map(str.split, source.read_text().splitlines()):
        pair = [] if kind == "calls" else [symbols.locate(int(at, 16)) for at in (victim, writer)]
        if any(location.startswith(OWN) for location in pair):
            kind = "own"
        rows[int(number) - 1][kind, *pair] += int(count)
    for name, counts in zip(names, rows):
        ordered = sorted(counts.items(), key=lambda row: (row[0][0] == "calls", -row[1]))
        (directory / f"{name}.misses").write_text(
            "".join("\t".join((kind, str(count), *pair)) + "\n"
                    for (kind, *pair), count in ordered))


if __name__ == "__main__":
    if len(sys.argv) < 5 or sys.argv[1] != "split":
        raise SystemExit(__doc__)
    split(Path(sys.argv[2]), Path(sys.argv[3]), sys.argv[4:])
