# SPDX-License-Identifier: GPL-2.0
"""The exports, in the programs that they are for."""

import re
import subprocess
from pathlib import Path
from xml.etree import ElementTree

from support import VERSION_1, data, has_lines, oddly_named, output, run, same, with_paths

FLAMEGRAPH = "/usr/share/perl5/Devel/NYTProf/flamegraph.pl"


def pprof(profile, *options):
    run("-i", profile, "--pprof", "out.pb.gz")
    result = subprocess.run(["go", "tool", "pprof", *options, "out.pb.gz"], capture_output=True,
                            text=True)
    same((result.returncode, result.stderr), (0, ""))
    return result.stdout


def flame_titles(profile):
    Path("folded").write_text(run("-i", profile, "--folded").stdout)
    picture = ElementTree.fromstring(output("perl", FLAMEGRAPH, "folded"))
    return "\n".join(sorted(title.text for title in picture.findall(".//{*}title")))


def test_pprof_has_the_paths_and_their_counts():
    saved = with_paths().save()
    has_lines(pprof(saved, "-traces", "-sample_index=writes"), "^Event cpu-clock", "^Type: writes",
              "^ 300 object.refs$", "^ struct object$", "^ get_object$", "^ sys_open$", "^ entry$")
    has_lines(pprof(saved, "-top"), "^Type: weight", r"^ 4000ns 50.00% .* object.refs$")


def test_pprof_has_all_of_a_real_profile():
    total = re.search(r"of (\d+) total", pprof(VERSION_1, "-top", "-sample_index=samples"))[1]
    same(int(total), data("-i", VERSION_1)["attributed"]["samples"])


def test_flamegraph_pl_draws_the_paths():
    has_lines(flame_titles(with_paths().save()), r"^all \(8,000 samples",
              r"^object.refs \(1,000 samples", r"^object.refs \(3,000 samples",
              r"^struct object \(3,000 samples", r"^sys_open \(3,000 samples")


def test_odd_names_reach_the_viewers_as_text():
    assert "<img/src=x>" in pprof(oddly_named().write(), "-raw")
    # flamegraph.pl turns angle brackets into round ones.
    has_lines(flame_titles("raw"), r"^struct .img/src=x.* \(50 samples, 100.00%\)$")
