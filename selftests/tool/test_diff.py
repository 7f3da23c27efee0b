# SPDX-License-Identifier: GPL-2.0
"""Comparing and merging profiles."""

import json
import random
from pathlib import Path

from support import (MODEL, REORDERED, Profile, columns, contend, data, has_lines, named, refused,
                     run, same, text, typical)


def recording(path, image, refs, mode, other, **status):
    profile = Profile(image, **status)
    profile.add(profile.member("struct object", "refs", 0 if image == MODEL else 96, 8), refs,
                "write")
    profile.add(profile.member("struct object", "mode", 8 if image == MODEL else 0, 1), mode)
    profile.add(profile.member("struct base", "id", 0, 8), other)
    return profile.save(path)


def reorder():
    return recording("old", MODEL, 500, 400, 100), recording("new", REORDERED, 1020, 200, 780)


def test_a_diff_pairs_members_by_name_and_marks_noise():
    has_lines(text("--diff", *reorder()), "^old: Event cpu-clock", "^new: Event cpu-clock",
              r"90.0% 61.0% -29.0 104 struct object$",
              r"40.0% 10.0% -30.0 8 -> 0 object.mode$", r"10.0% 39.0% \+29.0 0 base.id$",
              r"50.0% 51.0% \+1.0 noise 0 -> 96 object.refs$")
    same(columns(data("--diff", "old", "new")["diff"]["members"], "name", "moved", "noise"),
         [("mode", True, False), ("id", False, False), ("refs", True, True)])


def test_a_diff_of_one_struct_shows_cold_members_that_moved_came_or_went():
    members = data("--diff", *reorder(), "--struct", "object")["diff"]["members"]
    same((named(members, "next")["old"]["offset"], named(members, "next")["new"]["offset"]),
         (16, 8))
    same((named(members, "added")["old"], named(members, "removed")["new"]), (None, None))
    has_lines(text("--diff", "old", "new", "-s", "object"), "96 -> - object.removed",
              "- -> 88 object.added")


def test_two_draws_from_one_workload_differ_only_by_noise():
    generator = random.Random(1)
    for path, size in ("old", 400), ("new", 20000):
        profile = Profile()
        draws = generator.choices(range(80), [1 / (rank + 1) ** 2 for rank in range(80)], k=size)
        for index in set(draws):
            name = "abcdefgh"[index // 10] + str(index % 10)
            profile.add(profile.member("struct big", name, 8 * index, 8), draws.count(index))
        profile.write(path)
    members = data("--diff", "old", "new")["diff"]["members"]
    assert len(members) > 60
    assert sum(not member["noise"] for member in members) <= 2, members


def test_different_events_are_compared_with_a_warning_and_never_added():
    recording("old", MODEL, 1, 1, 1)
    recording("new", MODEL, 1, 1, 1, event="cycles")
    has_lines(run("--diff", "old", "new").stderr, "the events differ")
    refused("new: its event is cycles, which does not add up with cpu-clock", "-i", "old", "-i",
            "new")


def test_several_inputs_add_up_also_when_saved_as_one():
    hosts = [typical(**{"duration-ms": 1000 + n}).save(f"host{n}") for n in range(3)]
    merged = data("-i", hosts[0], "-i", *hosts[1:], "--sites")
    same(merged["samples"], 3000)
    same(columns(merged["types"][0]["members"][0]["sites"], "function", "samples"),
         [("get_object", 900), ("add_one", 300)])
    run("-i", *hosts, "--save", "fleet")
    same(data("-i", "fleet", "--sites"), merged)


def test_a_recording_that_is_given_twice_counts_once():
    typical(**{"duration-ms": 5}).save("other")
    saved = Path(contend(typical()).save())
    Path("mailed").write_bytes(saved.read_bytes().replace(b"\n", b"\r\n"))
    run("-i", "other", "saved", "--save", "fleet")
    once = data("-i", "saved", "other", "--sharing")
    for repeat in "saved", "mailed", "raw", "fleet", "-":
        result = run("--json", "--sharing", "-i", "saved", "other", repeat, input=saved.read_text())
        same(json.loads(result.stdout), once)
        has_lines(result.stderr, f"warning: {repeat} repeats a recording of saved")


def test_across_kernels_only_equal_layouts_add_up():
    merged = data("-i", *reorder())
    same(columns(merged["types"], "name", "samples"),
         [("struct object", 1220), ("struct object", 900), ("struct base", 880)])
    assert "different kernels" in merged["warnings"][0]
