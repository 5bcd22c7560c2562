import random
import re
from base64 import b64decode
from collections import Counter
from xml.etree import ElementTree

import pytest

from innovation_nb import BadPosition, Card, Innovation
from innovation_nb.card_game import CARDS
from innovation_nb.card_game.drawing import CARD_COLORS, ICON_COLORS
from innovation_nb.card_game.rules.icons import COLORS, ICONS
from innovation_nb.core.display.svg import LIGHT
from innovation_nb.core.events import AUDIENCE
from innovation_nb.core.view import View

SVG = "{http://www.w3.org/2000/svg}"
ALL_SETS = {"expansions": ["cities", "echoes", "artifacts"], "relics": True}


def walk(element, x=0.0, y=0.0, scale=1.0, parts=()):
    """Each element, with its box on the page and the parts that it lies in."""
    kind, *numbers = re.findall(r"[a-z]+|[-\d.]+", element.get("transform", "none"))
    if kind == "translate":
        x, y = x + scale * float(numbers[0]), y + scale * float(numbers[1])
    elif kind == "scale":
        scale *= float(numbers[0])
    if element.get("data-target"):
        parts += (element.get("data-target"),)
    left, top, width, height = (
        scale * float(element.get(name, 0)) for name in ("x", "y", "width", "height")
    )
    yield element, (x + left, y + top, x + left + width, y + top + height), parts
    for child in element:
        if child.tag != f"{SVG}defs":
            yield from walk(child, x, y, scale, parts)


def elements(picture):
    return list(walk(ElementTree.fromstring(picture.svg)))


def tiles(drawn, within=""):
    """The icons and blank slots drawn in parts whose names start with `within`."""
    return [
        (element.get("href").removeprefix("#inb-"), box)
        for element, box, parts in drawn
        if element.tag == f"{SVG}use" and any(part.startswith(within) for part in parts)
    ]


def texts(drawn, within=None):
    return [e.text for e, _, parts in drawn if e.tag == f"{SVG}text" and within in (None, *parts)]


def outlines(drawn):
    return {parts[-1]: (e, box) for e, box, parts in drawn if e.get("class") == "hit"}


def moments(players, seed, every=23, **options):
    game, dice = Innovation(players, seed, **options), random.Random(seed)
    for number in range(2000):
        if number % every == 0 or game.is_over:
            yield game
        if game.is_over:
            return
        game.play(dice.choice(game.moves()))


def names_of(color):
    return [card.name for card in CARDS.values() if card.color == color]


@pytest.mark.parametrize(
    ("splay", "expected"),
    [  # the example in the rules
        ("none", {"castle": 2, "crown": 1}),
        ("left", {"castle": 3, "crown": 1}),
        ("right", {"castle": 3, "crown": 1, "lightbulb": 1}),
        ("up", {"castle": 3, "crown": 1, "lightbulb": 1}),
    ],
)
def test_a_splay_uncovers_the_icons_that_count(splay, expected):
    picture = Innovation.splay(["Oars", "Archery"], splay)
    assert picture.icons == dict.fromkeys(ICONS, 0) | expected
    totals = Counter(ICONS)  # one of each stands beside its total
    drawn = Counter(re.findall(r'href="#inb-(?!picture)(\w+)"', picture.svg))
    assert drawn - totals == expected


@pytest.mark.parametrize("splay", ["left", "right", "up"])
def test_a_covered_card_shows_on_the_side_that_the_upper_card_left(splay):
    boxes = outlines(elements(Innovation.splay(["Oars", "Archery"], splay)))
    top, under = boxes["card:Oars"][1], boxes["card:Archery"][1]
    sticks_out = {"left": under[2] > top[2], "right": under[0] < top[0], "up": under[3] > top[3]}
    assert [way for way, does in sticks_out.items() if does] == [splay]


