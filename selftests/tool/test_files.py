# SPDX-License-Identifier: GPL-2.0
"""Saved profiles: old ones, mailed ones and broken ones."""

import base64
import bz2
import gzip
import hashlib
import lzma
import os
import random
import re
import resource
import signal
import struct
from pathlib import Path

from support import Profile, data, refused, run, same, typical


def refuses(cause, content):
    Path("bad").write_bytes(content)
    refused(f"bad: .*({cause})", "--input", "bad")


def test_a_saved_file_saves_as_itself_and_keeps_what_a_later_release_adds():
    profile = typical()
    profile.lines += ["future 1 2 3", "reason 999 idle colour=blue"]
    saved = Path(profile.save()).read_text()
    assert "\nfuture 1 2 3\n" in saved
    same(run("-i", "-", "--save", "-", input=saved).stdout, saved)


def test_the_order_of_records_does_not_matter():
    profile = typical()
    expected = data("-i", profile.save(), "--sites")
    random.Random(1).shuffle(profile.lines)
    same(data("-i", profile.save(), "--sites"), expected)


def test_mail_and_editors_change_nothing():
    saved = Path(typical().save()).read_bytes()
    expected = data("-i", "saved", "-s", "object")
    for variant in (saved.replace(b"\n", b"\r\n"), saved.replace(b"\n", b"\r"), saved + b"\n \n\n",
                    saved.rstrip(),
                    b"\xef\xbb\xbf" + saved, b"\n# from the lab\n" + saved,
                    saved.replace(b" ", b"\t"),
                    saved.replace(b"\n", b"  \n  ")):
        Path("variant").write_bytes(variant)
        same(data("-i", "variant", "-s", "object"), expected)


def test_no_break_spaces_are_blanks_with_or_without_a_checksum():
    saved = Path(typical().save()).read_text()
    expected = data("-i", "saved", "--sites")
    for whole in saved, re.sub("sha256 .*\n", "", saved):
        for variant in (re.sub("(?m)^count .*", lambda line: line[0].replace(" ", "\xa0"), whole),
                        whole.replace(" ", "\xa0"), whole.replace(" caller=", "\u202fcaller="),
                        whole.replace("\n", "\u3000\n\xa0\n\xa0# note\n\u200b\ufeff")):
            Path("variant").write_bytes(variant.encode())
            same(data("-i", "variant", "--sites"), expected)


def test_a_no_break_space_that_was_saved_stays():
    records = "typeprof-profile 1\nstatus cgroup /a\xa0b\n".encode()
    digest = hashlib.sha256(records).hexdigest()
    Path("saved").write_bytes(records + f"sha256 {digest}\nend\n".encode())
    same(data("-i", "saved")["recordings"], [{"cgroup": r"/a\302\240b"}])


def test_a_damaged_record_does_not_pass_for_an_unknown_one():
    raw = Path(typical().write()).read_bytes()
    for old, new in ((b"\ncount ", b"\ncount\xa0"), (b"\ncount", b"\nCount"),
                     (b"\ncount", b"\n> count"), (b"\ncount ", b"\ncount=20"),
                     (b" caller=", b"\ncaller=")):
        number = raw[:raw.index(old)].count(b"\n") + 2
        refuses(f"line {number}: '.*' does not start with the name", raw.replace(old, new, 1))
    refuses("'count' must start a line", raw.replace(b"\ncount", b" count", 1))
    refuses(r"line 1: '\$ cat raw' stands where", b"$ cat raw\n" + raw)
    refuses("line 1: '> typeprof-profile 1' stands where", re.sub(b"(?m)^", b"> ", raw))


def test_a_compressed_profile_is_read_whole_or_refused_with_the_cause():
    saved = Path(typical().save()).read_bytes()
    packed = gzip.compress(saved)
    for variant in packed, gzip.compress(saved[:100]) + gzip.compress(saved[100:]):
        Path("variant").write_bytes(variant)
        same(run("-i", "variant", "--save", "-").stdout, saved.decode())
    for variant in packed[:100], packed[:-1], packed[:-8] + bytes(8), packed + saved:
        refuses("compressed data is truncated or corrupt", variant)
    refuses("too large", gzip.compress(bytes(1 << 20)) * 257)
    for variant in lzma.compress(saved), bz2.compress(saved), saved.decode().encode("utf-16"):
        refuses("UTF-16, or compressed with another program than gzip", variant)


def test_what_is_not_a_profile_is_named():
    refused("missing: No such file", "-i", "missing")
    refused("Is a directory", "-i", ".")
    refuses("empty", b"")
    refuses("empty", b"\r\n\n")
    refuses("not a typeprof profile", b"PERFILE2\0\0\0")
    refuses("not a typeprof profile", b'{"version": 1}\n')
    refuses("version 2 is newer", b"typeprof-profile 2\n\0anything")
    refuses("no format version", b"typeprof-profile\nend\n")


