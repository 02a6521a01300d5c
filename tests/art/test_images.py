import io
from base64 import b64encode
from dataclasses import replace

import pytest
from PIL import Image as Pillow

from tests.art.helpers import Rendered
from tests.helpers import shipped
from tilekit.art.icons import draw_symbol
from tilekit.art.images import LONGEST_SIDE, read_artwork
from tilekit.art.shapes import leaves
from tilekit.art.tiles import draw_tile
from tilekit.model.findings import TilekitError
from tilekit.model.grid import SQUARE
from tilekit.model.tileset import Symbol

SVG = '<svg xmlns="http://www.w3.org/2000/svg" {}>{}</svg>'
RED, WHITE = (255, 0, 0), (255, 255, 255)
SWELLING = '<!ENTITY e0 "ha ha ha ha">' + "".join(
    f'<!ENTITY e{n + 1} "{f"&e{n};" * 10}">' for n in range(9)
)


def saved(path, size=(40, 20), colour="red", mode="RGB", **options):
    Pillow.new(mode, size, colour).save(path, **options)
    return path


def drawn_with(art, bleed=0):
    tileset = shipped("midgard").tileset
    return draw_tile(tileset, replace(tileset.tiles["D"], art=art), bleed=bleed)


@pytest.mark.parametrize("name", ["mine.png", "mine.jpg", "mine.svg"])
def test_a_designers_picture_covers_the_tile_and_its_bleed(tmp_path, name):
    path = tmp_path / name
    if name.endswith("svg"):
        path.write_text(SVG.format('viewBox="0 0 4 2"', '<rect width="4" height="2" fill="red"/>'))
    else:
        saved(path)
    art = drawn_with(path, bleed=6)
    picture = Rendered(shipped("midgard").grid, art.drawing, bleed=6)
    for point in [(0, 0), (-54, -54), (54, 54)]:
        assert picture.colour_at(point) == pytest.approx((255, 0, 0), abs=3)
    assert leaves(art.drawing)[-1].box == (-100, -50, 200, 100)
    assert len(art.spots) == 4


def test_the_copy_in_the_bleed_does_not_show_through_a_transparent_picture(tmp_path):
    path = tmp_path / "mine.svg"
    path.write_text(SVG.format('viewBox="-5 -5 10 10"', '<circle r="3" fill="red"/>'))
    picture = Rendered(SQUARE, drawn_with(path, bleed=20).drawing, bleed=20, pixels=70)
    assert [picture.colour_at((x, 0)) for x in (25, 36)] == [RED, WHITE]


def test_an_icon_keeps_its_proportions(tmp_path):
    symbols = {"flag": Symbol("flag", saved(tmp_path / "flag.png"))}
    (image,) = leaves(draw_symbol(replace(shipped("midgard").tileset, symbols=symbols), "flag"))
    assert image.box.width == 2 * image.box.height


def test_a_picture_that_is_saved_again_is_drawn_again(tmp_path):
    path = saved(tmp_path / "mine.png")
    before = drawn_with(path).drawing
    assert drawn_with(path).drawing is before
    saved(path, (400, 400))
    assert drawn_with(path).drawing is not before


def test_a_photograph_is_turned_upright_and_made_no_larger_than_print_needs(tmp_path):
    exif = Pillow.Exif()
    exif[274] = 6
    artwork = read_artwork(saved(tmp_path / "photo.jpg", (3000, 100), mode="CMYK", exif=exif), None)
    image = Pillow.open(io.BytesIO(artwork.data))
    assert (image.size, image.mode) == ((80, LONGEST_SIDE), "RGB")


@pytest.mark.parametrize(
    "size",
    [
        'width="1in" height="25.4mm" viewBox="0 0 10 10"',
        'width="500" viewBox="0 0 10 10"',
        'width="1em" height="1em" viewBox="0,0,1e1,1e1"',
        'width="100%" height="100%" viewBox="0 0 10 10"',
        'width="7.5pt" height="10"',
        'width="0" height="auto" viewBox="0 0 10 10"',
        'width="0" height="0" viewBox="0 0 10 10"',
    ],
)
def test_a_square_svg_fills_a_square_tile_however_it_gives_its_size(tmp_path, size):
    path = tmp_path / "mine.svg"
    path.write_text(SVG.format(size, '<rect x="1" y="1" width="8" height="8" fill="red"/>'))
    picture = Rendered(SQUARE, drawn_with(path).drawing, pixels=50)
    seen = [picture.colour_at(at) for at in [(-36, -36), (36, 36), (-45, 0), (0, 45)]]
    assert seen == [RED, RED, WHITE, WHITE]


