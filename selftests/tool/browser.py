# SPDX-License-Identifier: GPL-2.0
"""The page as headless Chromium lays it out."""

import html
import json
import re
import subprocess
from pathlib import Path

from support import BUILD, VERSION_1, contend, oddly_named, run, same, typical


def chromium(*arguments):
    # The pages are local files; the resolver rule keeps the browser itself off the network.
    return subprocess.run(["chromium", "--headless", "--no-sandbox", "--disable-gpu",
                           "--user-data-dir=browser", "--host-resolver-rules=MAP * ~NOTFOUND",
                           "--window-size=1280,860", "--hide-scrollbars", *arguments],
                          check=True, capture_output=True, text=True, timeout=600).stdout


def evaluate(profile, expression):
    """The page forbids scripts, so a second page frames it and looks inside."""
    run("-i", profile, "--html", "page.html")
    Path("probe.html").write_text(f"""
        <script>function probe(page) {{
            const cell = name => page.querySelector(`[title^="${{name}}"]`);
            const box = name => cell(name).getBoundingClientRect();
            document.querySelector("pre").textContent = JSON.stringify({expression});
        }}</script><pre></pre>
        <iframe src="page.html" width="1200" onload="probe(this.contentDocument)"></iframe>""")
    document = chromium("--allow-file-access-from-files", "--dump-dom", "probe.html")
    return json.loads(html.unescape(re.search("<pre>(.*)</pre>", document)[1]))


def test_cells_are_where_their_bytes_are():
    boxes = evaluate(contend(typical()).save(),
                     '["refs:", "mode:", "7 unused", "next:", "pairs[].b:"].map(box)')
    left, top, byte = boxes[0]["x"], boxes[0]["y"], boxes[0]["width"] / 8
    same([(round((box["x"] - left) / byte), round(box["width"] / byte), box["y"] > top)
          for box in boxes],
         [(0, 8, False), (8, 1, False), (9, 7, False), (16, 8, False), (18, 2, True)])


def test_a_click_on_a_member_shows_its_sites():
    sites = 'page.querySelector(cell("mode:").hash).parentElement'
    same(evaluate(typical().save(), f'[{sites}.open, cell("mode:").click(), {sites}.open, '
                                    f'{sites}.textContent.includes("get_mode+0x0")]'),
         [False, None, True, True])


def test_odd_names_are_only_text():
    same(evaluate(oddly_named().write(),
                  '[page.images.length, page.body.innerText.includes("<img/src=x>")]'), [0, True])


def test_a_real_profile_fits_the_window():
    assert evaluate(VERSION_1, "page.documentElement.scrollWidth") <= 1200
    chromium(f"--screenshot={BUILD / 'page.png'}", "page.html")
    print(f"# look at {BUILD / 'page.png'}")
