# SPDX-License-Identifier: GPL-2.0
"""The page has what the text has, with the same numbers."""

import re

from page import page
from support import (VERSION_1, Profile, contend, crowded, data, embedded, run, same, text,
                     typical)


def count(box, kind):
    return sum(int(element.text.split()[1]) for element in box.all(kind))


def on_page(section):
    """The samples, each cache line's share, and each sampled row's share, reads and writes."""
    return (re.search(r"(\d+) samples?, ", section.text)[1],
            [tuple(found) for label in section.all(".label")
             for found in re.findall(r"line (\d+) ([\d.]+)%", label.text)],
            sorted((name, box.one("b").text.lstrip("~"), count(box, ".r"), count(box, ".w"))
                   for name, box in section.labels() if box.all("b")))


def in_text(report):
    """Likewise, from --struct."""
    rows = re.findall(r"^ *[\d:]+ +\d+b? +(<?[\d.]+%) +([\d.]+) +([\d.]+) [=# ]*(?:~ )?\|?"
                      r"(\(as a whole\)|\S+)", re.split(r"(?m)^offset .* owner$", report)[0], re.M)
    return (re.search(r"^(\d+) samples?, ", report, re.M)[1],
            re.findall(r"^--- cache line (\d+).*: ([\d.]+)%", report, re.M),
            sorted((name, share, int(reads.strip(".") or 0), int(writes.strip(".") or 0))
                   for share, reads, writes, name in rows))


def check_page(saved, nr_types):
    drawn = page("-i", saved, "--all").types()
    same(len(drawn), nr_types)
    for name, section in drawn.items():
        same((name, on_page(section)), (name, in_text(text("-i", saved, "--struct", name))))
    return drawn


def test_the_page_counts_embedded_members_as_the_text_does():
    profile = embedded()
    profile.add(profile.member("struct holder", "before", 0, 24), 7)
    drawn = check_page(profile.save(), 3)
    assert ("base.state", "0.6%", 300, 0) in on_page(drawn["struct derived"])[2]
    assert ("inner.state", "74.1%", 20, 0) in on_page(drawn["struct holder"])[2]
    assert "counts 20 of these samples under" in drawn["struct holder"].text


def test_members_that_overlap_keep_their_own_reads_and_writes():
    profile = Profile()
    profile.add(profile.member("struct lock", "value.counter", 0, 4), 90)
    profile.add(profile.member("struct lock", "locked", 0, 1), 30, "write")
    profile.add(profile.member("struct object", "ready", 24, 1), 5, "write")
    profile.add(profile.member("struct object", "kind", 24, 1), 15)
    drawn = check_page(profile.save(), 2)
    same(on_page(drawn["struct lock"])[2],
         [("locked", "25.0%", 0, 30), ("value.counter", "75.0%", 90, 0)])
    for section in drawn.values():
        assert "cell" in section.one(".written").classes


def test_the_page_of_a_real_profile_agrees_with_the_text():
    check_page(VERSION_1, 26)


def test_every_member_of_a_large_struct_can_be_found_by_name():
    section = page("-i", VERSION_1, "--struct", "task_struct").types()["struct task_struct"]
    layout = data("-i", VERSION_1, "--struct", "task_struct")["types"][0]["layout"]
    same([code.text for code in section.one(".every").all("code")], [row["name"] for row in layout])
    drawn = [name for name, _ in section.labels()]
    top = [row["name"] for row in layout if "." not in row["name"]
           and not any(name.startswith(row["name"] + ".") for name in drawn)]
    same([name for name in top if drawn.count(name) != 1], [])
    assert sum("bits" in row and row["name"] in top for row in layout) >= 20


def test_the_page_has_cells_holes_conflicts_and_sites():
    section = page("-i", contend(typical()).save()).types()["struct object"]
    boxes = dict(section.labels())
    same([boxes[name].text for name in ("refs", "mode", "kind", "pairs[].b")],
         ["refs 55.6% W 400 false", "amode 27.8% R 200 false", "bkind 24:1, 3b",
          "bpairs[].b ~16.7% W 120"])
    same(section.one(".hole").attributes["title"], "7 unused bytes")
    assert "false sharing object.refs against object.mode" in section.text
    assert "add_one+0x4 called from get_object+0x4" in section.text


def test_the_page_has_all_that_sharing_prints():
    for saved, size in (crowded().save(), "64"), ("saved", "128"), (VERSION_1, "64"):
        arguments = "-i", saved, "--line-size", size
        section = page(*arguments, "--top", "1").one("#sharing")
        assert f"a line is {size} bytes" in section.one("h2").text
        shown = [element.text for element in section.walk() if element.tag == "summary"
                 or element.tag == "p" and "style" in element.attributes]
        printed = text(*arguments, "--sharing", "--all").split("\n\n", 1)[1]
        assert "False sharing" in printed
        same(" ".join(shown).split(), printed.split())


def test_a_contended_line_says_whether_its_type_is_drawn():
    profile = contend(typical())
    profile.add(profile.member("struct big", "a0", 0, 8), 9000)
    saved = profile.save()
    assert "Drawn in struct object" in page("-i", saved).one("#l1").text
    one_type = page("-i", saved, "--top", "1")
    assert "Not drawn" in one_type.one("#l1").text
    same([row.columns[-1] for row in one_type.one("#others").all(".row")[1:]],
         ["struct object", "var ticks", "struct base"])


def test_what_a_list_leaves_out_is_folded_under_it():
    whole = page("-i", crowded().save())
    folds = whole.all(".more")
    assert len(folds) >= 3
    for fold in folds:
        same(fold.columns[0], f"and {len(fold.columns) - 1} more")
    same(re.findall(r"and \d+ more", whole.one("main").text), [fold.columns[0] for fold in folds])


def test_the_title_names_the_recording():
    typical().save("<b>night.tp")
    same(page("-i", "./<b>night.tp").one("title").text, "<b>night.tp (cpu-clock) - typeprof")


def test_the_page_refers_only_to_itself():
    saved = crowded().save()
    for arguments in ["-i", saved, "-n", "1"], ["--diff", saved, saved, "--struct", "big"]:
        elements = [element.attributes for element in page(*arguments).walk()]
        anchors = ["#" + element["id"] for element in elements if "id" in element]
        links = {element[key] for element in elements for key in ("href", "src") if key in element}
        assert links and links <= set(anchors), links - set(anchors)
        same(len(anchors), len(set(anchors)))
        assert not re.search(r"url\(|@import|<script", run(*arguments, "--html", "-").stdout)
