# SPDX-License-Identifier: GPL-2.0
"""What the views show."""

import re
import shutil

from support import (HERE, MODEL, REORDERED, Profile, columns, data, embedded, has_lines, named,
                     refused, run, same,
                     text, typical)


def test_the_summary_lists_types_members_globals_and_reasons():
    has_lines(text("-i", typical(freq=4000).save()),
              r"^Event cpu-clock \(not exact\), freq 4000",
              r"^1000 samples; 800 \(80.0%\) attributed to data, 120 by inference",
              r"90.0% 200 520 =+#+ 104 struct object$",
              r"50.0% \. 400 #+ 0 object.refs$",
              r"25.0% 200 \. =+ 8 object.mode$",
              r"15.0% \. 120 #+ 82 ~ object.pairs\[\].b$",
              "global variable", r"6.2% 50 .* ticks$", r"3.8% 30 .* the_base$",
              "stack 15%, untyped-load 5%", "~ type mostly inferred")


def test_json_has_the_promised_keys_and_accounts_for_every_sample():
    report = data("-i", typical().save())
    same((report["version"], report["event"], report["exact"]), (1, "cpu-clock", False))
    same(columns(report["types"], "name", "size", "samples"),
         [("struct object", 104, 720), ("var ticks", 8, 50), ("struct base", 16, 30)])
    same(columns(report["types"][0]["members"], "name", "offset", "size", "samples", "weight",
                 "reads",
                 "writes", "inferred"),
         [("refs", 0, 8, 400, 4000, 0, 400, 0), ("mode", 8, 1, 200, 2000, 200, 0, 0),
          ("pairs[].b", 82, 2, 120, 1200, 0, 120, 120)])
    same(sum(item["samples"] for item in report["types"] + report["reasons"]), report["samples"])


def test_shares_and_order_go_by_weight_unless_told_otherwise():
    profile = Profile()
    profile.add(profile.member("struct object", "refs", 0, 8), 90, period=1)
    profile.add(profile.member("struct object", "mode", 8, 1), 10, "write", period=81)
    has_lines(text("-i", profile.write()), "90.0% .* object.mode", "10.0% .* object.refs")
    for key, first in ("samples", "refs"), ("reads", "refs"), ("writes", "mode"):
        same(data("-i", "raw", "--sort", key)["types"][0]["members"][0]["name"], first)
    refused("no sample has a latency", "-i", "raw", "--sort", "latency")


def test_latency_levels_and_waiting_are_shown():
    profile = Profile(event="mem-loads", exact="yes")
    profile.add(profile.member("struct base", "id", 0, 8), 90,
                more="latency=450 latency-samples=90 level.l1=90")
    profile.add(profile.member("struct base", "lock.locked", 8, 1), 10,
                more="latency=3000 latency-samples=10 level.hitm=8 level.remote-hitm=2 waiting=1")
    has_lines(text("-i", profile.save(), "--struct", "base"), r"mem-loads \(exact\)", "cycles",
              r"90 \. 5 =+ id", "l1=100%", r"10 \. 300 =+ \|lock.locked",
              "100% waiting for the lock",
              "hitm=80% remote-hitm=20%")
    slowest = data("-i", "saved", "--sort", "latency")["types"][0]["members"][0]
    same((slowest["name"], slowest["latency"], slowest["waiting"], slowest["levels"]),
         ("lock.locked", 3000, 10, {"hitm": 8, "remote-hitm": 2}))


def test_blind_spots_get_a_warning_on_stderr():
    same(run("-i", typical().write()).stderr, "")
    profile = typical(throttled=3, analysis="40% of vmlinux")
    profile.reason("irqs-off", 1000)
    profile.reason("table-full", 1)
    result = run("-i", profile.write())
    has_lines(result.stderr, "50% .* interrupts were off", "throttled the event 3 times",
              "max_sites",
              "analysis was not complete")
    assert "warning" not in result.stdout
    same(len(data("-i", "raw")["warnings"]), 4)


