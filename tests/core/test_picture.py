"""What holds for the pictures and panes of both games."""

import random
import re
import subprocess
import sys
from io import BytesIO
from xml.etree import ElementTree

import pytest
from pypdf import PdfReader

from innovation_nb import AgeOfInnovation, Innovation, map_picture
from innovation_nb.board_game import TILES
from innovation_nb.core.display import svg_cache
from innovation_nb.core.display.hover import PANE_WIDTH
from innovation_nb.core.display.parts import read_part
from innovation_nb.core.display.svg import INK, PAPER
from innovation_nb.core.display.svg_layout import paragraph
from innovation_nb.core.display.svg_marks import outlines

SVG = "{http://www.w3.org/2000/svg}"
SIMPLE_ELEMENTS = {"svg", "g", "rect", "circle", "path", "text"}
PICTURES = {
    "card game": lambda: Innovation(["Zoë", "var(--inb-ink)"], seed=1).picture(["deck:1"]),
    "board game": lambda: AgeOfInnovation(2, seed=1).picture(),
    "card": lambda: Innovation.card("Oars").picture(),
    "splay": lambda: Innovation.splay(["Oars", "Archery"], "up"),
    "tile": lambda: TILES["power_coins"].picture(),
    "map": lambda: map_picture(AgeOfInnovation(4, seed=1), "A1 C4", highlight="B1"),
}
GAMES = {
    "cards": lambda: Innovation(4, seed=2),
    "sets": lambda: Innovation(
        2, seed=2, expansions=["cities", "echoes", "artifacts"], relics=True
    ),
    "fourth": lambda: Innovation(5, seed=2, edition="fourth"),
    "board": lambda: AgeOfInnovation(5, seed=2, include=["libellas"]),
    "draft": lambda: AgeOfInnovation(2, seed=3, draft=True),
}


def archery():
    ada = {"name": "Ada", "zone": ["Archery", "Writing"], "hand": ["Sailing"]}
    ben = {"name": "Ben", "zone": ["Pottery"], "hand": ["Calendar", "Currency"]}
    return Innovation.from_position({"players": [ada, ben]})


def played(game, every):
    dice = random.Random(1)
    for number in range(3000):
        if number % every == 0 or game.is_over:
            yield game
        if game.is_over:
            return
        moves = game.moves()
        game.play(dice.choice([m for m in moves if m.kind in ("build", "upgrade")] or moves))


def lettering(element, size=16.0, scale=1.0):
    """Each text, with the size that it has on the page."""
    for factor in re.findall(r"scale\(([\d.]+)\)", element.get("transform", "")):
        scale *= float(factor)
    size = float(element.get("font-size", size))
    if element.tag == f"{SVG}text":
        yield element.text, size * scale
    for child in element:
        yield from lettering(child, size, scale)


def written(svg):
    return " ".join(text or "" for text, _ in lettering(ElementTree.fromstring(svg)))


@pytest.mark.parametrize("kind", PICTURES)
def test_a_picture_saves_in_three_formats(kind, tmp_path):
    picture = PICTURES[kind]()
    for name in ("a.svg", "a.PNG", "a.pdf"):
        picture.save(tmp_path / name)
    root = ElementTree.parse(tmp_path / "a.svg").getroot()
    drawn = ElementTree.fromstring(picture.svg)
    drawn.remove(drawn.find(f"{SVG}defs"))
    assert written(ElementTree.tostring(root)) == written(ElementTree.tostring(drawn))
    assert {each.tag.removeprefix(SVG) for each in root.iter()} <= SIMPLE_ELEMENTS
    paints = {each.get(paint, "none") for each in root.iter() for paint in ("fill", "stroke")}
    assert all(re.fullmatch("none|#([0-9a-f]{3}){1,2}", paint) for paint in paints)
    assert not any("style" in each.attrib for each in root.iter())
    png = (tmp_path / "a.PNG").read_bytes()
    assert png.startswith(b"\x89PNG")
    assert int.from_bytes(png[16:20]) == 2 * int(root.get("width"))
    [page] = PdfReader(BytesIO((tmp_path / "a.pdf").read_bytes())).pages
    letters = "".join(page.extract_text().split())  # some versions of pypdf space them out
    assert max(written(picture.svg).split(), key=len) in letters


def test_an_unknown_format_is_refused_and_a_missing_extra_is_named(tmp_path, monkeypatch):
    picture = PICTURES["card"]()
    with pytest.raises(ValueError, match=r"must end in \.svg or \.png or \.pdf"):
        picture.save(tmp_path / "a.jpg")
    monkeypatch.setitem(sys.modules, "vl_convert", None)
    with pytest.raises(ImportError, match=r'vl-convert-python.*pip install "\.\[pictures\]"'):
        picture.save(tmp_path / "a.png")
    picture.save(tmp_path / "a.svg")
    assert [path.name for path in tmp_path.iterdir()] == ["a.svg"]


def test_drawing_imports_no_library():
    code = "import sys, innovation_nb as i; i.Innovation().picture().svg; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True).stdout
    assert "innovation_nb.core.display.picture" in loaded.split()
    assert not {"vl_convert", "pypdf"} & set(loaded.split())


def test_a_picture_holds_the_light_colors_themselves():
    svg = archery().picture().svg
    assert f'fill="{PAPER}"' in svg
    assert f'fill="{INK}"' in svg
    assert "var(" not in svg


