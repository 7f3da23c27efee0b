# SPDX-License-Identifier: GPL-2.0
"""Text, JSON, the page and Prometheus print one report, so their numbers agree."""

import collections
import html
import re

from support import VERSION_1, Profile, contend, data, embedded, run, same, text, typical


def sections(*arguments):
    """The HTML of each section of the page, by its heading."""
    page = run("--html", "-", *arguments).stdout
    return {html.unescape(heading): body for heading, body in
            re.findall(r"<section[^>]*><h2>([^<]*)(.*?)</section>", page, re.S)}


def on_page(section):
    """The samples, each cache line's share, and each sampled row's reads and writes."""
    rows = re.findall(r'["\n]([^"\n]+): offset \d+, size \d+, (\d+) reads, (\d+) writes', section)
    return (re.search(r"(\d+) samples;", section)[1],
            re.findall(r"<b>line (\d+)</b>([\d.]+)%", section),
            {name: (int(reads), int(writes)) for name, reads, writes in rows})


def in_text(report):
    """Likewise, from --struct."""
    rows = re.findall(r"^ *[\d:]+ +\d+b? +<?[\d.]+% +([\d.]+) +([\d.]+) [=# ]*(?:~ )?\|?"
                      r"(\(as a whole\)|\S+)", re.split(r"(?m)^offset .* owner$", report)[0], re.M)
    return (re.search(r"^(\d+) samples?, ", report, re.M)[1],
            re.findall(r"^--- cache line (\d+).*: ([\d.]+)%", report, re.M),
            {name: (int(reads.strip(".") or 0), int(writes.strip(".") or 0))
             for reads, writes, name in rows})


def check_page(saved, nr_types):
    drawn = sections("-i", saved, "--all")
    same(len(drawn), nr_types)
    for name, section in drawn.items():
        same((name, on_page(section)), (name, in_text(text("-i", saved, "--struct", name))))
    return drawn


def test_the_page_counts_embedded_members_as_the_text_does():
    profile = embedded()
    profile.add(profile.member("struct holder", "before", 0, 24), 7)
    drawn = check_page(profile.save(), 3)
    same(re.findall(r"<b>([^<]*)</b>([^<]*)</a>", drawn["struct derived"]),
         [("7.4%", "base.lock.value.counter"), ("0.6%", "base.state"), ("92%", "extra")])
    same(on_page(drawn["struct holder"])[2]["inner.state"], (20, 0))
    assert "counts 20 of these samples under" in drawn["struct holder"]


def test_the_page_shows_the_writes_of_a_member_that_another_overlaps():
    profile = Profile()
    profile.add(profile.member("struct lock", "value.counter", 0, 4), 90)
    profile.add(profile.member("struct lock", "locked", 0, 1), 30, "write")
    profile.add(profile.member("struct object", "ready", 24, 1), 5, "write")
    profile.add(profile.member("struct object", "kind", 24, 1), 15)
    for section in check_page(profile.save(), 2).values():
        same(re.findall(r"--writes:(\d+)%", section), ["25"])


def test_the_page_of_a_real_profile_agrees_with_the_text():
    check_page(VERSION_1, 26)


def test_the_page_has_the_conflicts_of_types_that_it_does_not_draw():
    profile = contend(typical())
    profile.add(profile.member("struct big", "a0", 0, 8), 9000)
    saved = profile.save()
    drawn = sections("-i", saved, "--top", "1")
    assert "struct object" not in drawn
    listed = re.findall(r"writes to <code>(.*?)</code> against <code>(.*?)</code>",
                        "".join(drawn.values()))
    same(listed, [("object.refs", "object.mode")])
    same(listed, re.findall(r"False sharing\n +writer (\S+):.*\n.*\n +against (\S+):",
                            text("-i", saved, "--sharing")))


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
    printed = re.findall(r"^typeprof_(?!info)(\w+)(.*) (\d+)$",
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