def test_a_truncated_file_is_refused():
    saved = Path(typical().save()).read_bytes()
    end = saved.rindex(b"\nend")
    for length in 20, len(saved) // 3, len(saved) // 2, end - 9, end, end + 3:
        refuses("truncated", saved[:length])


def test_a_changed_file_is_refused():
    saved = Path(typical().save()).read_bytes()
    refuses("checksum", saved.replace(b" 300 ", b" 301 ", 1))
    refuses("checksum", re.sub(rb"count .*\n", b"", saved, count=1))
    refuses("NUL", saved.replace(b"count", b"\0ount", 1))
    refuses("after the 'end' record", saved + saved)
    refused("bad: ", "-i", "saved", "-i", "bad")
    refused("bad: ", "--diff", "saved", "bad")


def test_a_faulty_record_is_named_by_its_line():
    most = 2**63 - 1
    for cause, lines in (("too few fields", "count 1"),
                         ("'x' is not a number", "count 1 0 x 1 0 0"),
                         ("'-1' is not a number", "count 1 0 -1 1 0 0"),
                         ("from 0 to 2", "count 1 0 5 5 3 3"),
                         ("id 7 is not defined", "member 2 7 0 8 a"),
                         ("id 1 is defined twice", "reason 1 idle"),
                         ("63 bits", f"count 1 0 1 {most} 0 0\ncount 1 1 1 1 0 0"),
                         ("not a struct", "layout 1 1")):
        refuses(f"line [34]: .*{cause}",
                f"typeprof-profile 1\nreason 1 user\n{lines}\nend\n".encode())


def with_btf(*words):
    types, names = struct.pack(f"<{len(words)}I", *words), b"\0a\0\x1b\0"
    header = struct.pack("<HBB5I", 0xEB9F, 1, 0, 24, 0, len(types), len(types), len(names))
    return b"typeprof-profile 1\nbtf " + base64.b64encode(header + types + names) + b"\nend\n"


def test_unsound_layouts_are_refused():
    integer, record, typedef = (1, 1 << 24, 4, 32), 4 << 24, 8 << 24
    doubling = [word for inner in range(1, 40) for word in (1, 5 << 24 | 2, 4, 1, inner, 0, 1,
                                                            inner, 0)]
    for words in ((1, typedef, 1),                              # refers to itself
                  (*integer, 1, record | 1, 4, 1, 9, 0),        # a member of no type
                  (*integer, 1, record | 1, 4, 1, 1, 8),        # a member past the end
                  (*integer, 99, record, 0),                    # a name outside the strings
                  (*integer, 0, 13 << 24 | 1, 1, 99, 1),        # likewise, of a parameter
                  (*integer, 3, record, 0),                     # a name that is not text
                  (*integer, *doubling)):                       # 2**39 fields
        refuses("not valid BTF", with_btf(*words))
    Path("sound").write_bytes(with_btf(*integer, 1, record | 1, 4, 1, 1, 0))
    same(run("-i", "sound", "--list-types").stdout, "a\n")


def test_the_size_limit_is_stated():
    Path("huge").touch()
    os.truncate("huge", (256 << 20) + 1)
    refused("too large: .* 256 MiB", "-i", "huge")


def limit_file_size():
    signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
    resource.setrlimit(resource.RLIMIT_FSIZE, (100, 100))


def test_a_failed_save_leaves_the_old_file():
    typical().save()
    Path("old").write_text("precious")
    refused("cannot write old", "-i", "saved", "--save", "old", preexec_fn=limit_file_size)
    refused("no samples", "-i", Profile().write(), "--save", "old")
    same((Path("old").read_text(), sorted(os.listdir())), ("precious", ["old", "raw", "saved"]))
    refused("cannot write nowhere/new: No such file", "-i", "saved", "--save", "nowhere/new")


def test_a_failed_file_does_not_cost_the_report():
    saved = typical().save()
    for option in "--save", "--html", "--pprof":
        result = run("-i", saved, option, "/dev/full", "--sites", status=1)
        same(result.stdout, run("-i", saved, "--sites").stdout)
        assert "cannot write /dev/full: No space" in result.stderr


def test_saving_goes_through_links_and_pipes():
    saved = Path(typical().save()).read_text()
    Path("target").touch(mode=0o600)
    os.symlink("target", "link")
    run("-i", "saved", "--save", "link")
    same((Path("link").is_symlink(), Path("target").read_text()), (True, saved))
    same(Path("target").stat().st_mode & 0o777, 0o600)
    same(run("-i", "saved", "--save", "/dev/fd/1").stdout, saved)
