"""Shapes, text and designers' images, as they come out in PDF and PNG."""

import shutil
from concurrent.futures import ThreadPoolExecutor
from io import BytesIO
from pathlib import Path as FilePath

import pytest
import reportlab
from font_roboto import font_files
from PIL import Image as Pillow
from pytest import approx

from tests.printing.helpers import pdf_of, texts, write_set
from tilekit.art.shapes import Box, Group, Image, Path, Picture, Text, circle, placed, rectangle
from tilekit.files.load import load_any
from tilekit.model.findings import TilekitError
from tilekit.printing.options import PrintOptions
from tilekit.printing.pictures import encode_picture
from tilekit.printing.printout import print_game

BOX = Box(0, 0, 100, 100)
VERA = FilePath(reportlab.__file__).parent / "fonts" / "Vera.ttf"


def drawn(*shapes):
    return Pillow.open(BytesIO(encode_picture(Picture(Group(shapes), BOX), "p.png", 100).data))


def svg(body):
    text = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 10 10">{body}</svg>'
    return Image(text.encode(), "svg", BOX, "mine.svg")


def twice(shape):
    """A shape that stands in two places is written as a form."""
    shared = Group((shape,))
    return placed(shared), placed(shared, (500, 0))


@pytest.mark.parametrize(
    ("name", "start"), [("a.svg", b"<svg"), ("a.PNG", b"\x89PNG"), ("a.b.pdf", b"%PDF")]
)
def test_the_format_follows_from_the_name(name, start):
    assert encode_picture(Picture(Group(()), BOX), name).data.startswith(start)


def test_another_suffix_is_refused():
    with pytest.raises(TilekitError, match=r"\.svg, \.png or \.pdf"):
        encode_picture(Picture(Group(()), BOX), "a.gif")


def test_y_grows_downwards_and_holes_and_clips_are_even_odd():
    ring = circle((25, 25), 20) + circle((25, 25), 10)
    clipped = Group((Path(rectangle(BOX), "#0000ff"),), clip=ring)
    image = drawn(Path(ring, "#ff0000"), placed(clipped, (50, 50)))
    assert [image.getpixel(at) for at in [(25, 10), (25, 25), (75, 60), (75, 75), (25, 75)]] == [
        (255, 0, 0),
        (255, 255, 255),
        (0, 0, 255),
        (255, 255, 255),
        (255, 255, 255),
    ]


def test_opacity_survives_in_a_form_and_ends_with_its_shape():
    veil = Path(rectangle(BOX), "#000000", opacity=0.5)
    image = drawn(*twice(veil), Path(circle((10, 10), 5), "#ff0000"))
    assert image.getpixel((50, 50)) == approx((128, 128, 128), abs=1)
    assert image.getpixel((10, 10)) == (255, 0, 0)


def test_a_designers_svg_keeps_its_gradient_and_stands_upright():
    stops = '<stop offset="0" stop-color="red"/><stop offset="1" stop-color="blue"/>'
    body = f'<linearGradient id="g">{stops}</linearGradient>'
    image = drawn(*twice(svg(body + '<rect width="10" height="5" fill="url(#g)"/>')))
    assert image.getpixel((2, 25)) == approx((255, 0, 0), abs=20)
    assert image.getpixel((97, 25)) == approx((0, 0, 255), abs=20)
    assert image.getpixel((50, 75)) == (255, 255, 255)


@pytest.mark.parametrize(("kind", "lower"), [("png", (255, 255, 255)), ("jpeg", (0, 0, 0))])
def test_a_bitmap_stands_upright_and_keeps_its_transparency(kind, lower):
    bitmap = Pillow.new("RGBA" if kind == "png" else "RGB", (32, 32))
    bitmap.paste("red", (0, 0, 32, 16))
    bitmap.save(saved := BytesIO(), kind)
    image = drawn(*twice(Image(saved.getvalue(), kind, BOX)))
    assert image.getpixel((50, 10)) == approx((255, 0, 0), abs=8)
    assert image.getpixel((50, 90)) == approx(lower, abs=8)


