#!/usr/bin/env python3
# SPDX-License-Identifier: GPL-2.0
"""Usage: pmu-test --list | test-pmu-source.py KERNEL-SOURCE

Check each PEBS event that the module may choose, for each processor, against
perf's event lists and the constraint tables of the kernel's driver.
"""
import collections
import csv
import functools
import json
import pathlib
import re
import sys

SOURCE = pathlib.Path(sys.argv[1])
LISTS = SOURCE / "tools/perf/pmu-events/arch/x86"
CORE = (SOURCE / "arch/x86/events/intel/core.c").read_text()
DS = (SOURCE / "arch/x86/events/intel/ds.c").read_text()
FAMILY = (SOURCE / "arch/x86/include/asm/intel-family.h").read_text()

NAMES = {
    "l1d-miss": r"RETIRED\.L1_MISS$",
    "llc-miss": r"RETIRED\.(L3_MISS|LLC_MISS|DRAM_HIT)$",
    "mem-loads": r"RETIRED\.(ALL_LOADS$|LOAD_LATENCY)",
    "mem-stores": r"RETIRED\.(ALL_STORES|PRECISE_STORE|STORE_SAMPLE|STORE_LATENCY)$",
}
LOAD_LATENCY = r"PLD|LDLAT"
STORE_SOURCE = r"PST|PSD|STLAT|DATALA_X?ST"
# Models that perf does not list, and those that the driver sets up with them.
UNLISTED = {0xb5: 0xaa, 0xc6: 0xbd}


@functools.cache
def listed_events(model, efficiency_core):
    """perf's events for this core, by code; empty if it lists none."""
    events = collections.defaultdict(list)
    model = UNLISTED.get(model, model)
    for pattern, _, directory, _ in csv.reader((LISTS / "mapfile.csv").open()):
        names = (f"GenuineIntel-6-{model:02X}{stepping}" for stepping in ("", "-4"))
        if not pattern.startswith("GenuineIntel-6-") or not any(
                re.fullmatch(pattern, name) for name in names):
            continue
        for name in "cache", "memory":
            for event in json.loads((LISTS / directory / f"{name}.json").read_text()):
                if (event.get("Unit") == "cpu_atom") == efficiency_core:
                    code = int(event.get("EventCode", "0").split(",")[0], 16)
                    umask = int(event.get("UMask", "0").split(",")[0], 16)
                    events[umask << 8 | code].append(event)
    return events


def constraint(model, efficiency_core, code):
    """The macro with which the driver treats this code on this core."""
    name = re.search(rf"#define (INTEL_\w+)\s+IFM\(6, 0x{model:02X}\)", FAMILY)[1]
    setup = CORE[CORE.index(f"case {name}:", CORE.index("__init int intel_pmu_init(")):]
    tables = re.findall(r"intel_(\w+)_pebs_event_constraints|intel_pmu_init_(glc|grt|lnc|skt)\(",
                        setup)
    table = "".join(tables[efficiency_core]).replace("skt", "grt")
    rows = re.search(rf"intel_{table}_pebs_event_constraints\[\] = {{(.*?)}};", DS, re.S)[1]
    row = re.search(rf"(\w+)\(0x0*{code:x},", rows)
    return row[1] if row else ""


def fault(model, efficiency_core, event, code, filtered, data):
    if filtered:
        if "s" not in data:
            return "it cannot be filtered without a data source"
        event = "mem-loads"
    listed = listed_events(model, efficiency_core)[code]
    if listed and not any(re.search(NAMES[event], e["EventName"]) for e in listed):
        return f"perf calls it {listed[0]['EventName']}"
    if "s" in data:
        wanted = STORE_SOURCE if event == "mem-stores" else LOAD_LATENCY
        if not re.search(wanted, constraint(model, efficiency_core, code)):
            return "the driver decodes no data source for it"
    elif listed:
        if any(e.get("Data_LA") == "1" for e in listed) != ("a" in data):
            return "perf disagrees on whether it records an address"
    else:
        return "perf does not list it"
    return None


def main():
    faults = collections.defaultdict(list)
    for line in sys.stdin:
        model, efficiency_core, event, code, filtered, data = line.split()
        why = fault(int(model, 16), efficiency_core == "1", event, int(code, 16),
                    filtered == "1", data)
        core = f"model 0x{model}" + (", E-core" if efficiency_core == "1" else "")
        faults[core] += [f"# {event} 0x{code}: {why}"] if why else []

    if not faults:
        sys.exit("no events on standard input")
    print(f"1..{len(faults)}")
    for number, (core, found) in enumerate(faults.items(), 1):
        print(f"{'not ok' if found else 'ok'} {number} - PEBS events of {core}", *found, sep="\n")
    sys.exit(any(faults.values()))


main()
