# SPDX-License-Identifier: GPL-2.0
"""What a share is of, and samples that may not be what they seem."""

from page import page
from support import Profile, columns, data, has_lines, named, refused, same, text, typical


def test_every_view_says_what_its_shares_are_of():
    saved = typical(**{"processes-lost": 0, "objects-lost": 0}).save()
    for view, sentence in (("", "Shares are of the attributed samples, not of all"),
                           ("--struct object", "Shares are of this type's samples"),
                           ("--sites", "A member's share is of the attributed samples"),
                           ("--objects", "A type's share is of the attributed samples"),
                           ("--per-cpu", "Shares are of the samples that the name above"),
                           ("--per-process", "Shares are of the samples that the name above")):
        has_lines(text("-i", saved, *view.split()), sentence, r"\d%")


def test_a_watch_without_samples_says_what_it_lacked():
    Profile(event="watch:jiffies/8").write("watch")
    refused("while the workload uses the watched range", "-i", "watch")
    Profile().write("timer")
    refused("record again while the workload runs", "-i", "timer")


def test_the_other_members_of_a_union_are_named():
    profile = Profile()
    counter = profile.member("struct base", "lock.value.counter", 8, 4)
    profile.add(counter, 70)
    profile.add(counter, 30, at="f+0x1",
                answer="ambiguous inferred base->lock.value.counter|lock.locked|lock.pending")
    saved = profile.save()
    for view in [], ["--sites"], ["--struct", "base"]:
        has_lines(text("-i", saved, *view), "lock.value.counter", "30 may be of lock.locked or")
    assert "30 may be of lock.locked or lock.pending" in page("-i", saved).text

    member, = data("-i", saved, "--struct", "lock", "--sites")["types"][0]["members"]
    same(columns([member, *member["sites"]], "ambiguous", "alternatives"),
         [(30, ["locked", "pending"]), (None, None), (30, ["locked", "pending"])])


def test_a_bulk_access_that_its_address_placed_is_marked():
    """The union is at the range's start, and says nothing of this member."""
    profile = Profile()
    profile.add(profile.member("struct base", "state", 12, 4), 3, "write",
                answer="slab inferred base->lock.value|lock.locked..+8")
    saved = profile.save()
    for view in [], ["--sites"], ["--struct", "base"]:
        has_lines(text("-i", saved, *view), "state", "3 in bulk accesses")
    same(columns([named(data("-i", saved)["types"][0]["members"], "state")], "bulk", "ambiguous"),
         [(3, None)])


def test_a_bulk_access_is_a_range_and_makes_no_member_hot():
    profile = Profile()
    profile.add(profile.member("struct base", "state", 12, 4), 10)
    profile.add(profile.member("struct object", "mode", 8, 1), 10)
    profile.add(profile.define("reason", "bulk"), 80, "write", "clear+0x4", answer="- - -",
                more="range=base->id..+16")
    saved = profile.save()
    for view in [], ["--sites"], ["--struct", "base"]:
        has_lines(text("-i", saved, *view), "^Bulk accesses", r"80.0% 80 write clear\+0x4",
                  r"base->id\.\.\+16$")
    has_lines(text("-i", saved, "--struct", "base"), "only read", r"^ 0 8 \. \. \. id")
    assert "Bulk" not in text("-i", saved, "--struct", "object")

    report = data("-i", saved)
    same((report["attributed"]["writes"], columns(report["bulk"], "path", "writes")),
         (0, [("base->id..+16", 80)]))
    shown = page("-i", saved)
    same(shown.one("#bulk").all(".row")[1].columns,
         ["80.0%", "0", "80", "write", "clear+0x4 base->id..+16"])
    same(shown.types()["struct base"].all(".written"), [])


def test_a_struct_on_a_stack_is_marked():
    profile = Profile()
    state = profile.member("struct base", "state", 12, 4)
    profile.add(state, 30, more="stack=1")
    profile.add(state, 10, at="f+0x1")
    profile.add(profile.member("struct object", "mode", 8, 1), 5)
    saved = profile.save()
    has_lines(text("-i", saved), "struct base, mostly on a stack$", "struct object$", "base.state",
              "30 on a stack")
    has_lines(text("-i", saved, "--sites"), r"\(prototype\), on a stack$", r"\(prototype\)$")
    for report in text("-i", saved, "--struct", "base"), page("-i", saved).text:
        has_lines(report, "30 of the 40 samples are known to be on a stack")
    same(columns(data("-i", saved)["types"], "stack"), [(30,), (None,)])
