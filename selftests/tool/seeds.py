# SPDX-License-Identifier: GPL-2.0
"""Usage: seeds.py DIRECTORY. Write first inputs for selftests/fuzz/profile-fuzz.c there."""

import base64
import contextlib
import re
import sys
import tempfile
from pathlib import Path

from support import contend, embedded, oddly_named, typical


def fuzzer_input(saved):
    """The records, then a NUL and the raw BTF."""
    text = Path(saved).read_bytes()
    layouts = base64.b64decode(b"".join(re.findall(rb"^btf (.*)", text, re.M)))
    return re.sub(rb"(?m)^(btf .*|sha256 .*|end)\n", b"", text) + b"\0" + layouts


def main():
    corpus = Path(sys.argv[1]).resolve()
    watched = typical(scale="4.00", throttled=1, analysis="5%")
    watched.add(watched.member("struct big", "e4", 352, 8), 9,
                more="latency=90 latency-samples=9 level.hitm=9 waiting=1")
    profiles = contend(typical(), ticks=30), embedded(), oddly_named(), watched
    with tempfile.TemporaryDirectory() as directory, contextlib.chdir(directory):
        for number, profile in enumerate(profiles):
            (corpus / f"seed-{number}").write_bytes(fuzzer_input(profile.save()))
        watched.lines += ["recording", *typical().lines]
        (corpus / "seed-raw").write_bytes(Path(watched.write()).read_bytes())


if __name__ == "__main__":
    main()
