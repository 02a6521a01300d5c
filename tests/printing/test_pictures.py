"""Shapes, text and designers' images, as they come out in PDF and PNG."""

from concurrent.futures import ThreadPoolExecutor
from importlib.resources import files
from io import BytesIO

import numpy as np
import pypdfium2
import pytest
from PIL import Image as Pillow
from pytest import approx

from tests.printing.helpers import mask_of, pdf_of, texts, write_set
from tilekit.art.shapes import Box, Group, Image, Path, Picture, Text, circle, placed, rectangle
from tilekit.files.load import load_any
from tilekit.model.findings import TilekitError
from tilekit.printing.options import PrintOptions
from tilekit.printing.pictures import encode_picture
from tilekit.printing.printout import print_game
from tilekit.printing.raster import to_png
from tilekit.printing.typesetting.typesetter import Typesetter

BOX = Box(0, 0, 100, 100)
OURS = files("font_source_sans_pro") / "files"


def drawn(*shapes):
    return Pillow.open(BytesIO(to_png(Picture(Group(shapes), BOX), (100, 100), Typesetter())))


def svg(body):
    text = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 10 10">{body}</svg>'
    return Image(text.encode(), "svg", BOX, "mine.svg", (10, 10))


def twice(shape):
    """A shape that stands in two places is set once, and copied."""
    shared = Group((shape,), clip=rectangle(BOX))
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


def test_opacity_survives_in_a_copy_and_ends_with_its_shape():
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
    font = own_font(tmp_path, ".ttf")
    text = svg(f'<text y="5" font-family="{font}">a</text>')
    assert b"Custom" not in encode_picture(Picture(text, BOX), "p.pdf").data


def test_text_in_a_designers_svg_keeps_its_place_among_our_shapes_and_text():
    words = svg('<style>text {fill: red}</style><text y="9" font-size="12">Жук</text>')
    cover = Path(rectangle(Box(50, 0, 50, 100)), "#0000ff")
    shapes = Text("below", (20, 10), 9), words, cover, Text("above", (75, 10), 9, "#ffffff")
    pdf = encode_picture(Picture(Group(shapes), BOX), "p.pdf").data
    assert sorted(texts(pdf)[0].split()) == ["above", "below", "Жук"]
    red = mask_of(np.array(drawn(*shapes)), (255, 0, 0))
    assert red[:, :50].any()
    assert not red[:, 50:].any() and not red[:12].any()


def test_html_in_an_svg_gets_a_warning_by_name():
    (warning,) = encode_picture(Picture(svg("<foreignObject/>"), BOX), "p.pdf").warnings
    assert "mine.svg has embedded HTML" in warning.message


def test_a_copy_is_turned_and_scaled_as_if_it_were_drawn_there():
    def corner():
        flag = Path(rectangle(Box(0, 0, 20, 10)), "#ff0000"), Path(circle((5, 5), 4), "#0000ff")
        return Group(flag, clip=rectangle(Box(0, 0, 15, 10)))

    def both(one, other):
        inner = placed(one, (10, 0), turn=30, scale=1.5)
        return np.array(drawn(placed(inner, (40, 20), turn=45), placed(other, (5, 80))), dtype=int)

    assert np.abs(both(*[corner()] * 2) - both(corner(), corner())).max() < 40


def test_threads_may_draw_at_once():
    picture = Picture(Group((Text("Łódź", (50, 50), 20), Path(circle((9, 9), 5), "#00ff00"))), BOX)
    with ThreadPoolExecutor(4) as pool:
        results = set(pool.map(lambda _: to_png(picture, (80, 80), Typesetter()), range(16)))
    assert results == {to_png(picture, (80, 80), Typesetter())}


def printed(tmp_path, *names, **options):
    tiles = load_any(write_set(tmp_path / "set.yaml", {name: {} for name in names}))
    return print_game(tiles, "out.pdf", PrintOptions(**options))


