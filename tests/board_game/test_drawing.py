import random
import re
from base64 import b64decode
from xml.etree import ElementTree

import pytest

from innovation_nb import AgeOfInnovation, Tile, map_picture, reach_picture
from innovation_nb.board_game import TILES
from innovation_nb.board_game.drawing import LANDSCAPE_COLORS
from innovation_nb.board_game.drawing.chips import face
from innovation_nb.core.display.svg import MARK
from innovation_nb.core.events import AUDIENCE
from innovation_nb.core.view import View

SVG = "{http://www.w3.org/2000/svg}"
EXAMPLE_REWARDS = {
    "income": [{"coins": 1}, {"tools": 1}, {"law steps": 2}],
    "profit_30": [{"books": 1}, {"power": 3}],
    "profit_40": [{"scholars": 1}, {"shovels": 1}],
}


def example(**red):
    """The rulebook's time travel example, after its first step."""
    players = [
        {"name": "Red", "landscape": "wasteland", "community": "blessed", "shipping": 1}
        | {"buildings": {"D3": "workshop"}, "time_travel": ["D5"]}
        | red,
        {"name": "Gray", "landscape": "mountain", "community": "felines"}
        | {"buildings": {"C5": "workshop"}},
    ]
    return AgeOfInnovation.from_position({"map": "large", "players": players})


def parts(picture):
    root = ElementTree.fromstring(picture.svg)
    return {part.get("data-target"): part for part in root.iter() if part.get("data-target")}


def shapes(part):
    return [use.get("href").removeprefix("#ao-") for use in part.iter(f"{SVG}use")]


def texts(part):
    return [text.text for text in part.iter(f"{SVG}text")]


def still(picture):
    return b64decode(re.search('base64,([^"]*)', picture._repr_html_())[1]).decode()


def assert_sound(svg):
    root = ElementTree.fromstring(svg)
    defined = {f"#{each.get('id')}" for each in root.iter()}
    assert {use.get("href") for use in root.iter(f"{SVG}use")} <= defined


@pytest.mark.parametrize(
    ("players", "options"),
    [
        (2, {}),
        (3, {"map": "small", "draft": True, "future_and_past": False}),
        (4, {"include": ["moles"]}),
        (5, {"draft": True, "include": ["futurists"], "futurists": EXAMPLE_REWARDS}),
    ],
)
def test_whatever_can_be_clicked_or_changes_is_in_the_drawing(players, options):
    game, dice = AgeOfInnovation(players, seed=players, **options), random.Random(players)
    while not game.is_over:
        drawn = set(re.findall('data-target="([^"]*)"', game.picture().svg))
        assert {move.target for move in game.moves() if move.target} <= drawn
        story = game.play(dice.choice(game.moves()))
        if story and dice.random() < 0.2:
            event = dice.choice(list(story))
            picture = game.view(at=event).picture(game.ruleset.touched(event))
            assert_sound(picture.svg)
    assert_sound(still(game.picture()))
    assert game.names[game.winners[0]] in game.picture().alt


def test_each_part_has_one_outline_which_a_mark_strokes():
    picture = example().picture(["field:D5", "track:law", "player:1"])
    stroked = []
    for target, part in parts(picture).items():
        (outline,) = [child for child in part if child.get("class") == "hit"]
        stroked += [target] * (outline.get("stroke") == MARK)
    assert sorted(stroked) == ["field:D5", "player:1", "track:law"]


