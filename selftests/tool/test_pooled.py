# SPDX-License-Identifier: GPL-2.0
"""Advice and diffs on conflicts as real workloads give them: pooled, and in nested structs."""

from page import page
from support import Profile, columns, data, has_lines, run, same, text
from test_patch import ADVISE, advice, offsets_of, prepare

NESTED = """\
struct inner { long hot, seen, a, b, c, d, e, f, g, h, i, j, k, l, m, n; };
struct thing { long first[8]; struct inner inner; long own; };
struct twins { struct inner rx, tx; } twins;
"""
HOT, SEEN = ("struct inner", "hot", 0), ("struct inner", "seen", 8)
OUTER_HOT, OUTER_SEEN = ("struct thing", "inner.hot", 64), ("struct thing", "inner.seen", 72)
OBJECTS, MEETINGS = 50, 4


def pool(path, writer, other, charged=100, apart=0):
    """Two CPUs meet in each of many objects, too seldom for any one line to show it."""
    profile = Profile(offsets_of(NESTED)[0], **{"duration-ms": 1000})
    owners = {name: profile.type(name) for name in {writer[0], other[0], "struct thing"}}
    written, used = (profile.member(owners[name], *member, 8) for name, *member in (writer, other))
    profile.add(profile.member(owners["struct thing"], "first[]", 0, 8), 100)
    profile.add(written, 100, "write", "bump+0x0")
    if charged:
        profile.add(used, charged, at="look+0x0")
    for tick in range(OBJECTS * MEETINGS):
        pair, time = tick % OBJECTS, tick * 2000
        profile.lines += [
            f"line {pair} {writer[2] % 64} 8 0 0 11 {time} {tick} 10 {written} write bump+0x0",
            f"line {pair} {other[2] % 64 + apart} 8 1 0 12 {time + 900} {tick} 10 {used} read "
            "look+0x0"]
    return profile.save(path)


def suggestion(path, name):
    return data("-i", path, "--struct", name, "--suggest")["suggestions"][0]


def changes(*paths):
    return [change for change in data("--diff", "--sharing", *paths)["diff"]["conflicts"]
            if change["kind"] == "false"]


def test_a_pooled_conflict_reaches_the_advice_and_the_page():
    pool("saved", HOT, SEEN)
    same(columns(data("-i", "saved", "--sharing")["sharing"], "evidence", "objects"),
         [("type", OBJECTS)])
    same(columns([suggestion("saved", "inner")], "better", "predicted_gain"), [(True, 1)])
    has_lines(page("-i", "saved", "-s", "inner").one(".conflicts").text,
              "inner.hot against inner.seen")


def test_advice_sees_a_conflict_whose_sides_go_by_different_types():
    for sides in (HOT, OUTER_SEEN), (OUTER_HOT, SEEN):
        pool("saved", *sides)
        outer = suggestion("saved", "thing")
        same(outer["before"]["conflicts"], 1)
        has_lines("\n".join(outer["notes"]), "false sharing within inner")
        same(suggestion("saved", "inner")["predicted_gain"], 1)


def test_advice_does_not_take_another_object_for_a_part_of_the_struct():
    pool("saved", OUTER_HOT, SEEN, apart=16)
    same(suggestion("saved", "thing")["before"]["conflicts"], 0)


def test_advice_sees_an_embedded_victim_that_has_no_sample_charged():
    pool("saved", OUTER_HOT, OUTER_SEEN, charged=0)
    same(suggestion("saved", "inner")["predicted_gain"], 1)


def test_a_diff_pairs_a_conflict_whichever_type_it_goes_by():
    pool("old", HOT, SEEN)
    for sides in (HOT, OUTER_SEEN), (OUTER_HOT, OUTER_SEEN):
        same(columns(changes("old", pool("new", *sides)), "status"), [("stayed",)])


def test_a_diff_keeps_two_members_of_one_type_apart():
    for path, name, at in ("old", "rx", 0), ("new", "tx", 128):
        pool(path, ("struct twins", f"{name}.hot", at), ("struct twins", f"{name}.seen", at + 8))
    same(columns(changes("old", "new"), "status"), [("went",), ("came",)])


