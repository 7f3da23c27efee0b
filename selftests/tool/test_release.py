# SPDX-License-Identifier: GPL-2.0
"""The promises to users of release 0.1.0.

release-0.1.0.json is what describe() gives for that release's tool. It never changes.
"""

import hashlib
import json
import re
import subprocess
from unittest import SkipTest

from support import HERE, PROGRAM, TOP, VERSION_1, output, same

PROMISED = HERE / "release-0.1.0.json"
VIEWS = ("", "--struct file --sites", "--struct qspinlock", "--function vfs_read", "--unresolved",
         "--per-cpu", "--sharing", "--struct file --suggest", "--diff")


def keys(value, path=""):
    """Each key with the path to it and its type. A null may stand for any type."""
    if isinstance(value, dict):
        return {key for name, inner in value.items() for key in keys(inner, f"{path}.{name}")}
    if isinstance(value, list):
        return {f"{path} list"} | {key for inner in value if isinstance(inner, dict)
                                   for key in keys(inner, path + "[]")}
    return set() if value is None else {f"{path} {type(value).__name__}"}


def report(program, *options):
    inputs = [VERSION_1, VERSION_1] if "--diff" in options else ["--input", VERSION_1]
    return subprocess.run([program, *options, *inputs], check=True, text=True,
                          capture_output=True).stdout


def describe(program):
    """Each view has only the keys that the default view lacks."""
    found = {view: keys(json.loads(report(program, "--json", *view.split()))) for view in VIEWS}
    options = re.findall(r"^  (?:(-\w), |    )(--[a-z-]+)( [A-Z]+\b)?", output(program, "--help"),
                         re.M)
    series = re.findall(r"^(typeprof_\w+)(.*) \d+$", report(program, "--prometheus"), re.M)
    parts = {
        "options": {name + " VALUE" * bool(value) for *names, value in options
                    for name in names if name},
        "metrics": {name + re.sub(r'=".*?"', "", labels) for name, labels in series},
        **{f"--json {view}".strip(): found[view] - (found[""] if view else set())
           for view in VIEWS},
    }
    return {name: sorted(part) for name, part in parts.items()}


def old_tool():
    path = output(TOP / "scripts/build-release").strip()
    if not path:
        raise SkipTest("the git history of release 0.1.0 is missing")
    return path


def test_its_profile_is_as_it_was_saved():
    same(hashlib.sha256(VERSION_1.read_bytes()).hexdigest(),
         "fea4481f5862d1bd396db46a6f349af54110056b593aa715e68d0a7ff16cfac6")


def test_its_options_keys_and_metrics_are_all_there():
    today = describe(PROGRAM)
    for name, part in json.loads(PROMISED.read_text()).items():
        same((name, set(part) - {*today[name], *today["--json"]}), (name, set()))


def test_that_list_is_true_of_its_tool():
    same(describe(old_tool()), json.loads(PROMISED.read_text()))


def test_its_tool_finds_the_same_counts_in_its_profile_and_in_a_copy_saved_today():
    def counts(program, path):
        found = json.loads(subprocess.run([program, "--json", "-i", path], check=True,
                                          capture_output=True).stdout)
        return sorted((kind["name"], member["name"], member["offset"], member["reads"],
                       member["writes"], member["weight"])
                      for kind in found["types"] for member in kind["members"])

    report(PROGRAM, "--save", "copy")
    expected = counts(old_tool(), VERSION_1)
    assert len(expected) > 50
    same(counts(PROGRAM, VERSION_1), expected)
    same(counts(old_tool(), "copy"), expected)