def test_slots_lie_where_they_do_on_a_real_card():
    drawn = elements(Innovation.splay(["Archery"]))
    slots = tiles(drawn, "card:Archery")
    assert [name for name, _ in slots] == ["castle", "lightbulb", "picture", "castle"]
    top_left, left, middle, right = (box for _, box in slots)
    assert top_left[0] == left[0] < middle[0] < right[0]
    assert top_left[3] < left[1] == middle[1] == right[1]


@pytest.mark.parametrize(
    ("players", "options"), [(2, {}), (3, {}), (4, {}), (5, {"edition": "fourth"}), (3, ALL_SETS)]
)
def test_whole_games_draw_true_counts_and_every_target(players, options):
    for game in moments(players, seed=players, **options):
        for seat in (None, game.to_move):
            drawn = elements(game.view(seat).picture())
            for player in range(players):
                counts = Counter(name for name, _ in tiles(drawn, f"stack:{player}."))
                for icon, count in game.icons(player).items():
                    assert counts[icon] == count
                    if not game.state.players[player].is_out:
                        assert texts(drawn, f"icon:{player}.{icon}") == [str(count)]
            if not game.mid_action:
                assert {move.target for move in game.moves() if move.target} <= set(outlines(drawn))
            for target in outlines(drawn):
                assert isinstance(game.guide.describe(game.state, target), str)
        assert all(text.startswith("If ") for text in game.guide.previews(game.state).values())


@pytest.mark.parametrize("options", [{}, ALL_SETS])
def test_a_seat_sees_no_hidden_name(options):
    for game in moments(3, seed=5, **options):
        cards = game.ruleset.cards
        open_cards = {card.name for card in game.state.active_cards()}
        open_cards |= {card.name for player in game.state.players for card in player.display}
        open_cards |= {card.name for card in cards.values() if card.is_relic}
        open_cards |= {  # anyone can read an echo that a splay uncovers
            card.name
            for player in game.state.players
            for color in player.splayed_colors()
            for card in player.stack(color)
            if "echo" in [card.icons[slot] for slot in card.bared(player.splay_of(color))]
        }
        for seat in (1, AUDIENCE):
            known = set(open_cards)
            if seat == 1:
                own = game.state.players[1]
                places = [own.hand, own.influence, own.forecast, *own.stacks]
                known |= {card.name for place in places for card in place}
            view = View(Innovation, game.state, seat, None)
            picture = view.picture([f"card:{name}" for name in cards])
            panes = [pane.svg for pane in game.guide.panes(view)]
            shown = "\n".join([picture.svg, picture.alt, picture.text, *panes])
            shown = re.sub("</text><text [^>]*>", " ", shown)  # a long name takes two lines
            for name in sorted(known, key=len, reverse=True):  # one name can be part of another
                shown = shown.replace(name, "")
            assert not [name for name in cards.keys() - known if name in shown]
            assert {f"card:{name}" for name in known} >= {
                part for part in picture.with_texts().texts if part.startswith("card:")
            }


def test_hidden_cards_make_no_difference_to_a_seats_drawing():
    def seen(red, blue, hand, influence):
        zone = {"red": ["Oars", *red], "blue": ["Tools", blue]}
        ben = {"zone": zone, "splay": {"blue": "left"}, "hand": hand, "influence": influence}
        game = Innovation.from_position({"players": [{}, ben], "decks": {"1": [], "2": []}})
        pictures = [game.view(0).picture(), game.zone(1, seat=0), game.stack(1, "red", seat=0)]
        return [(each.svg, each.alt, each.text) for each in pictures]

    # Calendar and Mathematics both have a lightbulb in the one slot that is bared.
    assert seen([], "Mathematics", ["Sailing", "Currency"], ["Masonry"]) == seen(
        ["Archery", "Construction"], "Calendar", ["Mapmaking", "Clothing"], ["Mysticism"]
    )


