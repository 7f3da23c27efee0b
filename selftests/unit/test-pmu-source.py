#!/usr/bin/env python3
# SPDX-License-Identifier: GPL-2.0
"""Usage: test-pmu-source.py PMU-TEST KERNEL-SOURCE

Hold the table of Intel's processors against each case of that kernel's
intel_pmu_init(), and its codes against perf's event lists.
"""
import collections
import csv
import functools
import json
import pathlib
import re
import subprocess
import sys

SOURCE = pathlib.Path(sys.argv[2])
LISTS = SOURCE / "tools/perf/pmu-events/arch/x86"
CORE = (SOURCE / "arch/x86/events/intel/core.c").read_text()
DS = (SOURCE / "arch/x86/events/intel/ds.c").read_text()
FAMILY = (SOURCE / "arch/x86/include/asm/intel-family.h").read_text()

EVENTS = {
    "l1d-miss": r"MEM_LOAD(_UOPS)?_RETIRED\.L1_MISS",
    "llc-miss": r"MEM_LOAD(_UOPS|_L2_MISS)?_RETIRED\.(L3_MISS|LLC_MISS|DRAM_HIT)",
    "mem-loads": r"MEM_(INST|UOPS)_RETIRED\.ALL_LOADS",
    "mem-stores": r"MEM_(INST|UOPS)_RETIRED\.ALL_STORES",
}

# Cores for which the table has no memory event, on purpose.
OMITTED = {
    "core cpu": "it has no 64-bit mode",
    "core2 cpu": "its records have no data address",
    "bonnell cpu": "its records have no data address",
    "nehalem cpu": "misses are picked from the kernel's mem-loads",
    "westmere cpu": "misses are picked from the kernel's mem-loads",
    "silvermont cpu": "it counts loads and stores without PEBS only",
    "knights-landing cpu": "it counts loads and stores without PEBS only",
    "panthercove cpu": "perf lists no events, so the kernel's aliases serve",
    "novalake_hybrid cpu_atom": "perf lists no events, so the kernel's aliases serve",
}
# Single events that perf lists, and the table leaves out.
OMITTED_EVENTS = {("sandybridge", "llc-miss"): "only the server has it, and without PEBS"}
# Every supported kernel knows these, so they need no entry by model.
KNOWN_TO_6_1 = """sandybridge ivybridge haswell broadwell skylake icelake sapphire_rapids
                  goldmont goldmont_plus Tremont""".split()

Core = collections.namedtuple("Core", "name device family model setup")


def cores():
    """Each kind of core of each model that the driver knows."""
    body = CORE[CORE.index("__init int intel_pmu_init("):]
    for case in re.finditer(r"case (INTEL_\w+):", body[:body.index("\n}\n")]):
        family, model = re.search(rf"#define {case[1]}\s+IFM\((\d+), (\w+)\)", FAMILY).groups()
        setup = body[case.end():body.index("\n\t\tbreak;", case.end())]
        name = re.search(r'\bname = "(.*)"', setup)[1]
        kinds = re.search(r"intel_pmu_init_hybrid\((\w+)\)", setup)
        devices = ["cpu_core", "cpu_atom", "cpu_lowpower"][:kinds[1].count("_")] if kinds else []
        for device in devices or ["cpu"]:
            yield Core(name, device, int(family), int(model, 16), setup)


@functools.cache
def ask(name, device, family=0, model=0):
    """The table's (code, has an address) by event, and its raw PEBS codes or None for any."""
    words = subprocess.run([sys.argv[1], "--query"], input=f"{name} {device} {family} {model}",
                           check=True, text=True, stdout=subprocess.PIPE).stdout.split()
    codes = {event: tuple(int(part, 16) for part in word.split(":"))
             for event, word in zip(EVENTS, words)}
    raw = words[len(EVENTS):]
    return codes, None if raw == ["any"] else {int(code, 16) for code in raw}


@functools.cache
def read_list(directory):
    return [event for path in sorted((LISTS / directory).glob("*.json"))
            if not re.match("uncore|metric|.*-metrics|counter", path.name)
            for event in json.loads(path.read_text())]


def listed_events(core):
    """perf's events for this core that are nothing but a code, by that code."""
    events = collections.defaultdict(list)
    model = f"GenuineIntel-{core.family}-{core.model:X}"
    for pattern, _, directory, _ in csv.reader((LISTS / "mapfile.csv").open()):
        if "Intel" not in pattern or not any(re.fullmatch(pattern, model + stepping)
                                             for stepping in ("", "-4", "-7")):
            continue
        for event in read_list(directory):
            if event.get("Unit", "cpu") == core.device and "EventCode" in event and not any(
                    key in event for key in ("CounterMask", "Invert", "EdgeDetect", "AnyThread")):
                code, umask = (int(event.get(key, "0").split(",")[0], 16)
                               for key in ("EventCode", "UMask"))
                events[umask << 8 | code].append(event)
    return events


def check_codes(core, codes, listed):
    for event, (code, has_address) in codes.items():
        fitting = {number for number, found in listed.items()
                   if any(re.fullmatch(EVENTS[event], e["EventName"]) for e in found)}
        if not code:
            if fitting and (core.name, event) not in OMITTED_EVENTS:
                yield f"{event}: perf lists {min(fitting):#x}"
        elif code not in fitting:
            yield f"{event}: perf does not give it {code:#x}"
        elif any(e.get("Data_LA") == "1" for e in listed[code]) != has_address:
            yield f"{event}: perf disagrees on whether it records an address"


def check_raw(core, raw, listed):
    """Where the driver lets any event through to PEBS, the table must not."""
    table = re.search(r"pebs_constraints = (\w+);", core.setup)
    rows = re.search(rf"{table[1]}\[\] = {{(.*?)}};", DS, re.S)[1] if table else ""
    # From Goldmont on, Atoms write a record for any event.
    if raw is None and "INTEL_ALL_EVENT_CONSTRAINT" in rows and core.name != "goldmont":
        yield "any raw code gets PEBS"
    for code in sorted((raw or set()) & set(listed)):
        if not any(e.get("PEBS", "0") != "0" for e in listed[code]):
            yield f"raw code {code:#x} gets PEBS, which perf does not list for it"


def faults(core):
    codes, raw = ask(core.name, core.device)
    listed = listed_events(core)
    known = any(code for code, _ in codes.values())
    if known == (f"{core.name} {core.device}" in OMITTED):
        yield "it must be either in the table or among the omissions"
    yield from check_raw(core, raw, listed)
    if known:
        yield from check_codes(core, codes, listed)

    by_model, _ = ask("generic_arch_v5+", "cpu", core.family, core.model)
    if any(code for code, _ in by_model.values()):
        if core.device != "cpu" or by_model != codes:
            yield "a driver that lacks the model gets wrong codes"
    elif known and core.device == "cpu" and core.name not in KNOWN_TO_6_1:
        yield "a driver that lacks the model gets no codes"


def main():
    results = [(core, list(faults(core))) for core in cores()]
    if len(results) < 80:
        sys.exit("cannot read the cases of intel_pmu_init()")
    print(f"1..{len(results)}")
    for number, (core, found) in enumerate(results, 1):
        print(f"{'not ok' if found else 'ok'} {number} - {core.name}, {core.device}, "
              f"model {core.family}:{core.model:#x}", *(f"# {why}" for why in found), sep="\n")
    sys.exit(any(found for _, found in results))


main()
