# SPDX-License-Identifier: GPL-2.0
"""Prometheus and HTML, and names in every format."""

import html.parser
import re
import subprocess
from pathlib import Path

from support import cached, contend, data, has_lines, oddly_named, run, same, text, typical

# ODD_NAME as reports spell it: bytes that are not printable ASCII are in octal.
SPELLED = '<img/src=x>"\\&amp;%s\\033[31m\\012\\303\\251'


def metrics(*arguments):
    report = run("--prometheus", *arguments).stdout
    subprocess.run([cached("promtool") / "promtool", "check", "metrics"], input=report, text=True,
                   check=True)
    series = [line.rpartition(" ")[0] for line in report.splitlines() if not line.startswith("#")]
    same(len(series), len(set(series)))
    return report


class Page(html.parser.HTMLParser):
    def __init__(self, *arguments):
        super().__init__()
        self.elements, self.text = [], ""
        same(run("--html", "page.html", *arguments).stdout, "")
        self.feed(Path("page.html").read_text())

    def handle_starttag(self, tag, attributes):
        self.elements.append({"tag": tag, **dict(attributes)})

    def handle_data(self, text):
        self.text += text

    def cell(self, name):
        return next(element for element in self.elements if element.get("title",
                                                                        "").startswith(name))


def test_promtool_accepts_the_metrics():
    has_lines(metrics("-i", contend(typical()).save()),
              '^typeprof_info{event="cpu-clock",exact="no",kernel="model"} 1$',
              "^typeprof_samples_total 1000$",
              '^typeprof_unresolved_samples_total{reason="stack"} 150$',
              '_member_samples_total{type="struct object",member="refs",access="write"} 400$',
              '_sharing_samples{kind="false",writer="object.refs",other="object.mode"} [1-9]')


def test_types_that_share_a_name_share_a_series():
    profile = typical()
    for size in 8, 16:
        profile.add(profile.member(profile.define("type", 0, 0, size, "struct twin"), "a", 0, 8),
                    size)
    has_lines(metrics("-i", profile.save()), '^typeprof_type_samples_total{type="struct twin"} 24$')


def test_the_page_has_cells_holes_conflicts_and_sites():
    page = Page("-i", contend(typical()).save())
    assert re.search("span 8;.*--writes:100%", page.cell("refs:")["style"])
    assert re.search("span 1;.*--writes:0%", page.cell("mode:")["style"])
    assert "false" in page.cell("refs:")["class"].split()
    assert "inferred" in page.cell("pairs[].b:")["class"].split()
    assert "hole" in page.cell("7 unused")["class"].split()
    assert "writes to object.refs against object.mode" in page.text
    assert "add_one+0x4 called from get_object+0x4" in page.text


def test_the_page_refers_only_to_itself():
    page = Page("-i", typical().save())
    anchors = {"#" + element["id"] for element in page.elements if "id" in element}
    links = {element[key] for element in page.elements for key in ("href", "src") if key in element}
    assert links and links <= anchors, links - anchors
    assert not re.search(r"url\(|@import|<script", Path("page.html").read_text())


def test_names_stay_text_in_every_format():
    oddly_named().write()
    for view in [], ["--sites"], ["--unresolved"], ["--per-cpu"], ["--struct", SPELLED]:
        assert "<img/src=x>" in text("-i", "raw", *view)
    assert "<img/src=x>" in text("--diff", "raw", "raw")
    same(data("-i", "raw", "--sites")["types"][0]["members"][0]["sites"][0]["path"], SPELLED)
    assert SPELLED.replace("\\", "\\\\").replace('"', '\\"') in metrics("-i", "raw")
    page = Page("-i", "raw")
    assert SPELLED in page.text and page.cell(SPELLED)
    assert "img" not in {element["tag"] for element in page.elements}
