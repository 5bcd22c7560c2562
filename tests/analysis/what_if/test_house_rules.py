"""Cards and tiles from a notebook cell."""

import copy
import pickle

import pytest

from innovation_nb import AgeOfInnovation, BadFile, BadPosition, Card, Innovation, load
from innovation_nb.board_game import TILES
from innovation_nb.card_game import CARDS


def score_one(you):
    you.may("score", you.hand)


def kiln(effect=score_one, epoch=1):
    card = Card("Kiln", epoch, "red", "castle castle - leaf")
    card.cooperative("You may score a hand card.")(effect)
    return card


def table_with(card):
    position = {"players": [{"zone": [card.name], "hand": ["Tools", "Calendar"]}, {}]}
    return Innovation.from_position(position, house_rules=[card])


def test_a_variant_changes_one_game_only():
    writing = Innovation.card("Writing").variant(icons="- bulb bulb bulb")

    @writing.cooperative("Draw and score from epoch 3.")
    def extra(you):
        you.draw_and_score(3)

    game = table_with(writing)
    game.play("activate Writing")
    assert (game.influence(0), game.icons(0)["lightbulb"]) == (3, 3)
    assert [event.amount for event in game.history.events() if event.kind == "draw"] == [2]
    plain = Innovation.from_position({"players": [{"zone": ["Writing"]}, {}]})
    plain.play("activate Writing")
    assert (plain.influence(0), plain.icons(0)["lightbulb"]) == (0, 2)


def test_which_dogmas_a_variant_keeps():
    def kinds(card, edition="first"):
        return [dogma.kind for dogma in card.dogmas[edition]]

    oars = Innovation.card("Oars")
    assert kinds(oars.variant(dogmas="none")) == []
    assert kinds(oars.variant(dogmas="cooperative")) == ["cooperative"]
    assert kinds(oars.variant(dogmas=[2, 1]), "third") == ["cooperative", "supremacy"]
    assert oars.variant("Sails").text_in("third") == oars.text_in("third")
    with pytest.raises(BadPosition, match="from 1 to 2"):
        oars.variant(dogmas=[3])


def test_running_a_cell_again_does_not_double_its_dogma():
    card = kiln()
    card.cooperative("You may score a hand card.")(score_one)
    assert len(card.all_dogmas) == 1


def test_printed_cards_and_cards_in_use_refuse_changes():
    used = kiln()
    table_with(used)
    for card in (Innovation.card("Oars"), used):
        with pytest.raises(ValueError, match="variant"):
            card.cooperative("Score.")(score_one)
        with pytest.raises(AttributeError, match="variant"):
            card.epoch = 2
        with pytest.raises(AttributeError, match="variant"):
            card.dogmas["first"][0].effect = score_one
        with pytest.raises(TypeError):
            card.dogmas["first"] = ()
        with pytest.raises(TypeError):
            card.icons[0] = "clock"
    with pytest.raises(TypeError, match="house_rules"):
        CARDS["Oars"] = used


@pytest.mark.parametrize(
    ("define", "message"),
    [
        (lambda: kiln().cooperative(score_one), "needs its text"),
        (lambda: kiln().supremacy("Score.")(score_one), r"\(target, activator\)"),
        (lambda: kiln(lambda you: (yield)), "without yield"),
        (lambda: kiln(epoch=12), "from 1 to 11"),
        (lambda: Card("Kiln", 1, "red", ["castle"]), "three icons"),
        (lambda: Innovation(house_rules=[score_one]), "not a Card"),
    ],
)
def test_mistakes_in_a_definition(define, message):
    with pytest.raises(BadPosition, match=message):
        define()


@pytest.mark.parametrize(
    ("effect", "message"),
    [
        (lambda you: you.meld(you.hand[0]), "Did you mean 'play'"),
        (lambda you: you.may("tuck", you.hand), "Did you mean 'archive'"),
        (lambda you: you.count("crowns"), "Did you mean 'crown'"),
        (lambda you: you.score(you.active("blue")), "gives None"),
        (lambda you: you.hand.pop(), "lost or doubled"),
        (lambda you: you.game.piles[1].clear(), "lost or doubled"),
    ],
)
def test_mistakes_in_play_are_explained_and_change_nothing(effect, message):
    game = table_with(kiln(effect))
    game.play("draw")
    before = game.copy().position(), game.record()
    with pytest.raises(Exception, match=message):
        game.play("activate Kiln")
    assert (game.position(), game.record()) == before