def both_written(path, ticks):
    """Both CPUs write hot, and for so many ticks seen as well. That is only true sharing."""
    profile = Profile(offsets_of(NESTED)[0], **{"duration-ms": 1000})
    owner = profile.type("struct inner")
    hot, seen = (profile.member(owner, *member[1:], 8) for member in (HOT, SEEN))
    profile.add(hot, 400, "write")
    for tick in range(200):
        for cpu in 0, 1:
            for place, at in [(seen, 8)] * (tick < ticks) + [(hot, 0)]:
                profile.lines.append(f"line 1 {at} 8 {cpu} 0 {11 + cpu} "
                                     f"{tick * 2000 + cpu * 900 + 8 - at} {2 * tick + (not at)} 10 "
                                     f"{place} write bump+0x0")
    return profile.save(path)


def test_a_conflict_that_is_only_no_longer_claimed_is_no_fix():
    pool("old", HOT, SEEN)
    rare, = changes("old", both_written("rare", 1))
    same((rare["status"], rare["rate"]["noise"]), ("went", False))
    change, = changes("old", both_written("new", 200))
    same((change["status"], change["rate"]["noise"], change["new"]["in_one_line"]),
         ("went", True, True))
    report = " ".join(text("--diff", "old", "new", "--sharing").split())
    has_lines(report, "False sharing: 0 went.*both are in one contended line on the new side")


def test_a_move_that_helps_by_shifting_another_member_says_so():
    prepare("struct thing {\n\tlong seen;\n\tlong also_seen;\n\tlong cold[5];\n"
            "\tMEMBER(hot);\n\tlong spare;\n\tlong rest[6];\n};\n")
    assert not any(member["moved"] for member in advice()["members"] if member["name"] == "hot")
    for report in advice()["patch"].split("\n---\n")[0], run(*ADVISE).stdout.replace("*", ""):
        assert "That leaves hot at offset 64 and " in " ".join(report.split()), report


def trapped(*traps, load=200, others=10, times=6, writes=0):
    """Both CPUs keep reading "seen". Each trap is a CPU and the member that it wrote.

    The load has so many samples in all, and so do the other instructions of its function.
    """
    profile = Profile(offsets_of(NESTED)[0], **{"duration-ms": 1000})
    owner = profile.type("struct inner")
    places = {name: (profile.member(owner, name, offset, 8), offset)
              for name, offset in (("hot", 0), ("seen", 8), ("a", 16), ("b", 24))}
    profile.add(places["seen"][0], load, at="look+0x0")
    for at in "look+0x8", "look+0x10":
        profile.add(profile.member(owner, "n", 120, 8), others, at=at)
    for tick in range(100):
        for cpu in 0, 1:
            profile.lines.append(f"line 1 8 8 {cpu} 0 {cpu + 1} {tick * 2000 + cpu * 900} {tick} "
                                 f"10 {places['seen'][0]} read look+0x0")
    profile.lines += [f"line 1 0 8 0 0 1 {tick * 2000 + 400} {tick} 10 {places['hot'][0]} write "
                      "set_hot+0x4" for tick in range(10, 10 + 5 * writes, 5)]
    for cpu, name in traps:
        place, offset = places[name]
        profile.lines += [f"trap 1 {offset} 8 {cpu} 0 {cpu + 1} {100500 + turn * 20000} 50 0 "
                          f"{place} write set_{name}+0x4" for turn in range(times)]
    return data("-i", profile.save("saved"), "--sharing")["sharing"]


def test_a_trap_shows_a_writer_that_has_no_sample():
    same(trapped(), [])
    same(trapped((0, "hot"), others=200), [])
    found = trapped((0, "hot"))
    same(columns(found, "kind", "writer", "other", "samples"), [("false", "hot", "seen", 99)])
    side = found[0]["writer_side"]
    same((side["writes"], side["traps"], side["weight"]), (0, 6, 0))
    same(columns(side["functions"], "name", "samples", "offsets"), [("set_hot", 0, [4])])
    has_lines(text("-i", "saved", "--sharing"), "writer inner.hot: 6 traps on CPU 0",
              r"in set_hot \(trapped\)")
    same(suggestion("saved", "inner")["predicted_gain"], 1)


def test_a_handful_of_samples_is_no_stall():
    same(trapped((0, "hot"), load=9, others=1), [])
    same(columns(trapped((0, "hot"), load=10, others=1), "other"), [("seen",)])