@pytest.mark.parametrize("kind", GAMES)
def test_panes_fit_a_phone_with_legible_text_and_hold_every_target(kind):
    checked = set()
    for game in played(GAMES[kind](), every=7):
        panes = game.guide.panes(game.view(game.to_move), upright=True)
        assert len({pane.name for pane in panes}) == len(panes)
        for pane in set(panes) - checked:
            root = ElementTree.fromstring(pane.svg)
            assert float(root.get("width")) <= (380 if pane.group == "map" else PANE_WIDTH)
            assert [each for each in lettering(root) if each[1] < 12] == [], pane.name
        checked |= set(panes)
        places = {}
        for target, place in (each for pane in panes for each in outlines(pane.svg)):
            places[target] = max(places.get(target, 0), min(place.width, place.height))
        if not game.mid_action and game.state.turn:
            assert {m.target for m in game.moves() if m.target and places[m.target] < 40} == set()


@pytest.mark.parametrize("kind", GAMES)
def test_a_kept_pane_is_never_out_of_date(kind, monkeypatch):
    views = [game.view(game.to_move) for game in played(GAMES[kind](), every=1)][:260]
    guide = GAMES[kind]().guide
    kept = [guide.panes(view) for view in views]
    keys = iter(range(10**9))
    monkeypatch.setattr(svg_cache.marshal, "dumps", lambda *_: next(keys))
    for view, panes in list(zip(views, kept, strict=True))[::4]:
        assert guide.panes(view) == panes


def test_the_card_being_resolved_stands_large_with_its_dogma_marked():
    ada = {"zone": ["Pottery"], "hand": ["Oars"]}
    game = Innovation.from_position({"players": [ada, {}]})
    first, second = Innovation.card("Pottery").dogmas["first"]
    assert second.text not in written(game.picture().svg).replace("\xa0", " ")
    activation = game.play("activate Pottery")[0]
    assert game.guide.resolving(activation, None)[0] == "card:Pottery"
    assert game.guide.resolving(None, game.question) == ("card:Pottery", first)
    shown = written(game.picture().svg).replace("\xa0", " ")
    assert shown.index("now") < shown.index(first.text) < shown.index(second.text)
    draw = game.play("pass")[-1]
    assert game.guide.resolving(draw, None) == ("card:Pottery", second)
    shown = written(game.guide.close_up(game.ruleset, "card:Pottery", second))
    assert shown.index("recycle") < shown.index("now")
    assert game.guide.resolving(draw, game.question) is None


def test_texts_are_of_what_the_view_sees():
    picture = archery().view("Ada").picture().with_texts()
    assert picture.texts[:4] == ("card:Archery", "card:Writing", "card:Sailing", "card:Pottery")
    assert [part.partition(":")[0] for part in picture.texts[4:]] == ["domain"] * 5
    for text in (written(picture.svg).replace("\xa0", " "), picture.text):
        assert Innovation.card("Archery").dogmas["first"][0].text in text
        assert "Calendar" not in text
    assert archery().picture().with_texts("oars", "culture").texts == (
        "card:Oars",
        "domain:Culture",
    )
    board = AgeOfInnovation(2, seed=1).picture().with_texts(TILES["power_coins"])
    assert TILES["power_coins"].text in written(board.svg)


def test_an_arrow_runs_from_one_part_towards_the_other():
    game = AgeOfInnovation(4, seed=1)
    svg = game.picture().with_arrows(("a1", "field:A5")).svg
    start, end = (dict(outlines(svg))[f"field:{name}"] for name in ("A1", "A5"))
    [(tail, neck, x, angle)] = re.findall(
        r'd="M(\d+) -3H(\d+)v-8[^>]*translate\((\d+) \d+\)rotate\((.*?)\)', svg
    )
    assert (int(x) + 10, float(angle)) == (start.x, 0)  # 10 is the picture's margin
    assert 0 < int(tail) < 23
    assert 0 < end.x - start.x - (int(neck) + 17) < 23
    game.history.mark(arrows=[("field:A1", "field:A5")])
    assert game.picture().svg == svg
    assert game.view().picture().svg != svg


@pytest.mark.parametrize(
    ("draw", "message"),
    [
        (lambda picture: picture.with_arrows(("Archery", "Calendar")), "'Calendar' cannot be seen"),
        (lambda picture: picture.with_arrows("Archry"), "Did you mean 'Archery'"),
        (lambda picture: picture.with_arrows(("a:", "b:", "c:")), "a pair of parts"),
        (lambda picture: picture.with_arrows((1, 2)), "by its name"),
        (lambda picture: picture.with_texts("hand:0"), "no card or tile"),
    ],
)
def test_bad_arrows_and_texts_are_refused(draw, message):
    with pytest.raises(ValueError, match=message):
        draw(archery().view("Ada").picture())


def test_a_paragraph_breaks_any_script_and_drops_what_xml_refuses():
    block = paragraph("革新" * 20 + "\r\n<b>\x00&\tZoe\u0308", 100, 10)
    lines = [text for text, _ in lettering(ElementTree.fromstring(block.document({})))]
    assert lines == ["革新" * 5] * 4 + ["<b> & Zoë"]


@pytest.mark.parametrize(
    ("target", "part"),
    [
        ("card:A.I.", ("card", "A.I.", None)),
        ("deck:echoes.3", ("deck", "echoes.3", None)),
        ("epoch:3", ("epoch", "3", None)),
        ("hand:1", ("hand", "", 1)),
        ("stack:0.red", ("stack", "red", 0)),
        ("track:shipping.2", ("track", "shipping", 2)),
        ("track:law", ("track", "law", None)),
        ("draw", ("draw", "", None)),
    ],
)
def test_a_target_is_read_into_its_kind_name_and_seat(target, part):
    assert read_part(target) == part
