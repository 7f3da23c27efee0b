# SPDX-License-Identifier: GPL-2.0
"""Whether a change helped: rates, repeated runs, and conflicts that went, stayed or came."""

import math
import random

from page import page
from support import (MODEL, REORDERED, Profile, columns, contend, data, has_lines, named, refused,
                     run, same, text, typical)


def counted(path, samples, seconds=10, period=1000, **status):
    """Its shares are always the same."""
    profile = Profile(**{"duration-ms": 1000 * seconds}, **status)
    profile.add(profile.member("struct object", "refs", 0, 8), samples, "write", period=period)
    profile.add(profile.member("struct base", "id", 0, 8), samples, period=period)
    return profile.write(path)


def refs(*arguments):
    return named(data("--diff", *arguments)["diff"]["members"], "refs")


def runs(name, *samples):
    return [counted(f"{name}{number}", count, run=number) for number, count in enumerate(samples)]


def test_a_rate_shows_what_a_share_hides():
    change = refs(counted("old", 1000), counted("new", 200, seconds=5))
    same((change["noise"], *columns([change["rate"]], "old", "new", "noise")),
         (True, (100000, 40000, False)))
    has_lines(text("--diff", "old", "new"), "ns per second", "one run a side cannot show",
              r"200k 80k -60% \+-10% all$", r"100k 40k -60% \+-15% object.refs$",
              r"50.0% 50.0% \+0.0 noise 0 object.refs$")


def test_another_period_or_duration_is_no_change():
    rate = refs(counted("old", 1000), counted("new", 500, seconds=20, period=4000))["rate"]
    same((rate["old"], rate["new"], rate["noise"]), (100000, 100000, True))


def test_rates_go_by_the_operations_that_the_user_states():
    counted("old", 1000), counted("new", 1000)
    each = "old", "--operations", "1e4", "new", "--operations", " 40000"
    same(columns([refs(*each)["rate"], refs("old", "new", "--operations", "500")["rate"]],
                 "old", "new", "noise"), [(100, 25, False), (2000, 2000, True)])
    same(data("--diff", *each)["diff"]["per"], "operation")
    for cause, arguments in (("once for each of the 3", "old new --vs new" + " --operations 1" * 2),
                             ("one number", "old new --operations 1,200"),
                             ("one number", "old new --operations 0"),
                             ("before it and after it", "old new --vs"),
                             ("before it and after it", "--vs old new"),
                             ("goes once", "old --vs new --vs new"),
                             ("goes only with", "old new --sites")):
        refused(cause, "--diff", *arguments.split(), status=2)
    refused("need --diff", "-i", "old", "--vs", "new", status=2)


def test_the_margin_of_repeated_runs_is_student_s():
    rate = refs(*runs("old", 9000, 10000, 11000), "--vs", *runs("new", 7000, 8000, 9000))["rate"]
    same((rate["old_runs"], rate["new"], rate["noise"]), ([9e5, 1e6, 1.1e6], 8e5, True))
    assert math.isclose(rate["margin"], 4.604 * 1e5 * math.sqrt(2 / 3), rel_tol=1e-4)
    assert not refs("old1", "new1")["rate"]["noise"]
    has_lines(text("--diff", "old0", "old1", "--vs", "new0"), "2 old and 1 new runs")

    # Seven a side is past the table; t is 3.055.
    steps = range(7000, 13001, 1000)
    rate = refs(*runs("old", *steps), "--vs", *runs("new", *steps))["rate"]
    assert math.isclose(rate["margin"], 3.055 * 1e5 * math.sqrt(28 / 6 * 2 / 7), rel_tol=4e-3)


def test_runs_that_agree_by_luck_still_have_the_noise_of_sampling():
    assert refs(*runs("old", 4, 4, 4), "--vs", *runs("new", 3, 3, 3))["rate"]["noise"]


def test_a_run_cannot_be_given_twice():
    refused("old1 repeats a recording of old1, so it is not another run", "--diff",
            *runs("old", 5, 6), "old1", "--vs", "old0")


def test_an_unsteady_workload_is_noise_and_a_real_change_is_not():
    generator = random.Random(1)
    names = [letter + str(digit) for letter in "abcdefgh" for digit in range(10)]
    for path in "a", "b", "c", "x", "y", "z":
        profile = Profile(**{"duration-ms": 1000})
        for index, name in enumerate(names):
            samples = generator.gauss(20000, 2000) * (0.2 if name == "h9" and path > "c" else 1)
            profile.add(profile.member("struct big", name, 8 * index, 8), round(samples))
        profile.write(path)

    def changed(*arguments):
        members = data("--diff", *arguments)["diff"]["members"]
        return ({member["name"] for member in members if not member["rate"]["noise"]},
                {member["name"] for member in members if not member["noise"]})

    assert all(len(found) > 40 for found in changed("a", "x"))
    assert all("h9" in found and len(found) <= 4 for found in changed(*"abc", "--vs", *"xyz"))


def fight(profile, pair, writer, other, ticks, start=0):
    """CPU 0 writes one member while CPU 1 uses another, or the same. Each is (type, name, at)."""
    written, used = (profile.member(*member, 1) for member in (writer, other))
    for place in written, used:
        profile.add(place, ticks)
    for tick in range(start, start + ticks):
        time = tick * 2000
        profile.lines += [
            f"line {pair} {writer[2] % 64} 1 0 0 11 {time} {tick} 10 {written} modify f+0x0",
            f"line {pair} {other[2] % 64} 1 1 0 12 {time + 900} {tick} 10 {used} read g+0x0"]


