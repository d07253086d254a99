"""Building XML that any reader gets the same text back from."""

from xml.etree.ElementTree import Element, SubElement, indent, tostring

from validator.text.wording import visible


def child(parent: Element, tag: str, text: object = None, /, **attributes: object) -> Element:
    element = SubElement(parent, tag, {key: visible(str(value)) for key, value in attributes.items()})
    element.text = None if text is None else visible(str(text))
    return element


def document(root: Element) -> str:
    indent(root)
    # A reader turns a bare carriage return into a line feed.
    body = tostring(root, encoding="unicode").replace("\r", "&#13;")
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{body}\n'
