# SPDX-License-Identifier: GPL-2.0
"""--interval, on a file that grows as the module's profile does."""

import contextlib
import json
import os
import subprocess
import time

from support import PROGRAM, Profile, columns, has_lines, output, refused, same, typical


def publish(refs, modes=0, resets=1, milliseconds=0):
    profile = Profile(resets=resets, **{"duration-ms": milliseconds})
    members = [profile.member("struct object", *member) for member in (("refs", 0, 8),
                                                                       ("mode", 8, 1))]
    profile.add(members[0], refs, "modify", more=f"latency={refs * 7} latency-samples={refs}")
    profile.add(members[1], modes)
    os.replace(profile.write("next"), "raw")


@contextlib.contextmanager
def following(*arguments):
    process = subprocess.Popen(["timeout", "120", PROGRAM, "-i", "raw", "--interval", "0.1",
                                *arguments], stdout=subprocess.PIPE, text=True)
    try:
        yield process.stdout
    finally:
        process.terminate()
        process.wait()


def test_each_line_of_json_has_what_its_interval_added():
    def next_with_samples():
        report = next(report for report in map(json.loads, lines) if report["samples"])
        members = report["types"][0]["members"]
        same([sum(site["samples"] for site in member["sites"]) for member in members],
             [member["samples"] for member in members])
        return report["recordings"][0]["duration-ms"], columns(members, "name", "samples",
                                                               "latency")

    publish(100, 50, milliseconds=1000)
    with following("--json", "--sites") as lines:
        same(json.loads(next(lines))["samples"], 0)
        publish(130, 50, milliseconds=1400)
        same(next_with_samples(), ("400", [("refs", 30, 210)]))
        # After a reset even a count that is higher than before is all new.
        publish(200, 5, resets=2, milliseconds=300)
        same(next_with_samples(), ("300", [("refs", 200, 1400), ("mode", 5, None)]))


def test_a_pipe_is_appended_to():
    publish(100)
    with following() as lines:
        report = "".join(next(lines) for _ in range(12))
    has_lines(report, "^Event", "^0 samples", "^Event", "^0 samples")
    assert "\033" not in report


def test_a_terminal_is_redrawn_and_never_scrolls():
    tmux = "tmux", "-f", "/dev/null", "-S", "socket"

    def screen_with(wanted):
        for _ in range(600):
            screen = output(*tmux, "capture-pane", "-p", "-S", "-")
            if wanted in screen:
                return screen
            time.sleep(0.05)
        raise AssertionError(f"no {wanted!r} in:\n{screen}")

    publish(0)
    output(*tmux, "new-session", "-d", "-x", "80", "-y", "9", PROGRAM, "-i", "raw",
           "--interval", "0.1")
    try:
        screen_with("0 samples")
        # Each report is on the screen for one interval, so keep them coming.
        for count in range(1, 2000):
            publish(count * 30, count * 10)
            screen = output(*tmux, "capture-pane", "-p")
            if "offset" in screen:
                break
        has_lines(screen, "^Event", "struct object", "offset member")
        same(screen.count("Event"), 1)
        assert screen.startswith("Event") and "object.mode" not in screen, screen
    finally:
        output(*tmux, "kill-server")


def test_what_has_no_intervals_is_refused():
    refused("repeats a view", "--interval", "1", "--save", "file", status=2)
    refused("at least 0.1", "--interval", "0.01", status=2)
    refused("one file", "--interval", "1", "-i", "-", status=2)
    output(PROGRAM, "-i", typical().save(), typical(resets=2).save("other"), "--save", "both")
    refused("several recordings", "--interval", "1", "-i", "both", timeout=120)