@pytest.mark.parametrize("name", ["<b>Ben</b>", 'a&b "$x$"', "W" * 60, "革新" * 30])
def test_a_name_stays_text(name):
    game = Innovation.from_position({"players": [{"name": name, "zone": ["Oars"]}, {}]})
    for picture in (game.picture(), game.zone(name)):
        assert texts(elements(picture), "player:0")[0] == name
        assert name in picture.text
        assert "<b>" not in picture._repr_html_()


@pytest.mark.parametrize("splay", ["left", "right", "up"])
def test_the_whole_deck_in_one_zone_stays_on_the_page_with_no_icon_covered(splay):
    zone = {color: names_of(color)[::-1] for color in COLORS}
    ada = {"zone": zone, "splay": dict.fromkeys(COLORS, splay)}
    picture = Innovation.from_position({"players": [ada, {}]}).picture()
    drawn = elements(picture)
    _, _, width, height = drawn[0][1]
    assert all(0 <= a <= c <= width and 0 <= b <= d <= height for _, (a, b, c, d), _ in drawn)
    boxes = [box for _, box in tiles(drawn, "stack:0.")]
    for number, (left, top, right, bottom) in enumerate(boxes):
        assert right - left >= 9
        assert not any(
            a < right and left < c and b < bottom and top < d for a, b, c, d in boxes[:number]
        )


def test_two_players_fit_a_screen_and_a_notebook():
    for game in moments(2, seed=1):
        picture = game.picture()
        assert elements(picture)[0][1][3] <= 570
        assert len(picture.svg) < 80_000


def test_an_untrusted_notebook_gets_an_image_of_all_that_is_visible():
    game = Innovation(['<g data-target="a">', 'var(--inb-ink,#123)" >'], seed=1)
    picture = game.picture(["deck:3"])
    html = ElementTree.fromstring(f"{picture._repr_html_()}</img>")
    still = list(walk(ElementTree.fromstring(b64decode(html.get("src").partition(",")[2]))))
    assert texts(still) == texts(elements(picture))
    (outline,) = re.findall(rf"\.(\w+){{fill-opacity:0;stroke:{LIGHT['mark']}", still[1][0].text)
    assert sum(e.get("class") == outline for e, _, _ in still) == 1
    assert html.get("alt") == picture.alt


def test_marks_outline_only_the_parts_named():
    game = Innovation.from_position({"players": [{"zone": ["Oars"]}, {}]})
    marks = {"card:Oars", "stack:1.blue", "deck:3", "icon:0.crown", "domain:Culture", "hand:1"}
    drawn = outlines(elements(game.picture([*marks, "card:Nothing"])))
    assert {name for name, (e, _) in drawn.items() if e.get("stroke") != "none"} == marks


def test_the_draw_target_skips_empty_piles_and_outlasts_the_last():
    position = {"players": [{"zone": ["Computers"]}, {}], "decks": {"9": []}}
    drawn = elements(Innovation.from_position(position).picture())
    assert any(parts == ("draw", "deck:10") for _, _, parts in drawn)
    position["decks"]["10"] = []
    drawn = elements(Innovation.from_position(position).picture())
    assert texts(drawn, "draw") == ["▲ A Draw would end the game"]


def test_a_card_that_nobody_saw_is_a_back_with_a_question_mark():
    position = {"players": [{"zone": ["Oars"], "hand": [3], "influence": [2]}, {}]}
    game = Innovation.from_position(position, deal_by_hand=True)
    drawn = elements(game.picture())
    assert "3?" in texts(drawn, "hand:0")
    assert "2?" in texts(drawn, "influence:0")
    assert "3" in texts(elements(game.view(1).picture()), "hand:0")


