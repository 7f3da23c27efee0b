# SPDX-License-Identifier: GPL-2.0
"""Running typeprof-dump, and making up profiles for it."""

import functools
import json
import os
import re
import subprocess
import sys
from pathlib import Path

HERE = Path(__file__).resolve().parent
TOP = HERE.parent.parent
BUILD = Path(os.environ["TOOL_BUILD"])
PROGRAM = BUILD / "typeprof-dump"
MODEL = BUILD / "model"
REORDERED = BUILD / "model-reordered"
VERSION_1 = HERE / "version-1.profile"

sys.path.append(str(HERE.parent / "accuracy"))
btf = __import__("btf")

# A sanitizer's finding must not look like the program's own failure.
os.environ.update(ASAN_OPTIONS="exitcode=99", UBSAN_OPTIONS="exitcode=99", G_SLICE="always-malloc")


def output(*command):
    return subprocess.run(command, check=True, text=True, stdout=subprocess.PIPE).stdout


def cached(name):
    return Path(output(TOP / "scripts/cached", name).strip())


def run(*arguments, status=0, **options):
    result = subprocess.run([PROGRAM, *arguments], capture_output=True, text=True, **options)
    assert result.returncode == status, f"{arguments}: status {result.returncode}: {result.stderr}"
    return result


def text(*arguments):
    """A report, which must be fit for a mail."""
    report = run(*arguments).stdout
    for line in report.splitlines():
        assert re.fullmatch(r"([ -~]{0,79}[!-~])?", line), f"unfit for a mail: {line!r}"
    return report


def data(*arguments):
    return json.loads(run("--json", *arguments).stdout)


def refused(cause, *arguments, status=1, **options):
    """It must print one line that matches the cause, and no report."""
    result = run(*arguments, status=status, **options)
    assert result.stdout == "", result.stdout
    assert re.fullmatch(f"typeprof-dump: .*({cause}).*\n", result.stderr), result.stderr


def has_lines(report, *patterns):
    """Each pattern must match a line, in this order. A blank stands for any number of them."""
    lines = iter(report.splitlines())
    for pattern in patterns:
        wanted = re.compile(pattern.replace(" ", " +"))
        assert any(wanted.search(line) for line in lines), f"no {pattern!r} in order:\n{report}"


def same(got, expected):
    assert got == expected, f"     got: {got!r}\nexpected: {expected!r}"


def named(items, name):
    found, = [item for item in items if item["name"] == name]
    return found


def columns(items, *keys):
    return [tuple(item.get(key) for key in keys) for item in items]


@functools.cache
def read_image(path):
    """The build ID and the BTF of an ELF file."""
    build_id = re.search(r"Build ID: (\w+)", output("readelf", "-n", path))[1]
    offset, size = re.search(r" \.BTF +\w+ +\w+ (\w+) (\w+)",
                             output("readelf", "-SW", path)).groups()
    with open(path, "rb") as file:
        file.seek(int(offset, 16))
        return build_id, btf.Btf(file.read(int(size, 16)))


class Profile:
    """What the module would write if the kernel were the given image."""

    def __init__(self, image=MODEL, **status):
        self.image = image
        build_id, self.btf = read_image(image)
        status = {"event": "cpu-clock", "exact": "no", "kernel": image.name, **status}
        self.lines = [f"status {key} {value}" for key, value in status.items()]
        self.lines.append(f"unit 0 vmlinux {build_id} loaded")

    def define(self, record, *fields):
        number = len(self.lines)
        self.lines.append(" ".join(map(str, (record, number, *fields))))
        return number

    def type(self, name, btf_id=None):
        kind, _, bare = name.rpartition(" ")
        if kind == "var":
            return self.define("type", 0, 0, 8, name)
        btf_id = btf_id or self.btf.records(bare)[0]
        return self.define("type", 0, btf_id, self.btf.size(btf_id), kind or "typedef", bare)

    def member(self, owner, name, offset, size):
        return self.define("member", self.type(owner) if isinstance(owner, str) else owner,
                           offset, size, name)

    def add(self, place, samples, access="read", at="get_mode+0x0", cpu=0, period=10,
            answer="prototype proven -", more=""):
        reads = samples * (access == "read")
        writes = samples * (access not in ("read", "none"))
        weight = samples * period
        self.lines.append(f"count {place} {cpu} {samples} {weight} {reads} {writes} {more}")
        self.lines.append(f"site {place} 0 {at} {access} {answer} {samples} {weight} {more}")

    def reason(self, name, samples, at="get_mode+0x0"):
        self.add(self.define("reason", name), samples, "none", at, answer="- - -")

    def write(self, path="raw"):
        Path(path).write_text("\n".join(["typeprof-profile 1", *self.lines, "end", ""]))
        return path

    def save(self, path="saved"):
        run("--input", self.write(), "--vmlinux", self.image, "--save", path)
        return path


