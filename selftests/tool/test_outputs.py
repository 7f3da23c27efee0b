# SPDX-License-Identifier: GPL-2.0
"""Prometheus, and names in every format."""

import subprocess

from page import page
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


def test_promtool_accepts_the_metrics():
    has_lines(metrics("-i", contend(typical()).save()),
              '^typeprof_info{event="cpu-clock",exact="no",kernel="model"} 1$',
              "^typeprof_samples_total 1000$",
              '^typeprof_unresolved_samples_total{reason="stack"} 150$',
              '_member_samples_total{type="struct object",member="refs",access="write"} 400$',
              '_sharing_samples{kind="false",writer="object.refs",other="object.mode"} [1-9]')


def test_each_kind_of_full_table_has_a_warning_and_sets_the_gauge():
    overflowed = typical()
    overflowed.reason("table-full", 5)
    for profile, warning in ((overflowed, "5 samples found the tables full"),
                             (typical(crowded="yes"), "too full for new callers"),
                             (typical(**{"paths-lost": 2}), "found its table full")):
        has_lines(metrics("-i", profile.write()), "^typeprof_tables_full 1$")
        has_lines(run("-i", "raw").stderr, warning)
    has_lines(metrics("-i", typical(enable=1).write()), "^typeprof_sampling 1$",
              "^typeprof_tables_full 0$")


def test_types_that_share_a_name_share_a_series():
    profile = typical()
    for size in 8, 16:
        profile.add(profile.member(profile.define("type", 0, 0, size, "struct twin"), "a", 0, 8),
                    size)
    has_lines(metrics("-i", profile.save()), '^typeprof_type_samples_total{type="struct twin"} 24$')


def test_names_stay_text_in_every_format():
    oddly_named().write()
    for view in [], ["--sites"], ["--unresolved"], ["--per-cpu"], ["--struct", SPELLED]:
        assert "<img/src=x>" in text("-i", "raw", *view)
    assert "<img/src=x>" in text("--diff", "raw", "raw")
    same(data("-i", "raw", "--sites")["types"][0]["members"][0]["sites"][0]["path"], SPELLED)
    assert SPELLED.replace("\\", "\\\\").replace('"', '\\"') in metrics("-i", "raw")
    for shown in page("-i", "raw"), page("--diff", "raw", "raw"):
        assert SPELLED in dict(shown.labels()) and SPELLED in shown.one("title").text
        same(shown.all("img"), [])