def before(path, ticks=200):
    profile = Profile(MODEL, **{"duration-ms": 1000})
    fight(profile, 1, ("struct object", "refs", 0), ("struct object", "mode", 8), ticks)
    fight(profile, 2, ("struct object", "ready", 24), ("struct object", "next", 16), ticks)
    return profile.save(path)


def after(path, ticks=200):
    """refs has moved away from mode and next to added. The rest has only shifted."""
    profile = Profile(REORDERED, **{"duration-ms": 1000})
    profile.add(profile.member("struct object", "mode", 0, 1), 5)
    fight(profile, 5, ("struct object", "refs", 96), ("struct object", "added", 88), ticks // 2)
    fight(profile, 6, ("struct object", "ready", 16), ("struct object", "next", 8), ticks)
    return profile.save(path)


def conflicts(*arguments):
    return data("--diff", "--sharing", *arguments)["diff"]["conflicts"]


def test_conflicts_are_paired_by_name_across_a_reorder():
    found = conflicts(before("old"), after("new"))
    same(columns(found, "status", "kind", "writer", "other"),
         [("went", "false", "refs", "mode"), ("stayed", "false", "ready", "next"),
          ("came", "false", "refs", "added")])
    same([item["rate"]["noise"] for item in found], [False, True, False])
    same(columns([found[0]["new"], found[2]["old"]], "samples", "runs", "members_sampled"),
         [(0, 0, True), (0, 0, False)])
    same(found[0]["old"]["samples"], named(
        [{"name": item["writer"], **item} for item in data("-i", "old", "--sharing")["sharing"]],
        "refs")["samples"])
    has_lines(text("--diff", "old", "new", "--sharing"),
              "^False sharing: 1 went, 1 stayed and 1 came\\.", "conflicts that went",
              r"2k 0 -100% \+-21% false: object.refs against object.mode",
              r"200 -> 0 samples$", "conflicts that stayed", "noise false: object.ready",
              "conflicts that came", r"0 -> 100 samples; object.added has no")
    same(conflicts("old", "new", "--struct", "object"), found)


def test_a_conflict_went_only_if_no_new_run_has_it():
    old = [before(f"old{ticks}", ticks) for ticks in (180, 200, 220)]
    new = [after(f"new{ticks}", ticks) for ticks in (190, 210)]
    went = conflicts(*old, "--vs", *new)[0]
    same((went["status"], went["old"]["runs"], went["rate"]["noise"]), ("went", 3, False))
    report = text("--diff", "--sharing", *old[:2], "--vs", *new, old[2])
    has_lines(report, "False sharing: 0 went, 2 stayed", "in 2/2 -> 1/3")


def test_conflicts_of_a_few_samples_are_counted_apart_and_listed_last():
    old, new = Profile(**{"duration-ms": 1000}), Profile(**{"duration-ms": 1000})
    count = "struct base", "id", 0
    fight(old, 1, ("struct object", "refs", 0), ("struct object", "mode", 8), 8)
    fight(old, 2, count, count, 200)
    for profile, ticks in (old, 400), (new, 100):
        fight(profile, 3, ("struct object", "ready", 24), ("struct object", "next", 16), ticks)
    has_lines(text("--diff", old.save("old"), new.save("new"), "--sharing"),
              r"^False sharing: 0 went, 1 stayed \(1 fell, 0 rose\) and 0 came; 1 more went",
              "true: base.id", "noise false: object.refs", "conflicts that stayed")


def test_the_views_of_one_lock_word_are_one_conflict():
    for path, view in ("old", "lock.value.counter"), ("new", "lock.locked"):
        profile = Profile()
        fight(profile, 1, ("struct base", view, 8), ("struct base", "id", 0), 100)
        profile.save(path)
    same(columns(conflicts("old", "new"), "status"), [("stayed",)])


def test_a_conflict_s_rate_is_over_the_time_that_its_samples_cover():
    """In the long recording, the earlier samples of lines have been overwritten."""
    for path, start in ("short", 0), ("long", 4500):
        profile = Profile(**{"duration-ms": 2 * (start + 500)})
        fight(profile, 1, ("struct object", "refs", 0), ("struct object", "mode", 8), 500, start)
        profile.write(path)
    rate = conflicts("short", "long")[0]["rate"]
    assert math.isclose(rate["old"], rate["new"], rel_tol=0.01), rate


def test_a_side_that_could_not_show_a_conflict_gets_a_warning():
    arguments = "--diff", contend(typical()).save("old"), typical().save("new")
    warning = "the new side has no samples of memory that several CPUs touched"
    has_lines(run(*arguments, "--sharing").stderr, warning)
    has_lines(data(*arguments, "--sharing")["diff"]["warnings"][0], warning)
    has_lines(page(*arguments).one(".warning").text, warning)


def test_the_page_of_a_diff_agrees_with_the_text():
    arguments = "--diff", before("old"), before("older", 150), "--vs", after("new"), "-s", "object"
    shown = page(*arguments)
    printed = " ".join((text(*arguments, "--sharing") + text(*arguments)).split())
    rows = [row.columns for row in shown.one("#diff").all(".row") if "head" not in row.classes]
    assert len(rows) > 20
    for old, new, change, fourth, label in rows:
        noise = ["noise"] * label.startswith("noise: ")
        label = label.removeprefix("noise: ")
        if fourth.startswith("+-"):
            words = [old, new, change, fourth, *noise, label]
        else:
            old, new = ("." if share == "0.0%" else share for share in (old, new))
            words = [old, new, *[change] * (old + new != ".."), *noise, fourth, label]
        assert " ".join(words) in printed, (words, printed)
    same(list(shown.types()), ["old: struct object", "new: struct object"])
    same(shown.one("h1").text, "typeprof: old, older against new")
