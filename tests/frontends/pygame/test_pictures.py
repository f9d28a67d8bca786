"""A theme's SVG files, and the fonts."""

import shutil
from pathlib import Path

import font_source_sans_pro
import font_source_serif_pro
import pytest

from cardcore import InputError
from cardcore_pygame.art.vector import render, shapes_in
from tables import run_cardcore

RED = '<rect width="10" height="10" fill="#ff0000"/>'


@pytest.mark.parametrize(
    "text",
    [
        f'\ufeff<?xml version="1.0" encoding="utf-8"?>\n<svg xmlns="http://www.w3.org/2000/svg">{RED}</svg>',
        f'<!-- <svg> <g opacity="0"> --><svg>{RED}</svg>',
        '<!DOCTYPE svg [<!ENTITY ink "#ff0000">]><svg><rect width="10" height="10" fill="&ink;"/></svg>',
    ],
    ids=["declared", "commented", "entity"],
)
def test_an_svg_is_drawn_however_an_editor_wraps_it(tmp_path, text):
    (tmp_path / "back.svg").write_text(text, encoding="utf-8")
    assert render(shapes_in(str(tmp_path / "back.svg")), (10, 10)).get_at((5, 5)) == (255, 0, 0, 255)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("<svg>\n<g></svg>", "back.svg:2:6: this is not valid SVG: mismatched tag"),
        ("", "back.svg:1:1: this is not valid SVG"),
        ("<html/>", "must be <svg>"),
        (None, "back.svg: cannot read the picture"),
    ],
)
def test_a_broken_svg_is_named_with_its_mistake(tmp_path, text, message):
    if text is not None:
        (tmp_path / "back.svg").write_text(text)
    with pytest.raises(InputError, match=message):
        shapes_in(str(tmp_path / "back.svg"))


def test_the_fonts_are_found_under_a_path_with_brackets(tmp_path):
    site = tmp_path / "games [1]"
    for package in (font_source_sans_pro, font_source_serif_pro):
        shutil.copytree(Path(package.__file__).parent, site / package.__name__, ignore=shutil.ignore_patterns("*.otf"))
    result = run_cardcore("preview", "golf", "--png", tmp_path / "golf.png", PYTHONPATH=str(site))
    assert (result.returncode, result.stderr) == (0, "")
