# SPDX-License-Identifier: GPL-2.0
"""The page as headless Chromium lays it out."""

import html
import json
import os
import re
import subprocess
from pathlib import Path

from support import BUILD, VERSION_1, contend, crowded, oddly_named, run, same, typical


def chromium(*arguments):
    # The pages are local files; the resolver rule keeps the browser itself off the network.
    as_root = ["--no-sandbox"] if os.geteuid() == 0 else []
    return subprocess.run(["chromium", "--headless", *as_root, "--disable-gpu", "--no-first-run",
                           "--disable-background-networking", "--disable-component-update",
                           "--user-data-dir=browser", "--host-resolver-rules=MAP * ~NOTFOUND",
                           "--window-size=1280,860", "--hide-scrollbars", *arguments],
                          check=True, capture_output=True, text=True, timeout=600).stdout


def evaluate(profile, expression, *arguments, width=1200):
    """The page forbids scripts, so a second page frames it and looks inside."""
    run("-i", profile, "--html", "page.html", *arguments)
    Path("probe.html").write_text(f"""
        <script>function probe(page) {{
            const cell = name => page.querySelector(`[title^="${{name}}"]`);
            const box = name => cell(name).getBoundingClientRect();
            const all = selector => [...page.querySelectorAll(selector)];
            const style = element => page.defaultView.getComputedStyle(element);
            document.querySelector("pre").textContent = JSON.stringify({expression});
        }}</script><pre></pre>
        <iframe src="page.html" width="{width}" onload="probe(this.contentDocument)"></iframe>""")
    document = chromium("--allow-file-access-from-files", "--dump-dom", "probe.html")
    return json.loads(html.unescape(re.search("<pre>(.*)</pre>", document)[1]))


def test_cells_are_where_their_bytes_are():
    boxes = evaluate(contend(typical()).save(),
                     '["refs:", "mode:", "7 unused", "next:", "pairs[].b:"].map(box)')
    left, top, byte = boxes[0]["x"], boxes[0]["y"], boxes[0]["width"] / 8
    same([(round((box["x"] - left) / byte), round(box["width"] / byte), box["y"] > top)
          for box in boxes],
         [(0, 8, False), (8, 1, False), (9, 7, False), (16, 8, False), (18, 2, True)])


def test_a_member_s_link_opens_its_sites_and_takes_the_keyboard_there():
    link = """page.querySelector('a[title^="mode:"]')"""
    sites = f"page.querySelector({link}.hash)"
    same(evaluate(typical().save(), f"""[
        {sites}.parentElement.open, {link}.click(), {sites}.parentElement.open,
        page.activeElement == {sites}, {sites}.textContent.includes("get_mode+0x0")]"""),
         [False, None, True, True, True])


def test_odd_names_are_only_text():
    same(evaluate(oddly_named().write(),
                  '[page.images.length, page.body.innerText.includes("<img/src=x>")]'), [0, True])


def test_nothing_is_cut_off_in_a_narrow_window():
    opened, width, cut = evaluate(VERSION_1, """[
        all("details").map(fold => fold.open = true).length, page.documentElement.scrollWidth,
        all(".cell, .chip, .row > span").filter(box => box.scrollWidth > box.clientWidth + 1)
            .map(box => box.textContent)]""", "--struct", "task_struct", width=420)
    assert opened > 10 and width <= 420, (opened, width)
    same(cut, [])


def test_all_text_has_the_contrast_that_wcag_asks_for():
    def luminance(colour):
        linear = [part / 3294.6 if part <= 10 else ((part / 255 + 0.055) / 1.055) ** 2.4
                  for part in colour]
        return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2] + 0.05

    def painted(layers):
        """From the innermost colour outwards, on white."""
        if not layers:
            return 255, 255, 255
        *colour, alpha = [*map(float, re.findall(r"[\d.]+", layers[0])), 1][:4]
        return [alpha * own + (1 - alpha) * under
                for own, under in zip(colour, painted(layers[1:]))]

    texts = evaluate(crowded().save(), """all("body *").filter(element =>
        [...element.childNodes].some(node => node.nodeType == 3 && node.data.trim())
    ).map(element => {
        const layers = [style(element).color];
        for (; element; element = element.parentElement)
            layers.push(style(element).backgroundColor);
        return layers;
    })""")
    assert len(texts) > 100
    for layers in texts:
        dark, light = sorted(luminance(painted(part)) for part in (layers, layers[1:]))
        assert light / dark >= 4.5, layers


def test_a_real_profile_fits_the_window():
    assert evaluate(VERSION_1, "page.documentElement.scrollWidth") <= 1200
    chromium(f"--screenshot={BUILD / 'page.png'}", "page.html")
    print(f"# look at {BUILD / 'page.png'}")
