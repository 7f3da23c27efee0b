# SPDX-License-Identifier: GPL-2.0
"""Listings, and the source lines of inlined and shared accesses."""

import re

from support import (HERE, MODEL, Profile, columns, contend, data, has_lines, output, refused, same,
                     text, typical)


def line_of(statement):
    return [line.strip() for line in (HERE / "model.c").read_text().splitlines()].index(
        statement) + 1


def objdump(function):
    """The offset and the text of each instruction."""
    rows = re.findall(r"^ +(\w+):\t(.*)", output("objdump", f"--disassemble={function}",
                                                 "--no-show-raw-insn", MODEL), re.M)
    return [(int(address, 16) - int(rows[0][0], 16), code) for address, code in rows]


def ticking():
    code = objdump("tick_and_get")
    load = next(offset for offset, line in code if "<ticks>" in line)
    call = next(index for index, (_, line) in enumerate(code) if "call" in line)
    profile = Profile()
    profile.add(profile.member("var ticks", "-", 0, 8), 10, at=f"tick_and_get+{load:#x}")
    profile.add(profile.member("struct object", "refs", 0, 8), 25, "modify", "add_to+0x0",
                more=f"caller=tick_and_get+{code[call + 1][0]:#x}")
    profile.reason("stack", 5, f"tick_and_get+{code[-1][0]:#x}")
    return "-i", profile.save(), "--function", "tick_and_get", "--disassemble"


def test_a_listing_has_members_under_their_instructions():
    has_lines(text(*ticking(), "--vmlinux", MODEL), r"^ 25.0% 10 \w+ movq ticks\(%rip\), %rax$",
              "^ ticks: 10 read$", r"ticks\+\+;", r"^ 62.5% 25 \w+ callq add_to$",
              "^ object.refs: 25 modify in add_to$", r"^ 12.5% 5 \w+ retq$", r"^ \(stack: 5\)$")


def test_a_listing_agrees_with_objdump_and_has_no_address():
    listing, = data(*ticking(), "--vmlinux", MODEL)["listings"]
    same([line["offset"] for line in listing["instructions"]],
         [offset for offset, _ in objdump("tick_and_get")])
    has_lines("\n".join(line["text"] for line in listing["instructions"]),
              r"^movabsq \$<address>, %rax$")
    same(columns([place for line in listing["instructions"] for place in line["places"]],
                 "type", "name", "samples"),
         [("var ticks", "-", 10), ("struct object", "refs", 25), (None, "stack", 5)])


def test_a_listing_needs_the_code_that_ran():
    refused("not running; name it with --vmlinux", *ticking())
    refused("does not have its code", "-i", typical().save(), "-k", MODEL, "-f", "walk",
            "--disassemble")
    refused("needs --function", "--disassemble", status=2)


def test_the_line_of_an_inlined_access_is_the_one_that_names_the_member():
    profile = Profile()
    profile.add(profile.member("struct base", "lock.value.counter", 8, 4), 5, "modify",
                "lock_derived+0x0")
    outer, middle, inner = map(line_of, ("lock_base(&outer->base);", "count_up(&base->lock.value);",
                                         "count->counter++;"))
    arguments = "-i", profile.save(), "--sites", "--vmlinux", MODEL
    has_lines(text(*arguments), f" model.c:{middle}$", "count_up", f"inlined into model.c:{outer}$")
    site = data(*arguments)["types"][0]["members"][0]["sites"][0]
    same([site[key]["line"] for key in ("source", "naming", "inlined")], [outer, middle, inner])


def test_sharing_has_source_lines():
    arguments = "-i", contend(typical()).save(), "--sharing", "--vmlinux", MODEL
    has_lines(text(*arguments), "writer object.refs", r"increment\(&object->refs\);",
              "against object.mode", "return object->mode;")
    same(data(*arguments)["sharing"][0]["other_side"]["functions"][0]["source"]["line"],
         line_of("return object->mode;"))