def test_landscapes_buildings_and_owners_differ_in_more_than_color():
    kinds = ["workshop", "guild", "school", "university", "palace", "tower", "monument"]
    built = dict(zip(["A1", "A3", "A4", "A5", "A6", "A7", "A9"], kinds, strict=True))
    picture = example(buildings=built | {"I1": "neutral guild"}, annexes=["A3"]).picture()
    drawn = parts(picture)
    paths = {
        shape.get("id"): [path.get("d") for path in shape.iter(f"{SVG}path")]
        for shape in ElementTree.fromstring(picture.svg).find(f"{SVG}defs")
    }
    assert len({paths[f"ao-{name}-motif"][0] for name in LANDSCAPE_COLORS}) == 7
    assert len({paths[f"ao-{kind}-piece"][0] for kind in kinds}) == 7
    for field, kind in built.items():
        assert f"{kind}-piece" in shapes(drawn[f"field:{field}"])
        assert texts(drawn[f"field:{field}"]) == [field, "R"]
    assert texts(drawn["field:C5"]) == ["C5", "G"]
    assert "annexes" in shapes(drawn["field:A3"])
    assert drawn["field:I1"][2].get("stroke") == drawn["field:A3"][2].get("fill")
    assert {"traveller", "desert-dot"} <= set(shapes(drawn["field:D5"]))
    assert "Cities: A3 A4 A5 A6 A7" in picture.text


def test_bridges_x_markers_and_numbers():
    position = example(bridges=["D5-F5"], coins=41, power=[1, 4, 7], points=63).position()
    drawn = parts(
        AgeOfInnovation.from_position(position | {"used_actions": ["power_coins"]}).picture()
    )
    assert texts(drawn["bridge:D5-F5"]) == ["R"]
    assert texts(drawn["bridge:C5-D3"]) == []
    assert sum(target.startswith("bridge:") for target in drawn) == 31
    assert "used" in shapes(drawn["tile:power_coins"])
    assert "used" not in shapes(drawn["tile:power_tools"])
    assert texts(drawn["tile:power_coins"]) == ["4", "7"]
    shown = {
        "points": ["63"],
        "coins": ["41", "coins"],
        "power": ["1", "4", "7", "power I, II, III"],
    }
    shown["tools"] = ["4", "tools"]  # the Wasteland starts with 4
    assert {name: texts(drawn[f"resource:{name}.0"]) for name in shown} == shown


def test_tiles_of_one_kind_can_be_told_apart():
    tiles = [tile for tile in TILES.values() if tile.kind != "round tile"]
    assert len({(tile.kind, face(tile).svg) for tile in tiles}) == len(tiles)


def test_a_house_rule_draws_its_own_numbers():
    cheap = Tile("power_coins", "power action", "coins", "", cost={"power": 2}, action={"coins": 9})
    odd = Tile("comp_odd", "competency", "<i>odd</i>", "Nothing.")
    game = AgeOfInnovation(seed=1, house_rules=[cheap, odd], include=["comp_odd"])
    drawn = parts(game.picture())
    assert texts(drawn["tile:power_coins"]) == ["2", "9"]
    assert texts(drawn["tile:comp_odd"]) == ["<i>odd</i>"]


@pytest.mark.parametrize("name", ["<b>Ben</b>", "A & 'B\"", "山田太郎", '<use href="#ao-x"', "$x$"])
def test_names_stay_text(name):
    game = example(name=name)
    for picture in (game.picture(), reach_picture(game, name)):
        for svg in (picture.svg, still(picture)):
            assert name in texts(ElementTree.fromstring(svg))
        assert name in picture.text
        assert picture._repr_html_().count("<") == 1


def test_the_longest_name_is_cut_short_but_told_in_full():
    picture = example(name="W" * 60).picture()
    assert re.fullmatch("W{8,20}…", texts(parts(picture)["player:0"])[1])
    assert "W" * 60 in picture.text


@pytest.mark.parametrize("seat", [0, 1, AUDIENCE])
def test_the_dummys_hidden_tile_is_not_in_a_seats_drawing(seat):
    games = [AgeOfInnovation(2, seed=3, dummy_territory=size) for size in (12, 15)]
    one, other = (View(AgeOfInnovation, g.state, seat, g.question).picture() for g in games)
    assert (one.svg, one.alt, one.text) == (other.svg, other.alt, other.text)
    assert "territory: 15" in games[1].picture().svg
    last_round = {"round": 6, "players": [{}, {}], "dummy": {"territory": 14}}
    assert "territory: 14" in AgeOfInnovation.from_position(last_round).view(0).picture().svg