def test_an_svg_is_drawn_as_it_was_checked(tmp_path):
    """Its entities are written out, its encoding is UTF-8, and its style sheet is gone."""
    head = '<?xml-stylesheet href="a.css"?><!DOCTYPE svg [<!ENTITY tone "red">]>'
    path = tmp_path / "mine.svg"
    path.write_text(head + SVG.format('viewBox="0 0 1 1"', '<g fill="&tone;"/>'), "utf-16")
    text = read_artwork(path, None).data.decode()
    assert '<g fill="red"' in text
    assert "a.css" not in text


@pytest.mark.parametrize(
    ("mode", "colour", "options", "seen"),
    [
        ("RGB", RED, {"transparency": RED}, WHITE),
        ("L", 9, {"transparency": 9}, WHITE),
        ("P", RED, {}, RED),
        ("LA", (0, 0), {}, WHITE),
        ("I;16", 0x8000, {}, (128, 128, 128)),
    ],
)
def test_any_kind_of_png_keeps_its_tones_and_its_transparency(
    tmp_path, mode, colour, options, seen
):
    path = saved(tmp_path / "mine.png", colour=colour, mode=mode, **options)
    assert Rendered(SQUARE, drawn_with(path).drawing, pixels=10).colour_at((0, 0)) == seen


def test_damaged_camera_notes_are_passed_over_in_silence(tmp_path, recwarn):
    path = saved(tmp_path / "photo.jpg", exif=b"Exif\0\0II*\0\x08\0\0\0\x05\0zz")
    picture = Rendered(SQUARE, drawn_with(path).drawing, pixels=10)
    assert picture.colour_at((0, 0)) == pytest.approx(RED, abs=3)
    assert not recwarn


def in_svg(body, entities=""):
    return (f"<!DOCTYPE svg [{entities}]>" + SVG.format('viewBox="0 0 1 1"', body)).encode()


@pytest.mark.parametrize("text", ["", "<text>a</text>"])
def test_a_style_sheet_reaches_no_other_file(tmp_path, text):
    (tmp_path / "a.css").write_text("rect {fill: blue}")
    body = f'<style>@import url({tmp_path}/a.css);</style><rect width="1" height="1" fill="red"/>'
    (path := tmp_path / "mine.svg").write_bytes(in_svg(body + text))
    assert Rendered(SQUARE, drawn_with(path).drawing, pixels=10).colour_at((0, 0)) == RED


def test_an_image_that_would_unpack_to_too_many_pixels_is_refused(tmp_path):
    png = saved(tmp_path / "a.png", (8001, 8000), mode="1", compress_level=1).read_bytes()
    embedded = in_svg(f'<image href="data:image/png;base64,{b64encode(png).decode()}"/>')
    (tmp_path / "a.svg").write_bytes(embedded)
    for path in tmp_path.iterdir():
        with pytest.raises(TilekitError, match="too many pixels"):
            read_artwork(path, None)


@pytest.mark.parametrize(
    ("content", "fault"),
    [
        (None, "can't be read: No such file"),
        (b"", "is damaged, or isn't a PNG, JPEG or SVG"),
        (b"GIF89a", "is damaged, or isn't a PNG, JPEG or SVG"),
        (b"\x89PNG\r\n\x1a\n cut short", "is damaged"),
        (in_svg("<g>"), "is damaged, or isn't a PNG, JPEG or SVG (mismatched tag: line 1"),
        (in_svg("&x;", '<!ENTITY x SYSTEM "other.txt">'), "is damaged"),
        pytest.param(in_svg("&e9;", SWELLING), "is damaged", id="swelling"),
        pytest.param(in_svg("<g>" * 2000 + "</g>" * 2000), "has groups nested", id="deep"),
        (in_svg('<use href="a.svg#b"/>'), "links to a.svg#b"),
        (b"<html/>", "isn't an SVG"),
        (SVG.format("", "").encode(), "has no size"),
        (SVG.format('viewBox="0 0 1 1"', '<image href="../a.png"/>').encode(), "links to ../a.png"),
        (SVG.format('width="0" height="0"', "").encode(), "is damaged"),
    ],
)
def test_an_unusable_image_is_refused_at_the_tiles_line(tmp_path, content, fault):
    path = tmp_path / "mine.png"
    if content is not None:
        path.write_bytes(content)
    with pytest.raises(TilekitError) as refusal:
        drawn_with(path)
    (finding,) = refusal.value.findings
    assert finding.message.startswith(f"the image mine.png {fault}")
    assert finding.remedy
    assert finding.source == shipped("midgard").tileset.tiles["D"].source