def test_the_module_s_findings_about_its_event_are_passed_on():
    profile = typical(event="l1d-miss", problem="most were discarded", **{"why-inexact": "no PEBS"})
    result = run("-i", profile.write(), "raw", "--sharing")
    has_lines(result.stdout, "^Not exact: no PEBS$")
    has_lines(result.stderr, "warning: most were discarded$", "only one side.*--event sharing")
    same(data("-i", "raw", "raw")["warnings"], ["most were discarded"])
    refused(r"no samples.*\(it never fired\)", "-i", Profile(problem="it never fired").write())


def test_a_rotated_watch_is_scaled_and_says_so():
    profile = Profile(event="watch:big/128", exact="yes", scale="4.00")
    profile.add(profile.member("struct big", "a0", 0, 8), 25, period=4)
    has_lines(text("-i", profile.write()), "estimates, scaled by 4$", r"100.0% 100 \. .* big.a0")


def test_a_layout_marks_lines_holes_and_bitfields():
    report = text("-i", typical().save(), "--struct", "object")
    has_lines(report, "^struct object: 104 bytes, 2 cache lines, 11 bytes in 2 holes$",
              "--- cache line 0: 83.3%, read and written", r"^ 0 8 55.6% \. 400 #+ refs long int$",
              r"^ 8 1 27.8% 200 \. =+ mode char$", r"^ 9 7 /\* hole \*/$",
              r"^ 16 8 \. \. \. next struct object \*$", "^ 24:0 1b .* ready",
              "^ 24:1 3b .* kind",
              r"^ 24:4 28b /\* hole \*/$", r"^ 28 4 /\* hole \*/$",
              r"handler int \(\*\)\(struct object \*", r"^ 40 40 .* name char \[40\]",
              "--- cache line 1, began 16 bytes ago: 16.7%, only written",
              r"^ 82 2 16.7% .* ~ pairs\[\].b", r"^ 104 0 .* tail int \[0\]")
    same(text("-i", "saved", "--struct", " struct  object "), report)


def test_cold_runs_are_folded_unless_all_is_given():
    profile = Profile()
    profile.add(profile.member("struct big", "e4", 352, 8), 5)
    has_lines(text("-i", profile.save(), "-s", "big"), "cache lines 0-4",
              "^ 0 320 ... 40 cold members: a0 to d9$",
              "cache line 5: 100.0%", "^ 320 32 ... 4 cold", "^ 352 8 100.0% .* e4",
              "^ 360 24 ... 3 cold",
              "cache lines 6-10")
    has_lines(text("-i", "saved", "-s", "big", "--all"), *(f"^ {8 * i} 8 " for i in range(81)))
    has_lines(text("-i", "saved", "-s", "big", "--line-size", "128"), "cache line 2: 100.0%")


def test_the_bytes_of_a_union_are_counted_once():
    profile = Profile()
    profile.add(profile.member("struct base", "lock.value.counter", 8, 4), 30)
    profile.add(profile.member("struct base", "lock.locked", 8, 1), 10)
    profile.add(profile.member("struct base", "lock", 8, 4), 5)
    layout = data("-i", profile.save(), "-s", "base")["types"][0]["layout"]
    same({row["name"]: row["samples"] for row in layout if row["samples"]},
         {"lock": 5, "lock.value.counter": 30, "lock.locked": 10})


def test_cold_views_of_a_union_are_hidden_only_if_their_bytes_are_shown():
    for hot, size, shown in ("value.counter", 4, "value.counter"), ("locked", 1,
                                                                    "value locked pending"):
        profile = Profile()
        profile.add(profile.member("struct base", f"lock.{hot}", 8, size), 1)
        same(re.findall(r"\|lock\.(\S+)", text("-i", profile.save(), "-s", "base")), shown.split())