def test_text_forms():
    ada = {"name": "Ada", "zone": ["Oars", "Archery"], "splay": {"red": "right"}}
    ada |= {"hand": ["Tools"], "influence": ["Optics"], "dominations": [1, "Culture"]}
    game = Innovation.from_position({"players": [ada, {"name": "Ben"}]})
    assert repr(game.zone("Ada")) == (
        "Ada: 1 crown, 1 lightbulb, 3 castles\n  red, splayed right: Oars (1) over Archery (1)"
    )
    assert repr(game.stack("Ada", "Red", seat="Ben")) == (
        "red, splayed right: Oars (1) over [castle lightbulb]\n"
        "Shows 1 crown, 1 lightbulb, 3 castles."
    )
    assert repr(game.stack("Ben", "blue")) == "blue: no cards\nShows no icons."
    for line in ["Hand: Tools (1)", "Influence 3: Optics (3)", "Dominations 2 of 6: 1, Culture"]:
        assert f"  {line}" in repr(game).splitlines()


def test_the_heading_tells_who_chooses_and_who_won():
    ada = {"name": "Ada", "zone": ["Archery"], "influence": [5], "dominations": [2, 3, 4, 5, 6]}
    game = Innovation.from_position({"players": [ada, {"name": "Ben", "hand": ["Tools"]}]})
    game.play("activate Archery")
    assert "Turn 1: Ada, 2 actions left · Ben must choose" in texts(elements(game.picture()))
    game.undo()
    game.play("dominate 1")
    assert "Ada wins by Dominations" in texts(elements(game.picture()))


@pytest.mark.parametrize(
    "options", [{}, {"edition": "fourth"}, {"edition": "third", **ALL_SETS}], ids=str
)
def test_every_card_draws_its_whole_text(options):
    game = Innovation(**options)
    for card in game.ruleset.cards.values():
        edition = game.edition
        drawn = " ".join(texts(elements(card.picture(edition)))).replace("\xa0", " ")
        assert card.color in drawn
        assert all(dogma.text in drawn for dogma in card.dogmas[edition])
        assert card.echo is None or card.echo.text in drawn


def test_a_house_card_is_drawn_as_text_too():
    card = Card("<i>Tea & Cake</i>", 2, "green", "leaf leaf - crown")
    card.cooperative("Do <u>nothing</u>.")(lambda you: None)
    assert {card.name, "Do <u>nothing</u>."} <= set(texts(elements(card.picture())))
    game = Innovation.from_position({"players": [{"zone": [card.name]}, {}]}, house_rules=[card])
    target = f"card:{card.name}"
    assert outlines(elements(game.picture([target])))[target][0].get("stroke") != "none"


@pytest.mark.parametrize(
    ("cards", "splay", "message"),
    [
        (["Oars"], "left", "at least 2 cards"),
        (["Oars", "oars"], "left", "Oars is there twice"),
        (["Oars", "Archry"], "left", "Did you mean 'Archery'"),
        (["Oars", "Archery"], "down", "not a splay"),
        (7, "left", "must be a list"),
    ],
)
def test_an_impossible_stack_is_refused(cards, splay, message):
    with pytest.raises(BadPosition, match=message):
        Innovation.splay(cards, splay)


def test_charts_have_a_colour_for_every_card_colour_and_icon():
    assert list(CARD_COLORS) == COLORS
    assert list(ICON_COLORS) == [*ICONS, "avatar"]


def test_your_own_hand_shows_its_icons_with_four_players():
    players = [{"hand": ["Archery"]}, {"hand": ["Tools"]}, {}, {}]
    drawn = elements(Innovation.from_position({"players": players}).view(0).picture())
    assert [name for name, _ in tiles(drawn, "card:")] == [
        "castle",
        "lightbulb",
        "picture",
        "castle",
    ]


def test_covered_cards_show_to_their_owner_and_the_teacher():
    game = Innovation.from_position({"players": [{"zone": ["Oars", "Archery", "Optics"]}, {}]})
    for seat in (0, None):
        assert {"Archery (1)", "Optics (3)"} <= set(texts(elements(game.view(seat).picture())))
        inside = game.guide.contents(game.view(seat), "stack:0.red")
        assert inside == ["card:Oars", "card:Archery", "card:Optics"]
    assert game.guide.contents(game.view(1), "stack:0.red") == ["card:Oars"]


