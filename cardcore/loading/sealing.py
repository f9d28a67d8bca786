"""Makes a picture whole in itself, so that drawing it reads no file or address."""

import base64
import re
from urllib.parse import unquote_to_bytes
from xml.etree import ElementTree

from cardcore.loading.bitmaps import BITMAP, bitmap, bytes_of

SVG_NAMESPACE = "http://www.w3.org/2000/svg"
FAULTS = (ElementTree.ParseError, ValueError, LookupError, RecursionError)
_XLINK_HREF = "{http://www.w3.org/1999/xlink}href"
_FOR_BROWSERS_ALONE = ("script", "foreignObject", "animate", "animateMotion", "animateTransform", "set")
_PIXELS_IN = {"pt": 96 / 72, "mm": 96 / 25.4, "cm": 96 / 2.54, "in": 96}

#: A picture's width and height in its own units, if it states none.
Box = tuple[float, float]


def sealed(picture: str | bytes, box: Box, color: str, keeps_shape: bool) -> str:
    """`picture` is SVG, or a bitmap's data URI. A broken one raises one of `FAULTS`."""
    if isinstance(picture, str) and picture.lstrip().startswith(BITMAP):
        return bitmap(bytes_of(picture))
    root = _sealed_tree(picture)
    root.set("viewBox", _view_box(root, box))
    root.set("color", color)
    if not keeps_shape:
        root.set("preserveAspectRatio", "none")
    for name in ("width", "height"):  # whoever draws it gives it a size
        root.attrib.pop(name, None)
    return ElementTree.tostring(root, "unicode") if len(root) else ""


def _view_box(root: ElementTree.Element, box: Box) -> str:
    width, height = (_pixels(root.get(name, "")) for name in ("width", "height"))
    usual = f"0 0 {width:g} {height:g}" if width and height else f"0 0 {box[0]} {box[1]}"
    numbers = root.get("viewBox", usual).replace(",", " ").split()
    if len(numbers) != 4 or min(map(float, numbers[2:])) <= 0:
        raise ValueError("this is not valid SVG: its viewBox must be a corner, a width and a height")
    return " ".join(numbers)


def _pixels(length: str) -> float | None:
    found = re.fullmatch(r"([\d.]+)(px|pt|mm|cm|in|)", length)
    return float(found[1]) * _PIXELS_IN.get(found[2], 1) if found else None


def _sealed_tree(text: str | bytes) -> ElementTree.Element:
    """The parser fetches no entity, and drops the doctype and any instruction that names a style sheet."""
    root = ElementTree.fromstring(text.strip() if isinstance(text, str) else text)
    for element in root.iter():
        element.tag = element.tag.removeprefix(f"{{{SVG_NAMESPACE}}}")
        for child in [child for child in element if child.tag.rpartition("}")[2] in _FOR_BROWSERS_ALONE]:
            element.remove(child)
        target = element.get("href", element.get(_XLINK_HREF, "")).strip()
        element.attrib = {name: value for name, value in element.items() if name.rpartition("}")[2] != "href"}
        if element.tag in ("image", "feImage"):
            element.set("href", _embedded(target))
        elif target.startswith("#") and not element.tag.startswith("{"):
            element.set("href", target)
    if root.tag != "svg":
        raise ValueError("this is not valid SVG: its outermost element must be <svg>")
    root.set("xmlns", SVG_NAMESPACE)
    return root


def _embedded(target: str) -> str:
    """What an <image> may show: only a picture that its data URI holds. Anything else becomes an empty one."""
    found = re.fullmatch(r"data:image/(png|jpeg|svg\+xml)(;[^,]*)?,(.*)", target, re.DOTALL)
    if not found:
        return "data:image/png;base64,"
    kind, options, text = found.groups("")
    data = base64.b64decode(text) if options.endswith("base64") else unquote_to_bytes(text)
    if kind == "png":
        return bitmap(data)
    if kind == "svg+xml":
        data = ElementTree.tostring(_sealed_tree(data), "unicode").encode()
    return f"data:image/{kind};base64,{base64.b64encode(data).decode()}"