def test_latin_greek_and_cyrillic_names_print_as_they_are(tmp_path):
    names = ["Łąka", "Δάσος", "Ліс", "Rừng"]
    printout = printed(tmp_path, *names)
    assert texts(printout.files["out.pdf"])[0].split()[:8:2] == names
    assert b"Helvetica" not in printout.files["out.pdf"]
    assert printout.warnings == ()


def test_markup_in_a_name_stays_text(tmp_path):
    name = "<b>R&D</b> #panic() *x* $y$ \\ @z"
    tiles = load_any(write_set(tmp_path / "set.yaml", {"A": {}}, name=name))
    assert all(name in page for page in texts(pdf_of(tiles, kit=True)))


def test_a_letter_that_no_font_has_gets_a_warning(tmp_path):
    """No font has a letter of Nüshu, unless it was installed for that."""
    (warning,) = printed(tmp_path, "Ліс \U0001b170").warnings
    assert 'has \U0001b170 (U+1B170), as in "Ліс' in warning.message
    assert "--font" in warning.remedy


@pytest.mark.parametrize("name", ["יער", "غاب"])
def test_a_script_that_runs_from_the_right_is_set_from_the_right(tmp_path, name):
    printout = printed(tmp_path, name)
    with pypdfium2.PdfDocument(printout.files["out.pdf"]) as document:
        page = document[0].get_textpage()
        lefts = [page.get_charbox(page.get_text_range().index(letter))[0] for letter in name]
    assert lefts == sorted(lefts, reverse=True)
    assert printout.warnings == ()


def test_arabic_letters_join():
    def strokes(text):
        inked = np.array(drawn(Text(text, (50, 60), 18))).min(axis=(0, 2)) < 128
        return np.count_nonzero(np.diff(inked.astype(int)) == 1)

    assert (strokes("سسس"), strokes("س س س")) == (1, 3)


def own_font(folder, suffix):
    """Our own font, under another name."""
    data = (OURS / f"SourceSansPro-Regular{suffix}").read_bytes()
    for encoding in ("ascii", "utf-16-be"):
        data = data.replace("Source".encode(encoding), "Custom".encode(encoding))
    (path := folder / f"mine{suffix}").write_bytes(data)
    return path


@pytest.mark.parametrize("suffix", [".ttf", ".otf"])
def test_the_designers_font_sets_the_tiles_and_the_kit(tmp_path, suffix):
    printout = printed(tmp_path, "Ліс", font=own_font(tmp_path, suffix), kit=True)
    assert b"CustomSansPro" in printout.files["out.pdf"]
    assert b"SourceSansPro" not in printout.files["out.pdf"]
    assert texts(printout.files["out.pdf"])[0].startswith("Ліс")


def test_an_installed_font_is_found_by_its_name_and_others_fill_its_gaps(tmp_path):
    """This one comes with Typst, and has no Hebrew."""
    printout = printed(tmp_path, "A", "יער", font="dejavu sans mono")
    assert b"DejaVuSansMono" in printout.files["out.pdf"]
    assert printout.warnings == ()


def test_a_font_that_is_not_installed_is_an_error_with_the_nearest_name(tmp_path):
    with pytest.raises(TilekitError, match='no font called "Libertinus Serf"') as refusal:
        printed(tmp_path, "A", font="Libertinus Serf")
    assert "Did you mean Libertinus Serif?" in refusal.value.findings[0].remedy


@pytest.mark.parametrize(
    "content",
    [None, b"", b"no font", (OURS / "SourceSansPro-Bold.ttf").read_bytes()[:3000], b"OTTO" * 9],
    ids=["missing", "empty", "text", "cut short", "a header alone"],
)
def test_a_font_that_cannot_be_used_is_an_error(tmp_path, content):
    if content is not None:
        (tmp_path / "mine.ttf").write_bytes(content)
    with pytest.raises(TilekitError, match=r"can't use the font .*mine\.ttf"):
        printed(tmp_path, "A", font=tmp_path / "mine.ttf")