def test_the_reach_of_the_rulebooks_example():
    picture = reach_picture(example(), "Red")
    assert picture.text.splitlines()[-4:] == [
        "next to a building: C3, D2, E3, E4",
        "by ship: B4",
        "from a time travel tile: C6, D6, F5, F6",
        "own tile: D5",
    ]
    badges = shapes(ElementTree.fromstring(picture.svg))
    assert [badges.count(f"badge-{n}") - 1 for n in range(3)] == [4, 1, 4]  # less the legend's
    assert reach_picture(example().view(1), 0).svg == picture.svg


@pytest.mark.parametrize("area", ["C4 D6", "c4:d6", "D6-C4", ["C6", "D4", "d 5"]])
def test_a_cropped_map(area):
    picture = map_picture(example(), area, highlight="D6")
    assert sorted(parts(picture)) == [f"field:{row}{column}" for row in "CD" for column in "456"]
    assert picture.text.splitlines()[:3] == [
        "   4     5     6",
        "C  ~     M:Gw  P",
        "D     ~     D:R*  W",
    ]


@pytest.mark.parametrize(
    ("arguments", "reason"),
    [
        ({"area": "C4 Z9"}, "'Z9' is not a field"),
        ({"area": ""}, "at least one field"),
        ({"highlight": 5}, "must be fields"),
        ({"highlight": {str(n): "A1" for n in range(9)}}, "the limit is 8"),
    ],
)
def test_bad_fields_are_refused(arguments, reason):
    with pytest.raises(ValueError, match=reason):
        map_picture(example(), **arguments)


def test_a_dozen_pictures_fit_in_a_megabyte_and_keep_all_their_text():
    picture = AgeOfInnovation.from_position({"players": [{}, {}, {}]}).picture()
    assert 12 * (len(picture._repr_html_()) + len(picture.text)) < 1_000_000
    whole, small = (ElementTree.fromstring(svg) for svg in (picture.svg, still(picture)))
    assert texts(whole) == texts(small)


def test_five_players_keep_key_and_supply_and_every_resource_has_a_tip():
    game = AgeOfInnovation.from_position({"players": [{} for _ in range(5)]})
    drawn = parts(game.picture())
    assert "special action" in texts(ElementTree.fromstring(game.picture().svg))
    for seat in range(5):
        assert texts(drawn[f"supply:guild.{seat}"]) == ["4"]
        for name in ("points", "coins", "tools", "scholars", "books", "power"):
            assert f"resource:{name}.{seat}" in drawn
    tipped = [target for target in drawn if target.startswith(("resource:", "supply:"))]
    assert all("\n" in game.guide.describe(game.state, target) for target in tipped)


def test_the_libellas_choice_has_tiles_to_outline():
    game, dice = AgeOfInnovation(3, seed=1, include=["libellas"], draft=True), random.Random(1)
    while not any(move.target.startswith("tile:libellas_") for move in game.moves()):
        wanted = [move for move in game.moves() if move.target == "tile:libellas"]
        game.play(dice.choice(wanted or game.moves()))
    panel = parts(game.picture())[f"player:{game.to_move}"]
    offered = {move.target for move in game.moves() if move.target}
    assert offered <= {part.get("data-target") for part in panel.iter()}


def test_a_finished_game_has_a_score_sheet_that_adds_up():
    players = [{"points": points} for points in (30, 50, 40)]
    game = AgeOfInnovation.from_position({"round": 6, "players": players})
    assert "Score sheet" not in game.picture().svg
    while not game.is_over:
        game.play(next((m for m in game.moves() if m.text.startswith("pass")), game.moves()[0]))
    sheet = game.guide.panes(game.view())[0]
    cells = texts(ElementTree.fromstring(sheet.svg))[4:]
    rows = {cells[n]: list(map(int, cells[n + 1 : n + 4])) for n in range(0, len(cells), 4)}
    assert (
        rows.pop("Total") == game.result.points == list(map(sum, zip(*rows.values(), strict=True)))
    )
    assert {"During play", "Territory", "Resources"} <= set(rows)
    assert "Territory" in game.picture().text


def test_every_tile_draws_its_whole_text():
    for tile in TILES.values():
        assert " ".join(tile.text.split()) in " ".join(
            texts(ElementTree.fromstring(tile.picture().svg))
        )