def test_an_embedded_struct_is_seen_by_itself_and_by_owner():
    base, = data("-i", embedded().save(), "-s", "base")["types"]
    same(columns(base["members"], "name", "offset", "samples"),
         [("lock.value.counter", 8, 4000), ("state", 12, 321)])
    same(columns(base["owners"], "type", "member", "offset", "samples"),
         [("struct derived", "base", 0, 4300), ("struct holder", "inner", 24, 20),
          ("struct base", "", 0, 1)])
    has_lines(text("-i", "saved", "-s", "base"), "owner$", "4300 .* derived.base$",
              "20 .* holder.inner$")
    for owner, samples in ("derived", 4300), ("struct holder", 20):
        same(data("-i", "saved", "-s", "base", "--owner", owner)["types"][0]["samples"], samples)
    refused("no samples of base inside big", "-i", "saved", "-s", "base", "--owner", "big")


def test_an_outer_struct_includes_what_is_known_to_be_within_it():
    holder, = data("-i", embedded().save(), "-s", "holder")["types"]
    same(columns(holder["members"], "name", "offset", "samples"), [("inner.state", 36, 20)])
    same([item["name"] for item in data("-i", "saved")["types"]], ["struct derived", "struct base"])


def test_a_typedef_and_a_variable_can_be_asked_for():
    same(columns(data("-i", embedded().save(), "-s", "count_t")["types"], "name", "samples"),
         [("count_t", 4000)])
    has_lines(text("-i", typical().save(), "-s", "ticks"), "^var ticks: 8 bytes",
              "^ 0 8 100.0% 50 .* ticks$")


def test_two_structs_with_one_name_stay_apart():
    profile = Profile()
    for unit in "first", "second":
        twin = profile.define("type", profile.define("unit", unit, "-", "unloaded"), 900, 16,
                              "struct twin")
        profile.add(profile.member(twin, f"in_{unit}", 8, 8), 5)
    has_lines(text("-i", profile.save(), "-s", "twin"), r"^struct twin \[first\]",
              "layout is not known", "^ 8 8 .* in_first",
              r"^struct twin \[second\]", "^ 8 8 .* in_second")


def test_unknown_names_get_suggestions():
    typical().save()
    refused(r"'objcet'.*did you mean object\?", "-i", "saved", "-s", "struct objcet")
    refused("--list-types", "-i", "saved", "-s", "nothing_like_it")
    refused(r"did you mean get_mode\?", "-i", "saved", "--function", "get_mod")
    same(run("-i", "saved", "--list-types").stdout.split(),
         ["base", "count_t", "lock", "object", "the_base", "ticks"])
    has_lines(text("-i", "saved", "-s", "lock"), "^struct lock: 4 bytes", "^0 samples")


def test_no_samples_is_an_error_except_to_a_program():
    refused("no samples", "-i", Profile().write())
    same(data("-i", "raw")["types"], [])


def test_sites_show_path_evidence_and_caller():
    has_lines(text("-i", typical().save(), "--sites", "-s", "object"),
              "^object.refs: offset 0, 50.0%, 0 reads, 400 writes",
              r"75.0% 300 modify get_object\+0x0$",
              r"object->refs \(prototype\)", r"25.0% 100 atomic add_one\+0x4$",
              r"called from get_object\+0x4",
              r"write ~ walk.isra.0\+0x10", r"arg0->pairs\[\].b \(inferred: shape\)")


def test_callers_of_one_name_in_two_modules_stay_apart():
    profile = Profile()
    refs = profile.member("struct object", "refs", 0, 4)
    for module, samples in ("first", 30), ("second", 10):
        unit = profile.define("unit", module, "-", "loaded")
        profile.add(refs, samples, "atomic", "add_one+0x4",
                    more=f"owner=caller caller=probe+0x8 caller-unit={unit}")
    has_lines(text("-i", profile.write(), "--sites"),
              r"75.0% 30 atomic add_one", r"called from .*first",
              r"25.0% 10 atomic add_one", r"called from .*second")