def test_an_svg_reaches_no_other_file(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Pillow.new("RGB", (4, 4), "red").save("other.png")
    links = (
        f'<image href="{at}" width="10" height="10"/>'
        for at in ("other.png", tmp_path / "other.png")
    )
    assert drawn(svg("".join(links))).getcolors() == [(100 * 100, (255, 255, 255))]


def test_an_svg_reaches_no_file_by_naming_it_as_a_font(tmp_path):
    shutil.copy(font_files["RobotoBlack"], tmp_path / "private.ttf")
    text = svg(f'<text y="5" font-family="{tmp_path / "private"}">a</text>')
    assert b"Roboto-Black" not in encode_picture(Picture(text, BOX), "p.pdf").data


@pytest.mark.parametrize(
    ("body", "lost"),
    [
        ('<pattern id="p"/>', "patterns"),
        ('<rect width="1" height="1" fill="nonsense"/>', "an unusual part"),
        ('<filter id="f"/>', "filters"),
        ('<text y="5">Жук</text>', "text"),
        ('<text y="5">&#1046;</text>', "text"),
    ],
)
def test_what_a_pdf_loses_of_an_svg_gets_a_warning_by_name(body, lost):
    (warning,) = encode_picture(Picture(svg(body), BOX), "p.pdf").warnings
    assert f"mine.svg has {lost}" in warning.message


def test_threads_may_draw_at_once():
    picture = Picture(Group((Text("Łódź", (50, 50), 20), Path(circle((9, 9), 5), "#00ff00"))), BOX)
    with ThreadPoolExecutor(4) as pool:
        results = set(pool.map(lambda _: encode_picture(picture, "p.png", 80).data, range(16)))
    assert results == {encode_picture(picture, "p.png", 80).data}


def printed(tmp_path, *names, **options):
    tiles = load_any(write_set(tmp_path / "set.yaml", {name: {} for name in names}))
    return print_game(tiles, "out.pdf", PrintOptions(**options))


def test_latin_greek_and_cyrillic_names_print_as_they_are(tmp_path):
    names = ["Łąka", "Δάσος", "Ліс", "Rừng"]
    printout = printed(tmp_path, *names)
    assert texts(printout.files["out.pdf"])[0].split()[:4] == names
    assert b"Helvetica" not in printout.files["out.pdf"]
    assert printout.warnings == ()


def test_markup_in_a_name_stays_text(tmp_path):
    name = "<b>R&D</b> (x) \\ Tj"
    tiles = load_any(write_set(tmp_path / "set.yaml", {"A": {}}, name=name))
    assert all(name in page for page in texts(pdf_of(tiles, kit=True)))


def test_a_missing_glyph_gets_a_warning(tmp_path):
    (warning,) = printed(tmp_path, "森").warnings
    assert "森 (U+68EE)" in warning.message
    assert "--font" in warning.remedy


def test_a_script_that_runs_from_the_right_gets_a_warning(tmp_path, monkeypatch):
    monkeypatch.setattr("tilekit.printing.fonts._has", lambda font, letter: True)
    (warning,) = printed(tmp_path, "יער").warnings
    assert '"יער" will print letter by letter' in warning.message


def test_the_designers_font_comes_first_and_roboto_fills_its_gaps(tmp_path):
    printout = printed(tmp_path, "Ліс", font=VERA)
    assert b"BitstreamVeraSans" in printout.files["out.pdf"]
    assert texts(printout.files["out.pdf"])[0].startswith("Ліс")
    assert printout.warnings == ()


@pytest.mark.parametrize(
    "content",
    [None, b"", b"no font", VERA.read_bytes()[:3000], b"OTTO" * 9],
    ids=["missing", "empty", "text", "cut short", "PostScript"],
)
def test_a_font_that_cannot_be_used_is_an_error(tmp_path, content):
    if content is not None:
        (tmp_path / "mine.ttf").write_bytes(content)
    with pytest.raises(TilekitError, match=r"can't use the font .*mine\.ttf"):
        printed(tmp_path, "A", font=tmp_path / "mine.ttf")
