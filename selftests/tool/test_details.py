# SPDX-License-Identifier: GPL-2.0
"""Call paths, processes and objects."""

import collections
import gzip
import random
from pathlib import Path

from support import (Profile, columns, data, has_lines, named, oddly_named, refused, run, same,
                     text, typical, with_paths)


def test_sites_have_the_main_paths():
    saved = with_paths().save()
    has_lines(text("-i", saved, "--sites"), "^object.refs", "by call path",
              "^ 75.0% 300 get_object < sys_open < entry$", "^ 25.0% 100 add_one < sys_stat")
    member = data("-i", saved, "--sites", "--struct", "object")["types"][0]["members"][0]
    same(columns(member["paths"], "functions", "writes"),
         [(["get_object", "sys_open", "entry"], 300), (["add_one", "sys_stat", "entry"], 100)])
    assert "call path" not in text("-i", typical().save(), "--sites")


def test_folded_stacks_end_in_the_type_and_the_member():
    same(run("-i", with_paths().save(), "--folded", "--struct", "object").stdout.splitlines(),
         ["entry;sys_open;get_object;struct object;object.refs 3000",
          "entry;sys_stat;add_one;struct object;object.refs 1000",
          "entry;sys_stat;get_mode;struct object;object.mode 2000",
          "[unknown];struct object;object.pairs[].b 1200"])
    same(run("-i", typical().save(), "--folded", "--function", "tick").stdout.splitlines(),
         ["tick;var ticks;ticks 500", "tick;struct base;base.state 300"])


def test_a_name_cannot_add_a_frame_or_a_line():
    line, = run("-i", oddly_named().write(), "--folded").stdout.splitlines()
    same(line.count(";"), 2)


def test_samples_that_found_the_table_full_say_so():
    result = run("-i", with_paths(lost=40).save(), "--folded")
    assert "[table-full];struct object;object.refs 400\n" in result.stdout
    has_lines(result.stderr, "call path of 40 samples found its table full")


def test_pprof_s_file_is_written_quietly():
    same(run("-i", with_paths().save(), "--pprof", "out").stdout, "")
    assert b"sys_open" in gzip.decompress(Path("out").read_bytes())


def test_processes_are_apart_from_interrupts():
    profile = Profile(**{"processes-lost": 0})
    refs = profile.member("struct object", "refs", 0, 8)
    profile.add(refs, 100)
    profile.lines += [f"process {refs} read {samples} {samples * 10} {who}" for samples, who in
                      ((50, r"task my\040bench"), (30, "softirq -"), (15, "hardirq -"),
                       (5, "task [softirq]"))]
    has_lines(text("-i", profile.save(), "--per-process"), "^object.refs", "50.0% 50 .* my bench$",
              r"30.0% 30 .* \[softirq\]$", r"15.0% 15 .* \[hardirq\]$", r"5.0% 5 .* \\133softirq")
    profile.lines.append("status resets 2")
    merged = data("-i", "saved", profile.save("other"), "--per-process")
    same(columns(merged["types"][0]["processes"][:2], "name", "samples"),
         [("my bench", 100), ("[softirq]", 60)])


def objects(samples):
    """A profile from the number of samples of each (object, CPU)."""
    profile = Profile(**{"objects-lost": 0})
    refs = profile.member("struct object", "refs", 0, 8)
    profile.add(refs, sum(samples.values()))
    profile.lines += [f"object {refs} read {count} {count * 10} @{nr:014x} {cpu} {nr // 2}"
                      + " symbol=first" * (nr == 0) for (nr, cpu), count in samples.items()]
    return "-i", profile.save(), "--objects"


def test_one_hot_object_stands_out():
    has_lines(text(*objects({(0, 0): 60, (0, 3): 38, (1, 0): 2})),
              "^struct object: 100.0%, 100 samples, 100 with a known object$",
              "^ 2 objects seen; 1 cache line seen$", r"^ 98.0% 98 \. 2 @0{14} first$",
              r"^ 2.0% 2 \. 1 @0{13}1$")


def test_the_objects_that_were_not_sampled_are_estimated():
    choose = random.Random(1).randrange
    arguments = objects(collections.Counter((choose(40000), 0) for _ in range(4000)))
    found = named(data(*arguments)["types"], "struct object")
    for key, truth in ("object_count", 40000), ("line_count", 20000):
        count = found[key]
        assert count["seen"] < 4000 and count["error"] < truth / 8, count
        assert abs(count["estimate"] - truth) < 3 * count["error"], count
    has_lines(text(*arguments), r"objects seen, of about \d+ \+-\d+")


def test_a_watched_object_that_the_allocator_touched_gets_a_warning():
    for event, warns in ("watch:@00000000000001+8/8", True), ("watch:slab_lock", False):
        profile = typical(event=event)
        profile.reason("computed-address", 1, "kmem_cache_free+0x10")
        same("freed or its place reused" in run("-i", profile.write()).stderr, warns)


def test_what_was_not_recorded_is_explained():
    refused("record with --objects", "-i", typical().save(), "--objects")
    refused("record with --per-process", "-i", "saved", "--per-process")
    for cause, arguments in (("need --duration", "--call-graph"),
                             ("needs -- COMMAND", "-d 1 --command-only"),
                             ("TYPE.MEMBER", "-d 1 --watch dentry"),
                             ("format of its own", "--folded --sharing"),
                             ("only one output", "--folded --pprof -")):
        refused(cause, *arguments.split(), status=2)
    profile = typical()
    profile.lines.append("object 4711 read 1 1 @1 0 0")
    refused("id 4711 is not defined", "-i", profile.write())
