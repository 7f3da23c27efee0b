# SPDX-License-Identifier: GPL-2.0
"""The layouts of a real kernel, after a trip through a saved file, against pahole's."""

import functools
import os
import re

from support import Profile, btf, cached, data, output, read_image, same, text

MEMBER = re.compile(r"\s*(?P<declaration>.*?)(?::(?P<bits>\d+))?;\s+/\*"
                    r"\s+(?P<offset>\d+)(?::\s*(?P<bit>\d+))?\s+(?P<size>\d+) \*/")


def member_name(declaration):
    declaration = re.sub(r"__attribute__\(\(.*\)\)|\[\d*\]", "", declaration).strip()
    found = re.search(r"\(\*+ ?(\w+)\)|(\w+)$", declaration)
    return found and (found[1] or found[2])


def parse_pahole(listing):
    """By name: the size, the bytes of holes, and each direct member's first bit and width."""
    layouts = {}
    for name, body in re.findall(r"^struct (\w+) \{\n(.*?)^\}", listing, re.M | re.S):
        levels = [{}]
        for line in body.splitlines():
            if line.endswith("{"):
                levels.append({})
                continue
            inner = levels.pop() if line.strip().startswith("}") else {}
            found = MEMBER.match(line)
            member = found and member_name(found["declaration"])
            if member:
                levels[-1][member] = (8 * int(found["offset"]) + int(found["bit"] or 0),
                                      int(found["bits"] or 8 * int(found["size"])))
            else:
                levels[-1].update(inner)
        holes = re.search(r"sum holes: (\d+)", body)
        layouts[name] = int(re.search(r"^\t/\* size: (\d+)", body,
                                      re.M)[1]), int(holes[1]) if holes else 0, levels[0]
    return layouts


@functools.cache
def kernel():
    vmlinux = cached("kernel-6.12") / "vmlinux"
    types = read_image(vmlinux)[1]
    layouts = parse_pahole(output("pahole", "-F", "btf", vmlinux))
    return vmlinux, {name: layout for name, layout in layouts.items()
                     if [types.types[i].kind for i in types.records(name)] == [btf.STRUCT]}


def save_with(names):
    profile = Profile(kernel()[0])
    for name in names:
        profile.add(profile.member(f"struct {name}", "-", 0, 0), 1)
    return profile.save()


def test_every_tenth_struct_of_a_kernel_has_the_layout_that_pahole_gives():
    expected = kernel()[1]
    names = sorted(expected)[::int(os.environ.get("STRUCT_STEP", 10))]
    assert len(names) > 500
    printed = data("-i", save_with(names), "--all")["types"]
    same(len(printed), len(names))
    for item in printed:
        size, _, members = expected[item["name"].split()[1]]
        rows = {row["name"]: (row.get("bit_offset", 8 * row["offset"]),
                              row.get("bits", 8 * row["size"]))
                for row in item["layout"] if re.fullmatch(r"\w+", row["name"])}
        same((item["name"], item["size"], rows), (item["name"], size, members))


def test_the_text_of_well_known_structs_agrees_with_pahole():
    names = "task_struct", "sk_buff", "page", "dentry", "inode", "file", "tcp_sock", "rq"
    save_with(names)
    for name in names:
        size, holes, members = kernel()[1][name]
        report = text("-i", "saved", "--struct", name, "--all")
        heading = re.search(rf"struct {name}: (\d+) bytes, \d+ cache lines?(?:, (\d+) bytes? in)?",
                            report)
        same((name, int(heading[1]), int(heading[2] or 0)), (name, size, holes))
        rows = re.findall(r"^ *(\d+)(?::(\d))? +(\d+)(b?)(?: +\.){3}\s+\|?(\w+)(?: |$)", report,
                          re.M)
        same({member: (8 * int(offset) + int(bit or 0), int(width) * (1 if in_bits else 8))
              for offset, bit, width, in_bits, member in rows}, members)
