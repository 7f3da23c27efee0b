# SPDX-License-Identifier: GPL-2.0
"""JSON and Prometheus print one report, so their numbers agree."""

import collections
import re

from support import VERSION_1, Profile, contend, data, run, same, typical


def series_from_json(report):
    """What the metrics must be. JSON says "-" where a label is empty."""
    def label(type_name, member):
        return "" if member == "-" else f"{type_name.split()[-1]}.{member}"

    series = collections.Counter({("samples_total",): report["samples"],
                                  ("weight_total",): report["weight"]})
    for reason in report["reasons"]:
        series["unresolved_samples_total", reason["name"]] += reason["samples"]
    for item in report["types"]:
        series["type_samples_total", item["name"]] += item["samples"]
        series["type_weight_total", item["name"]] += item["weight"]
        for member in item["members"]:
            key = item["name"], member["name"]
            series["member_samples_total", *key, "read"] += member["reads"]
            series["member_samples_total", *key, "write"] += member["writes"]
            series["member_weight_total", *key] += member["weight"]
            series["member_waiting_samples_total", *key] += member["waiting"]
            series["member_latency_cycles_total", *key] += member.get("latency", 0)
            series["member_latency_samples_total", *key] += member.get("latency_samples", 0)
            for level, samples in member.get("levels", {}).items():
                series["member_level_samples_total", *key, level] += samples
    for conflict in report["sharing"]:
        series["sharing_samples", conflict["kind"], label(conflict["type"], conflict["writer"]),
               label(conflict["other_type"], conflict["other"])] += conflict["samples"]
    return +series


def check_metrics(*arguments):
    """Returns the kinds of conflict."""
    printed = re.findall(r"^typeprof_(?!info|sampling|tables_full)(\w+)(.*) (\d+)$",
                         run("--prometheus", "--all", *arguments).stdout, re.M)
    series = +collections.Counter({(name, *re.findall(r'="(.*?)"', labels)): int(value)
                                   for name, labels, value in printed})
    same(series, series_from_json(data("--sharing", *arguments)))
    return {key[1] for key in series if key[0] == "sharing_samples"}


def test_the_metrics_of_a_real_profile_agree_with_json():
    assert "false" in check_metrics("-i", VERSION_1)


def test_struct_narrows_the_metrics_as_it_does_json():
    saved = contend(typical()).save()
    same(check_metrics("-i", saved, "--struct", "object"), {"false"})
    same(check_metrics("-i", saved, "--struct", "base"), set())


def test_the_metrics_name_no_writer_if_json_has_none():
    profile = Profile(event="mem-loads")
    mode = profile.member("struct object", "mode", 8, 1)
    profile.add(mode, 9, more="latency=90 latency-samples=9 level.hitm=9 waiting=1")
    profile.lines += [f"line 7 8 1 {n % 2} 0 {11 + n % 2} {n * 1000} {n // 2} 10 {mode} read "
                      "get_mode+0x0 level=hitm" for n in range(100)]
    same(check_metrics("-i", profile.save()), {"unknown"})