def test_a_few_sampled_writes_do_not_make_a_trapped_conflict_look_smaller():
    same(columns(trapped(writes=8), "kind", "samples"), [("false", 8)])
    same(columns(trapped((0, "hot"), writes=8), "kind", "samples"), [("false", 100)])


def test_a_rare_write_that_is_trapped_is_no_conflict():
    same(trapped((0, "seen"), times=2), [])
    same(trapped((0, "hot"), times=2), [])


def test_a_load_that_stalls_needs_its_address_only_once():
    for stalled in 12, 300:
        profile = Profile(offsets_of(NESTED)[0], **{"duration-ms": 1000})
        owner = profile.type("struct inner")
        hot, seen = (profile.member(owner, *member[1:], 8) for member in (HOT, SEEN))
        profile.add(hot, 200, "write", "bump+0x0")
        for at, samples in ("look+0x0", stalled), ("look+0x8", 10), ("look+0x10", 10):
            profile.add(seen, samples, at=at)
        profile.lines += [f"line 1 0 8 {cpu} 0 {cpu + 1} {tick * 2000 + cpu * 900} {tick} 10 {hot} "
                          "write bump+0x0" for tick in range(100) for cpu in (0, 1)]
        profile.lines.append(f"line 1 8 8 1 0 2 100500 50 10 {seen} read look+0x0")
        found = data("-i", profile.save("saved"), "--sharing")["sharing"]
        same([conflict["other"] for conflict in found if conflict["kind"] == "false"],
             ["seen"] * (stalled == 300))


def test_advice_warns_of_a_writer_that_bounces_in_any_layout():
    for cpus in [0], [0, 1]:
        trapped(*((cpu, "hot") for cpu in cpus))
        notes = suggestion("saved", "inner")["notes"]
        same(sum("Several CPUs write hot" in note for note in notes), len(cpus) - 1)


def test_a_victim_that_is_trapped_too_is_shared_truly():
    same(columns(trapped((0, "hot"), (0, "seen")), "kind", "writer"), [("true", "seen")])


def test_traps_do_not_say_which_of_many_writers_takes_the_line():
    same(trapped((0, "hot"), (0, "a"), (0, "b")), [])
    same(columns(trapped((0, "hot"), (1, "hot"), (0, "a"), (0, "b")), "kind", "writer", "samples"),
         [("true", "hot", 0)])


def victims(stalled, first=0, reads=1):
    """One CPU writes "hot" 100 times, and after each the other reads "seen" so many times.

    It also reads "a" in 40 of those turns, and in the first few does so before "seen".
    """
    profile = Profile(offsets_of(NESTED)[0], **{"duration-ms": 1000})
    owner = profile.type("struct inner")
    hot, seen, a = (profile.member(owner, name, 8 * index, 8)
                    for index, name in enumerate(("hot", "seen", "a")))
    for member, access, at in ((hot, "write", "bump+0x0"), (hot, "read", "bump+0x8"),
                               (seen, "read", "look+0x0"), (a, "read", "look+0x8")):
        profile.add(member, 1000 if at == stalled else 100, access, at)
    for tick in range(100):
        loads = [(8, seen, "look+0x0")] * reads
        if tick < 40:
            loads.insert(tick >= first, (16, a, "look+0x8"))
        profile.lines.append(f"line 1 0 8 0 0 1 {tick * 2000} {tick * 20} 10 {hot} write bump+0x0")
        profile.lines += [f"line 1 {offset} 8 1 0 2 {tick * 2000 + 2000 * place // (reads + 2)} "
                          f"{tick * 20 + 20 * place // (reads + 2)} 10 {member} read {at}"
                          for place, (offset, member, at) in enumerate(loads, 1)]
    found = data("-i", profile.save("saved"), "--sharing")["sharing"]
    return sorted(conflict["other"] for conflict in found if conflict["kind"] == "false")


def test_a_member_that_is_read_after_the_miss_is_no_victim():
    same(victims("look+0x0"), ["seen"])
    same(victims("look+0x0", first=6), ["seen"])
    same(victims("look+0x0", first=10), ["a", "seen"])
    same(victims("look+0x8"), ["a", "seen"])


def test_where_nothing_stalls_the_line_must_be_written_often():
    same(victims(None), ["a", "seen"])
    same(victims("bump+0x0"), ["a", "seen"])
    same(victims(None, reads=10), ["seen"])
