# SPDX-License-Identifier: GPL-2.0
"""No output destroys an input or another output, and a failure names its cause."""

import os
import shutil
import subprocess
from pathlib import Path

from support import MODEL, PROGRAM, contend, data, has_lines, refused, run, same, typical


def shell(line, status=0):
    result = subprocess.run(["sh", "-c", f'"$0" {line}', PROGRAM], capture_output=True, text=True)
    same((line, result.returncode), (line, status))
    return result.stderr


def test_an_output_never_replaces_an_input():
    saved = Path(typical().save()).read_bytes()
    os.symlink("saved", "soft")
    os.link("saved", "hard")
    shutil.copy(MODEL, "vmlinux")
    for option in "--html", "--pprof":
        for name in "saved", "./saved", "soft", "hard":
            refused(f"{option} {name} would overwrite the input saved", "-i", "raw", "saved",
                    option, name, status=2)
    for line in ("--diff raw saved --html soft", "-i - --html saved <saved", "-i saved >>saved",
                 "-i saved --save /dev/stdout >>saved", "-i saved --save /dev/fd/3 3>>saved",
                 "-i saved -k vmlinux --save vmlinux", "--save vmlinux -- ./vmlinux"):
        has_lines(shell(line, status=2), "would overwrite the input")
    same((Path("saved").read_bytes(), Path("vmlinux").read_bytes()), (saved, MODEL.read_bytes()))


def test_a_profile_may_be_saved_over_one_of_its_parts():
    typical(**{"duration-ms": 1}).save("all")
    run("-i", "all", typical().save(), "--save", "all")
    same(data("-i", "all")["samples"], 2000)


def test_two_outputs_are_never_one_file():
    typical().save()
    os.symlink(".", "here")
    Path("old").write_text("precious")
    for name in "old", "new":
        for first, second in ("--save", "--html"), ("--save", "--pprof"), ("--html", "--pprof"):
            refused("are the same file", "-i", "saved", first, name, second, f"here/{name}",
                    status=2)
    has_lines(shell("-i saved --json --html old >>old", status=2), "only one output")
    same((Path("old").read_text(), Path("new").exists()), ("precious", False))
    run("-i", "saved", "--save", "/dev/null", "--html", "/dev/null", "--pprof", "new")


def test_a_log_that_the_shell_opened_is_appended_to():
    saved = Path(typical().save()).read_text()
    for line in "/dev/stdout >>log", "/dev/stderr 2>>log", "/dev/fd/3 3>>log", "log >>log":
        Path("log").write_text("precious\n")
        shell(f"-i saved --save {line}")
        same(Path("log").read_text(), "precious\n" + saved)
    with open("log", "a+") as log:
        subprocess.run([PROGRAM, "-i", "saved", "--save", "/dev/stdout"], stdout=log, check=True)
    same(Path("log").read_text(), "precious\n" + 2 * saved)


def test_every_output_is_checked_before_any_is_written():
    typical().save()
    for path, cause in ("nowhere/page", "No such file"), ("raw/page", "Not a dir"), (".", "Is a"):
        refused(f"cannot write {path}: {cause}", "-i", "saved", "--save", "new", "--html", path)
        refused(f"cannot write {path}: {cause}", "--diff", "saved", "saved", "--html", path)
    assert not Path("new").exists()


def test_a_wrong_source_tree_is_named():
    arguments = "-i", typical().save(), "--sites", "--vmlinux", MODEL, "--source"
    refused("cannot read the source in nowhere: No such file", *arguments, "nowhere")
    refused("cannot read the source in saved: Not a directory", *arguments, "saved")
    has_lines(run(*arguments, ".").stderr, r"warning: \. has none of the source files")


def test_a_failed_write_keeps_its_cause():
    """A warning comes between the write and the end, and a page is written past the buffer."""
    contend(typical(throttled=1)).save()
    for view in "", "--sharing", "--json", "--html -", "--save -":
        has_lines(shell(f"-i saved {view} >/dev/full", status=1),
                  "cannot write the report: No space left on device$")
    has_lines(shell("-i saved >&-", status=1), "cannot write the report: Bad file descriptor$")


def test_a_lack_of_memory_is_an_error_and_no_crash():
    """The sanitizer does not start under a real limit, so it is told to refuse large blocks."""
    contend(typical(), ticks=20000).write()
    limit = ":allocator_may_return_null=1:max_allocation_size_mb=1:detect_leaks=0"
    result = run("-i", "raw", status=1,
                 env={**os.environ, "ASAN_OPTIONS": os.environ["ASAN_OPTIONS"] + limit})
    has_lines(result.stderr, "^typeprof-dump: out of memory")
    assert "GLib" not in result.stderr