def test_an_error_after_moves_leaves_the_history_whole():
    game = table_with(kiln(lambda you: [you.draw(1), 1 / 0]))
    game.play("draw")  # its state has not been looked at when the dogma fails
    with pytest.raises(ZeroDivisionError, match="house rule Kiln"):
        game.play("activate Kiln")
    assert len(game.position()["players"][0]["hand"]) == 3


def test_copy_and_pickle_in_mid_action():
    game = table_with(kiln())
    game.play("activate Kiln")
    for twin in (copy.deepcopy(game), pickle.loads(pickle.dumps(game))):
        twin.play("score Calendar")
        assert twin.influence(0) == 2
    variant = pickle.loads(pickle.dumps(Innovation.card("Oars").variant(epoch=2)))
    assert (variant.epoch, variant.text) == (2, Innovation.card("Oars").text)


def test_a_save_says_what_it_needs(tmp_path):
    game = table_with(kiln())
    game.play("activate Kiln")
    game.save(path := tmp_path / "kiln.json")
    for offered in ([], [kiln(epoch=2)]):
        with pytest.raises(BadFile, match=r"'Kiln' \(epoch 1, red.*You may score a hand card"):
            load(path, offered)
    assert load(path, [kiln()]).position() == game.position()


def rich_coins():
    return AgeOfInnovation.tile("power_coins").variant("Gain coins.", action={"coins": 9})


def with_full_bowl(*house_rules):
    players = [{"power": [0, 0, 12], "coins": 0}, {}, {}]
    return AgeOfInnovation.from_position({"players": players}, house_rules=house_rules)


def test_a_tile_changes_one_game_only(tmp_path):
    game, plain = with_full_bowl(rich_coins()), with_full_bowl()
    for each in (game, plain):
        each.play(next(move for move in each.moves() if move.target == "tile:power_coins"))
    assert [each.position()["players"][0]["coins"] for each in (game, plain)] == [9, 7]
    assert pickle.loads(pickle.dumps(game)).position() == game.position()
    game.save(path := tmp_path / "coins.json")
    for offered in (
        [],
        [AgeOfInnovation.tile("power_coins").variant("Gain coins.", action={"coins": 8})],
    ):
        with pytest.raises(BadFile, match="power_coins"):
            load(path, offered)
    assert load(path, [rich_coins()]).position() == game.position()


def test_printed_tiles_and_tiles_in_use_refuse_changes():
    used = rich_coins()
    with_full_bowl(used)
    for tile in (AgeOfInnovation.tile("power_coins"), used):
        with pytest.raises(ValueError, match="variant"):
            tile.on("action")(lambda you: None)
        with pytest.raises(AttributeError, match="variant"):
            tile.cost = {"power": 1}
        with pytest.raises(TypeError, match="house_rules"):
            tile.action["coins"] = 9
    with pytest.raises(TypeError, match="house_rules"):
        TILES["power_coins"] = used


@pytest.mark.parametrize("options", [[], ["x" * 201]])
def test_options_that_could_not_be_answered_or_loaded_are_refused(options):
    card = Card("Riddle", 1, "red", "- leaf leaf crown")
    card.cooperative("Choose.")(lambda you: you.choose_option("Which?", options))
    game = Innovation.from_position({"players": [{"zone": ["Riddle"]}, {}]}, house_rules=card)
    with pytest.raises(ValueError, match="choose_option needs options"):
        game.play("activate Riddle")
    assert not game.mid_action


def test_one_house_rule_or_none_loads_without_a_list(tmp_path):
    card = Innovation.card("Oars").variant(epoch=2)
    for house_rules in (card, None):
        Innovation(house_rules=house_rules).save(tmp_path / "game.json")
        game = load(tmp_path / "game.json", house_rules)
        assert game.ruleset.cards["Oars"].epoch == (2 if house_rules else 1)


def test_a_tile_that_misspells_a_word_is_told_the_right_one():
    you = AgeOfInnovation(seed=1).state.players[0]
    with pytest.raises(ValueError, match="Did you mean 'guild'"):
        you.count("guilds")
    with pytest.raises(ValueError, match="Did you mean 'round bonus'"):
        you.tiles("round bonuses")
