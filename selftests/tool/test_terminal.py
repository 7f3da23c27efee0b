# SPDX-License-Identifier: GPL-2.0
"""The command line, and the habits of a terminal program."""

import os
import pty
import re
import shlex
import subprocess

from support import PROGRAM, TOP, output, refused, run, same, text, typical


def options_in_help():
    return set(re.findall(r"^  (?:-(\w), |    )--([a-z-]+)", text("--help"), re.M))


def complete(*words):
    words = [str(PROGRAM), *words]
    return output("bash", "-c", f"""
        . /usr/share/bash-completion/bash_completion
        . {shlex.quote(str(TOP / "user/completion.bash"))}
        COMP_WORDS=({shlex.join(words)}) COMP_CWORD={len(words) - 1} COMP_LINE="${{COMP_WORDS[*]}}"
        COMP_POINT=${{#COMP_LINE}}; _typeprof_dump; echo "${{COMPREPLY[@]}}"
    """).split()


def test_help_man_page_and_completion_have_the_same_options():
    page = (TOP / "Documentation/typeprof-dump.1").read_text().replace("\\-", "-")
    tags = [re.search(r"(?:-(\w)\W.*)?--([a-z-]+)", tag) for tag in re.findall(r"^\.TP\n(.*--.*)",
                                                                               page, re.M)]
    options = options_in_help()
    assert len(options) > 25
    same({(tag[1] or "", tag[2]) for tag in tags}, options)
    same(set(complete("--")), {f"--{name}" for _, name in options})


def test_completion_knows_the_structs_of_a_profile():
    same(complete("--input", typical().save(), "--struct", "ob"), ["object"])
    same(complete("--sort", "l"), ["latency"])


def test_the_version_is_the_module_s():
    same(text("--version"), "typeprof-dump " + (TOP / "module/VERSION").read_text())


def test_misuse_exits_with_2():
    for cause, arguments in (("unknown option '--nope'", "--nope"), ("unknown option '-z'", "-z"),
                             ("needs a value", "--struct"), ("needs a value", "--save="),
                             ("put -- before", "sleep 1"), ("needs a command", "--"),
                             ("two saved profiles", "--diff one"), ("needs --struct", "--suggest"),
                             ("number of seconds", "--duration nan"),
                             ("number of seconds", "-d -1"),
                             ("whole number", "-d 1 --freq 1k"), ("whole number", "--top 0"),
                             ("not both", "-d 1 -F 1 -c 1"), ("need --duration", "--event cycles"),
                             ("cannot record", "-i file -- true"), ("64 or 128", "--line-size 32"),
                             ("takes weight", "--sort name"),
                             ("does not go with", "--json --prometheus"),
                             ("needs --prometheus", "--reset-when-full"),
                             ("nor a recording", "--reset-when-full --prometheus -d 1"),
                             ("only one output", "--json --save -"),
                             ("no other option", "--check --json"),
                             ("goes only with", "--resolve -i file")):
        refused(cause, *arguments.split(), status=2)


def test_case_and_leading_zeros_do_not_matter():
    saved = typical().save()
    same(text("-i", saved, "--sort", "WRITES ", "--top", "02", "--line-size", "0128"),
         text("-i", saved, "--sort", "writes", "--top", "2", "--line-size", "128"))
    refused("cannot record", "-i", saved, "--duration", "010S", status=2)


def on_terminal(**environment):
    ours, theirs = pty.openpty()
    subprocess.run([PROGRAM, "-i", "saved", "--top", "1"], stdout=theirs, check=True,
                   env=environment)
    shown = b""
    while b"# writes" not in shown:
        shown += os.read(ours, 4096)
    return shown.decode()


def test_colour_needs_a_terminal_and_no_objection():
    typical().save()
    assert "\033[" in on_terminal(TERM="xterm")
    assert "\033[" not in on_terminal(TERM="xterm", NO_COLOR="1") + on_terminal(TERM="dumb")


def test_a_closed_pipe_is_quiet_and_a_full_disk_is_not():
    command = [PROGRAM, "-i", typical().save()]
    reader, writer = os.pipe()
    os.close(reader)
    for restore_signals in True, False:
        same(subprocess.run(command, stdout=writer, stderr=subprocess.PIPE,
                            restore_signals=restore_signals).stderr, b"")
    with open("/dev/full", "w") as full:
        result = subprocess.run(command, stdout=full, stderr=subprocess.PIPE, text=True)
    same((result.returncode, result.stderr),
         (1, "typeprof-dump: cannot write the report: No space left on device\n"))


def test_saving_is_quiet_unless_a_view_is_asked_for():
    same(run("-i", typical().save(), "--save", "copy").stdout, "")
    assert "struct object" in text("-i", "saved", "--save", "copy", "--struct", "object")


def test_the_first_release_s_abbreviations_keep_their_meaning():
    saved = typical().save()
    same(text("--i", saved, "--per-", "--str", "object", "--o", "object"),
         text("--input", saved, "--per-cpu", "--struct", "object", "--owner", "object"))
    same(text("--di", saved, saved), text("--diff", saved, saved))
    refused("unknown option '--per'", "--per", status=2)
