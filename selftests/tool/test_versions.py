# SPDX-License-Identifier: GPL-2.0
"""One real recording of each format version. Never change or regenerate these files."""

from support import VERSION_1, columns, data, has_lines, named, run, same, text


def test_version_1_has_its_counts():
    """Two threads that pread() one descriptor, on Debian's 6.12."""
    report = data("-i", VERSION_1)
    same((report["samples"], report["attributed"]["samples"], len(report["types"])),
         (8153, 899, 26))
    inode = named(report["types"], "struct inode")
    same(columns(inode["members"][:1], "name", "offset", "size", "reads", "weight"),
         [("i_mapping", 48, 8, 50, 5050000)])


def test_version_1_opens_in_every_view():
    has_lines(text("-i", VERSION_1, "--struct", "file"), "^struct file: 184 bytes",
              r"^ 12 4 37.6% 38 \. =+ f_mode fmode_t", "^ 112 8 .* f_pos loff_t")
    has_lines(text("-i", VERSION_1, "--function", "vfs_read"), "^file.f_mode", r"read vfs_read\+0x")
    has_lines(text("-i", VERSION_1, "--sharing"), "False sharing", "f_count", "f_mode")
    has_lines(text("-i", VERSION_1, "--unresolved", "--per-cpu"), "^stack:", "^all members")
    assert all(row["noise"] for row in data("--diff", VERSION_1, VERSION_1)["diff"]["members"])
    assert "i_mapping" in run("-i", VERSION_1, "--html", "-").stdout
    assert "i_mapping" in run("-i", VERSION_1, "--prometheus").stdout
