# SPDX-License-Identifier: GPL-2.0
"""The page of --html as a tree."""

import html.parser

from support import run


class Element:
    def __init__(self, tag, attributes):
        self.tag, self.attributes, self.children = tag, dict(attributes), []
        self.classes = self.attributes.get("class", "").split()

    def walk(self):
        for child in self.children:
            if isinstance(child, Element):
                yield child
                yield from child.walk()

    def all(self, name):
        """The elements inside that have this tag, .class or #id."""
        return [element for element in self.walk()
                if name in (element.tag, f"#{element.attributes.get('id')}",
                            *(f".{word}" for word in element.classes))]

    def one(self, name):
        return self.all(name)[0]

    @property
    def text(self):
        return "".join(child if isinstance(child, str) else child.text for child in self.children)

    @property
    def columns(self):
        return [child.text.strip() for child in self.children if isinstance(child, Element)]

    def labels(self):
        """Each name in the drawing of a type, with the cell or the chip that it is in."""
        return [(box.one("code").text, box) for line in self.all(".line")
                for box in line.all(".cell") + line.all(".chip") if box.all("code")]

    def types(self):
        return {section.one("h2").children[0]: section for section in self.all("section")
                if section.all(".members")}


class Parser(html.parser.HTMLParser):
    def __init__(self):
        super().__init__()
        self.open = [Element("", [])]

    def handle_starttag(self, tag, attributes):
        element = Element(tag, attributes)
        self.open[-1].children.append(element)
        if tag not in ("meta", "br", "wbr"):
            self.open.append(element)

    def handle_endtag(self, tag):
        assert self.open.pop().tag == tag, f"</{tag}> closes something else"

    def handle_data(self, text):
        self.open[-1].children.append(text)


def page(*arguments):
    parser = Parser()
    parser.feed(run("--html", "-", *arguments).stdout)
    root, = parser.open
    return root