def test_a_function_includes_its_clones_and_helpers():
    typical().save()
    for function, expected in ("get_object", [("refs", 400)]), ("walk", [("pairs[].b", 120)]):
        same(columns(data("-i", "saved", "-f", function)["function"]["members"], "name", "samples"),
             expected)
    assert "object.mode" not in text("-i", "saved", "-f", "get_object")


def test_unresolved_samples_are_listed_by_reason_and_function():
    has_lines(text("-i", typical().save(), "--unresolved"), "^200 samples got no member",
              "^stack: 15.0% of all, 150 samples", "100.0% 150 walk.isra.0", "^untyped-load: 5.0%",
              "get_mode")
    stack = named(data("-i", "saved", "--unresolved")["reasons"], "stack")
    same(columns(stack["sites"], "function", "offset", "samples"), [("walk.isra.0", 2, 150)])


def test_counts_are_split_by_cpu():
    has_lines(text("-i", typical().save(), "--per-cpu"), "^object.refs", r"^ 0 75.0% \. 300",
              r"^ 1 25.0% \. 100")
    refs = data("-i", "saved", "--per-cpu")["types"][0]["members"][0]
    same(columns(refs["cpus"], "cpu", "writes"), [(0, 300), (1, 100)])


def test_dwarf_adds_source_lines():
    lines = [line.strip() for line in (HERE / "model.c").read_text().splitlines()]
    call, inlined = lines.index("increment(&object->refs);") + 1, lines.index("++*value;") + 1
    has_lines(text("-i", typical().save(), "--sites", "--vmlinux", MODEL), r"get_object\+0x0",
              f" model.c:{call}$", r"increment\(&object->refs\);",
              f"inlined from model.c:{inlined}$",
              r"get_mode\+0x0", "return object->mode;")
    has_lines(text("-i", "saved", "--unresolved", "--vmlinux", MODEL), "untyped-load",
              "return object->mode;")

    with open(shutil.copy(HERE / "model.c", "."), "r+") as copy:
        copy.write((HERE / "model.c").read_text().replace("++*value;", "*value++;"))
    site = data("-i", "saved", "--sites", "-k", MODEL, "--source",
                ".")["types"][0]["members"][0]["sites"][0]
    same(site["inlined"], {"file": "model.c", "line": inlined, "text": "*value++;"})


def test_another_kernel_is_refused_by_its_build_id():
    typical().save()
    refused("not what was profiled: its build ID", "-i", "saved", "--sites", "--vmlinux", REORDERED)
    refused("not an ELF file", "-i", "saved", "--sites", "--vmlinux", "saved")
    refused("No such file", "-i", "saved", "--sites", "--vmlinux", "missing")


def test_interrupts_off_get_a_warning_only_where_they_could_change_the_answer():
    def warned(profile, unseen, *view):
        profile.reason("irqs-off", unseen)
        return "interrupts were off" in run("-i", profile.save(), *view).stderr

    idle = Profile()
    idle.reason("idle", 5000)
    assert not warned(idle, 40)
    # The first type has 720 samples, and 80% of what is seen goes to data.
    assert not warned(typical(), 890)
    assert warned(typical(), 910)
    assert not warned(typical(), 910, "--struct", "object")


def test_a_global_with_a_type_is_a_struct_too():
    profile = typical()
    profile.add(profile.member("struct base", "state", 12, 4), 7, at="other+0x1")
    has_lines(text("-i", profile.save(), "--struct", "the_base"), "^var the_base: 16 bytes",
              "^30 samples", r"^ 0 8 \. .* id long", "^ 12 4 100.0% 30 .* state int")
    assert "the_base" in text("-i", "saved", "--list-types").split()
    refused("unknown struct", "-i", "saved", "--struct", "struct the_base")


def test_a_layout_that_left_with_its_module_is_missed_aloud():
    profile = Profile()
    owner = profile.define("type", profile.define("unit", "mine - unloaded"), 99, 16, "struct gone")
    profile.add(profile.member(owner, "a", 0, 8), 5)
    has_lines(run("-i", profile.write(), "--struct", "gone").stderr, "mine was unloaded.*--vmlinux")