def test_a_splay_aslant_shows_all_four_slots_of_a_covered_card_uncovered():
    drawn = elements(Innovation.splay(["Oars", "Archery", "Metalworking"], "aslant"))
    left, _, _, bottom = outlines(drawn)["card:Oars"][1]
    used = [(e.get("href").removeprefix("#inb-"), box) for e, box, _ in drawn if e.get("href")]
    slots = used[len(ICONS) :]  # after the totals
    covered = [name for name, box in slots if box[2] <= left + 3 or box[1] >= bottom - 3]
    assert Counter(covered) == {"castle": 5, "lightbulb": 1, "picture": 2}


def test_a_city_has_six_slots_and_its_signs_are_explained():
    athens = Innovation.card("Athens")  # it bears a plus
    for drawn in (elements(Innovation.splay([athens])), elements(athens.picture())):
        slots = [(e.get("href"), box) for e, box, _ in drawn if e.tag == f"{SVG}use"]
        plus, picture = (dict(slots)[f"#inb-{name}"] for name in ("plus", "picture"))
        assert plus[1] == picture[1]
        assert plus[0] < picture[0]
    assert "draw from the next epoch up" in " ".join(texts(drawn))


def test_backs_and_piles_show_their_set():
    position = {"players": [{}, {"hand": ["Athens", "Oars"]}]}
    game = Innovation.from_position(position, expansions=["cities"])
    picture = game.view(0).picture()
    drawn = elements(picture)
    assert [name for name, _ in tiles(drawn, "hand:1")] == ["cities"]
    assert "  Hand: ? (1), ? (1, Cities)" in picture.text.splitlines()
    assert texts(drawn, "deck:cities.1") == ["14"]
    assert game.guide.describe(game.state, "deck:cities.1") == "Epoch 1 Cities pile\n14 cards left."
    assert {"domain:Glory", "domain:Culture"} <= set(outlines(drawn))


def test_the_fourth_edition_has_epoch_11_avatars_junk_and_players_who_are_out():
    players = [{"zone": ["Robotics"]}, {}, {"name": "Cy", "out": True}]
    position = {"players": players, "junk": ["Oars", "Culture"]}
    picture = Innovation.from_position(position, edition="fourth").view(0).picture()
    drawn = elements(picture)
    assert texts(drawn, "deck:11") == ["11", "10"]
    assert texts(drawn, "epoch:10") == ["10", "50"]
    assert "icon:0.avatar" in outlines(drawn)
    assert texts(drawn, "junk") == ["Junk", "1", "1", "besides Culture"]
    assert texts(drawn, "player:2") == ["Cy is out of the game"]
    assert "Domains: Technology, Military, Diplomacy, Science" in picture.text.splitlines()


def test_forecast_display_relics_and_bonuses():
    ada = {"zone": ["Bangle"], "forecast": ["Tools"], "display": ["Ark of the Covenant"]}
    game = Innovation.from_position({"players": [ada, {}], "to_move": 1}, **ALL_SETS)
    own, other = (game.view(seat).picture() for seat in (0, 1))
    assert "Tools" in texts(elements(own), "forecast:0")
    drawn = elements(other)
    assert texts(drawn, "forecast:0") == ["Forecast", "1", "1"]
    assert {"display:0", "card:Ark of the Covenant"} <= set(outlines(drawn))
    assert texts(drawn, "relics")[:2] == ["Relics", "5"]
    slots = [name for name, _ in tiles(drawn, "card:Bangle")]
    assert slots == ["picture", "castle", "echo", "bonus_1", "echoes"]
    for line in [
        "Display: Ark of the Covenant (1)",
        "Forecast 1: ? (1)",
        "Influence 1, with 1 from bonuses: none",
    ]:
        assert f"  {line}" in other.text.splitlines()
    assert all(
        game.guide.describe(game.state, part) for part in ("forecast:0", "display:0", "relics")
    )