def typical(**status):
    """1000 samples, of which 800 are attributed."""
    profile = Profile(**status)
    refs = profile.member("struct object", "refs", 0, 8)
    mode = profile.member("struct object", "mode", 8, 1)
    profile.add(refs, 300, "modify", "get_object+0x0", answer="prototype proven object->refs")
    profile.add(refs, 100, "atomic", "add_one+0x4", cpu=1,
                more="owner=caller caller=get_object+0x4")
    profile.add(mode, 200, answer="prototype proven object->mode")
    profile.add(profile.member("struct object", "pairs[].b", 82, 2), 120, "write",
                "walk.isra.0+0x10",
                answer="shape inferred arg0->pairs[].b")
    profile.add(profile.member("var ticks", "-", 0, 8), 50, at="tick+0x8",
                answer="symbol proven ticks")
    profile.add(profile.member("struct base", "state", 12, 4), 30, at="tick+0x20",
                more="variable=the_base")
    profile.reason("stack", 150, "walk.isra.0+0x2")
    profile.reason("untyped-load", 50)
    return profile


def embedded():
    """A struct by itself, at the start of another and in the middle of a third."""
    profile = Profile()
    state = profile.member("struct base", "state", 12, 4)
    profile.add(state, 1)
    profile.add(state, 20, at="f+0x1",
                more=f"within={profile.member('struct holder', 'inner.state', 36, 4)}")
    profile.add(profile.member("struct derived", "base.state", 12, 4), 300)
    profile.add(profile.member("struct derived", "base.lock.value.counter", 8, 4), 4000)
    profile.add(profile.member("struct derived", "extra", 16, 8), 50000)
    return profile


def contend(profile, ticks=500):
    """Let two CPUs fight over the first line of one object."""
    refs = profile.member("struct object", "refs", 0, 8)
    mode = profile.member("struct object", "mode", 8, 1)
    for tick in range(ticks):
        time = tick * 2000
        profile.lines += [f"line 7 0 8 0 0 11 {time} {tick} 10 {refs} modify get_object+0x0",
                          f"line 7 8 1 1 0 12 {time + 900} {tick} 10 {mode} read get_mode+0x0"]
    return profile


def crowded():
    """Twelve contended lines in struct big, and more of everything than a list shows."""
    profile = typical()
    for line in range(12):
        written, read = (profile.member("struct big", "abcdefgh"[n // 10] + str(n % 10), 8 * n, 8)
                         for n in (2 * line, 2 * line + 1))
        for site in range(12 - line):
            profile.add(written, 10, "write", f"writer+0x{site:x}")
        profile.add(read, 50)
        for tick in range(line, 12 * (40 - line), 12):
            time = tick * 2000
            profile.lines += [
                f"line {line} 0 8 0 0 11 {time} {tick} 10 {written} write writer{tick % 5}+0x0",
                f"line {line} 8 8 1 0 12 {time + 900} {tick} 10 {read} read reader+0x0"]
    return profile


def with_paths(lost=0):
    """400 writes of object.refs, of which two system calls make 300 and 100 less the lost."""
    profile = typical(**{"paths-lost": lost})
    refs = profile.member("struct object", "refs", 0, 8)
    mode = profile.member("struct object", "mode", 8, 1)
    profile.lines += [f"path {refs} modify 200 2000 get_object;sys_open;entry",
                      f"path {refs} modify 100 1000 get_object;sys_open;entry",
                      f"path {refs} atomic {100 - lost} {1000 - 10 * lost} add_one;sys_stat;entry",
                      f"path {mode} read 200 2000 get_mode;sys_stat;entry"]
    return profile


ODD_NAME = '<img/src=x>"\\&amp;%s\x1b[31m\né'


def oddly_named():
    """Every name is one that means something to a terminal, a browser or a parser."""
    name = "".join(f"\\{byte:03o}" for byte in ODD_NAME.encode())
    profile = Profile(event=name, kernel=name)
    owner = profile.define("type", profile.define("unit", name, "-", "unloaded"), 9, 16, "struct",
                           name)
    profile.add(profile.member(owner, name, 0, 8), 5, name, f"{name}+0x1",
                answer=f"{name} proven {name}",
                more=f"caller={name}+0x2 variable={name} owner={name}")
    profile.reason(name, 5, f"{name}+0x1")
    return profile
