# SPDX-License-Identifier: GPL-2.0
"""The table of reasons, the manual and the tool agree."""

import re

from support import TOP, columns, data, has_lines, same, text, typical


def table():
    header = (TOP / "module/resolve/reasons.h").read_text()
    return re.findall(r'^\tX\(\w+,\s*"([^"]+)"', header, re.M)


def test_the_manual_explains_exactly_the_reasons_of_the_table():
    manual = (TOP / "Documentation/reasons.rst").read_text()
    terms = re.findall(r"^(``.*``)\n  \S", manual, re.M)
    assert "irqs-off" in table()
    same(sorted(re.findall(r"``([^`]+)``", " ".join(terms))), sorted(table()))


def test_a_reason_from_a_newer_module_is_reported():
    profile = typical()
    profile.reason("yet-to-come", 1000)
    saved = profile.save()
    has_lines(text("-i", saved, "--unresolved"), "^yet-to-come: 50.0% of all")
    same(columns(data("-i", saved)["reasons"][:1], "name", "samples"), [("yet-to-come", 1000)])
