"""Importing Board Game Arena logs."""

import copy
import gzip
import json
import random
import re
import warnings
import zipfile
from functools import cache
from itertools import product

import pytest
from bga_logs import CARDS as ALL_CARDS
from bga_logs import export
from card_game.hidden.random_games import BOXES
from follow_games import after, opened, table_of
from recorded import records
from shared_files import shared_file

from innovation_nb import BadFile, Innovation, frames, load, read_bga
from innovation_nb.analysis.bga import archive
from innovation_nb.analysis.bga.replay import LogDisagrees
from innovation_nb.card_game import CARDS

pytestmark = pytest.mark.filterwarnings("error::innovation_nb.analysis.bga.LogDisagrees")

EXPORTERS = {"g05": 0, "g12": 1, "g14": 2, "g17": 3, "g21": 0, "g23": 2, "g28": 2, "g30": 3}
EXPORTERS |= {"c03": 0, "c05": 0, "e09": 0, "e18": 0, "a09": 0, "a12": 3, "m26": 0}
RECORDS = {name[0]: f"whole-games-{name}" for name in ("cities", "echoes", "artifacts", "mixed")}
RECORDS["g"] = "whole-games"
WITH_SETS = [box for box in BOXES if "expansions" in box]


def generated(id_):
    folder = "bga" if id_[0] == "g" else "expansions"
    return shared_file(f"real-games/{folder}/generated-{id_}.raw_data.json.gz")


def between_actions(game):
    nodes = game.history.current.path()
    return [node for node in nodes if node.state.turn and not node.mid_action]


def backs(cards):
    return sorted(str(ALL_CARDS[card].back.key if card in ALL_CARDS else card) for card in cards)


def assert_agrees(table, truth, seat):
    """All that the seat can see is there, and whatever else is named is true."""
    assert table.keys() == truth.keys()
    for key, ours in table.items():
        theirs = truth[key]
        if not isinstance(ours, list) or ".zone." in key:
            assert ours == theirs
        elif key.startswith("deck."):
            assert all(a == b or a not in ALL_CARDS for a, b in zip(ours, theirs, strict=True))
        else:
            assert backs(ours) == backs(theirs)
            named = {card for card in ours if card in ALL_CARDS}
            is_own = key in [f"{seat}.{place}" for place in ("hand", "influence", "forecast")]
            assert named == set(theirs) if is_own else named <= set(theirs)


def tables(game):
    """The table before each action."""
    game, found = game.copy(), []
    for node in between_actions(game):
        game.history.goto(node)
        found.append(table_of(game))
    return found


@pytest.mark.parametrize(("id_", "seat"), EXPORTERS.items())
def test_generated_logs_agree_with_the_recorded_games(id_, seat):
    game = read_bga(generated(id_))
    (record,) = [record for record in records(RECORDS[id_[0]]) if record["id"] == id_]
    start = opened(record)
    for option in ("edition", "expansions", "relics", "teams", "dominations_to_win"):
        assert getattr(game.ruleset, option) == getattr(start.ruleset, option)
    assert (game.winners, game.result.reason) == (record["end"]["winners"], record["end"]["kind"])
    truth = table_of(start)
    for table, action in zip(tables(game)[:-1], record["actions"], strict=True):
        assert_agrees(table, truth, seat)
        truth = after(truth, action["diff"])


@pytest.mark.parametrize("id_", ["g05", "g14"])
def test_a_card_that_the_exporter_never_saw_is_named_nowhere(id_, tmp_path):
    data = json.loads(gzip.decompress(generated(id_).read_bytes()))
    seen = set()
    for packet in data["packets"]:
        for args in (message["args"] or {} for message in packet["data"]):
            if isinstance(args, dict) and "/player" in packet["channel"]:
                is_blind = (args.get("location_from"), args.get("location_to")) == ("score", "deck")
                if not is_blind or str(args["owner_from"]) == data["currentPlayerId"]:
                    seen.add(args.get("name"))
                seen |= {
                    data["gamedatas"]["cards"][str(n)]["name"] for n in args.get("card_ids", [])
                }
    seen |= {data["gamedatas"]["cards"][c["id"]]["name"] for c in data["gamedatas"]["my_hand"]}
    unseen = set(CARDS) - {card.name for name in seen if (card := CARDS.find(name))}
    assert len(unseen) > 9
    read_bga(generated(id_)).save(tmp_path / "saved.json")
    game = load(tmp_path / "saved.json")
    shown = [(tmp_path / "saved.json").read_text(), str(game.history.events()), repr(game.history)]
    shown += [frames.events(game).to_csv()]
    for node in game.history.line()[::9]:
        view = game.view(at=node)
        shown += [json.dumps(view.position), str(node.question)]
    shown += [view.picture().svg, view.picture().text]
    text = "\n".join(shown).replace("Machine Tools", "").replace("If Robotics and Software", "")
    assert not re.findall(rf"\b({'|'.join(map(re.escape, unseen))})\b", text)


def test_the_real_export_loads_as_its_source_describes_it():
    game = read_bga(shared_file("real-games/bga/format-sample-cities.raw_data.json"))
    assert (game.edition, game.ruleset.expansions, game.is_over) == ("third", ("cities",), False)
    assert [game.influence(seat) for seat in (0, 1)] == [7, 4]
    assert [player["dominations"] for player in game.position()["players"]] == [[1], []]


# The rest need no outside files: they write our own games in BGA's format.


@cache
def random_game(seed, moves=10_000, has_sets=False):
    players, dice = 2 + seed % 3, random.Random(seed)
    box = WITH_SETS[seed % len(WITH_SETS)] if has_sets else BOXES[seed % 2]
    game = Innovation(players, seed, teams=seed % 6 == 5, **box)
    while not game.is_over and len(game.history) < moves:
        used = set(game.history)
        fresh = [m for m in game.moves() if m.kind == "activate" and m not in used]
        game.play(dice.choice(fresh or game.moves()))
    return game


@pytest.fixture
def read(tmp_path):
    def read(content):
        path = tmp_path / "raw_data.json"
        path.write_bytes(content if isinstance(content, bytes) else json.dumps(content).encode())
        return read_bga(path)

    return read


@pytest.fixture
def data():
    return export(random_game(0, 40), 0)


def messages(data, kind):
    return [m for packet in data["packets"] for m in packet["data"] if m["type"] == kind]


def zipped(tmp_path, content, name="raw_data.json", method=zipfile.ZIP_DEFLATED):
    with zipfile.ZipFile(tmp_path / "bgaa.zip", "w", method) as archive:
        archive.writestr(name, content)
    return (tmp_path / "bgaa.zip").read_bytes()


@pytest.mark.parametrize(("seed", "has_sets"), [*product(range(3), [False]), (5, False), (8, True)])
def test_our_own_games_come_back(seed, has_sets, read):
    assert_comes_back(random_game(seed, has_sets=has_sets), seed % 2, read)


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(len(WITH_SETS)))
def test_our_own_games_come_back_with_any_sets(seed, read):
    assert_comes_back(random_game(seed, has_sets=True), seed % 2, read)


def assert_comes_back(original, seat, read):
    game = read(export(original, seat))
    assert (game.result, game.ruleset.teams) == (original.result, original.ruleset.teams)
    for ours, truth in zip(tables(game), tables(original), strict=True):
        assert_agrees(ours, truth, seat)


def test_a_game_that_a_draw_action_ends(read):
    game = Innovation(2, 0)
    while not game.is_over:
        game.play(game.moves()[0])
    assert read(export(game, 0)).result == game.result


@pytest.mark.parametrize("moves", [0, 4, 5, *range(30, 40)])
def test_an_unfinished_game_loads_and_can_be_played_on(moves, read):
    original = random_game(2, moves)
    game = read(export(original, 1))
    assert len(between_actions(game)) == len(between_actions(original))
    assert_agrees(table_of(game), table_of(original), 1)
    assert game.playout(0).winners


def test_the_seating_follows_the_turns_not_the_ids(read):
    text = json.dumps(export(random_game(1, 40), 0))
    swapped = text.replace("1002", "9999").replace("1003", "1002")
    assert read(swapped.encode()).names == random_game(1, 40).names


def test_zip_gzip_and_windows_text_give_the_same_game(data, read, tmp_path):
    text, expected = json.dumps(data), read(data).record()
    forms = [zipped(tmp_path, text), zipped(tmp_path, text, "game/raw_data.json")]
    forms += [gzip.compress(text.encode()), text.encode("utf-8-sig"), text.encode("utf-16")]
    assert all(read(form).record() == expected for form in forms)


def test_a_disagreement_names_the_move_and_keeps_the_game_up_to_it(read):
    original = Innovation(2, 0)
    for _ in range(8):
        original.play(original.moves()[0])  # two openings, then Draw actions
    data = export(original, 0)
    messages(data, "transferedCard")[5]["args"]["age"] = "7"
    with pytest.warns(LogDisagrees, match=r"move 6 of the log \(action 4"):
        game = read(data)
    assert len(between_actions(game)) == 4
    assert "move 6" in game.history.note()


def test_files_are_refused_by_cause(data, read, tmp_path):
    text = json.dumps(data).encode()
    figures, fourth, cities, late = (copy.deepcopy(data) for _ in range(4))
    messages(figures, "transferedCard")[5]["args"]["type"] = 4
    messages(cities, "transferedCard")[5]["args"] |= {"type": 2, "age": 11}
    messages(fourth, "transferedCard")[5]["args"]["age"] = 11
    del late["packets"][:10]
    for content, cause in [
        (figures, "Figures in the Sand"),
        (cities, "fourth edition with Cities of Destiny"),
        (fourth, "fourth edition"),
        (late, "beginning is cut off"),
        (data | {"gameName": "ageofinnovation"}, "another game, 'ageofinnovation'"),
        (data | {"gamedatas": {}}, "another game"),
        (Innovation(2, 0).record(), r"load\(\)"),
        ([1, 2], "not a Board Game Arena export"),
        (b"", "empty"),
        (text[:-20], "cut off"),
        (gzip.compress(text)[:-20], "cut off"),
        (gzip.compress(text) * 2, "several parts"),
        (gzip.compress(b"[" + b"[]," * 1_500_000 + b"0]", 1), "3,000,000 values"),
        (zipped(tmp_path, text)[:-20], "cut off"),
        (zipped(tmp_path, text, "other.json"), "one raw_data.json"),
        (zipped(tmp_path, text, method=zipfile.ZIP_BZIP2), "Unpack it first"),
    ]:
        with pytest.raises(BadFile, match=cause):
            read(content)


def test_a_folder_is_refused_as_one(tmp_path):
    with pytest.raises(BadFile, match="it is a folder"):
        read_bga(tmp_path)


def test_a_table_that_plays_on_after_the_usual_goal_needed_one_more(read):
    original, dice = Innovation(4, 3, goal=5), random.Random(0)
    while not original.is_over:
        dominating = [move for move in original.moves() if move.kind in ("dominate", "score")]
        original.play(dice.choice(dominating or original.moves()))
    assert max(original.state.dominations(seat) for seat in range(4)) >= 4
    assert read(export(original, 0)).ruleset.dominations_to_win == 5


def test_the_size_limit_holds_for_what_an_archive_unpacks_to(read, tmp_path, monkeypatch):
    monkeypatch.setattr(archive, "MAX_BYTES", 10**6)
    bomb = b" " * (10**6 + 1)
    for content in (bomb, gzip.compress(bomb), zipped(tmp_path, bomb)):
        with pytest.raises(BadFile, match="limit of 1 MB"):
            read(content)


JUNK = [
    None,
    True,
    -1,
    0,
    7,
    1e99,
    "",
    "1",
    "1002",
    "NULL",
    "Oars",
    "deck",
    "board",
    "hand",
    [],
    {},
]


def spoil(data, dice):
    """Replace or remove one value somewhere."""
    holder = data if dice.random() < 0.2 else dice.choice(data["packets"])
    while True:
        key = dice.choice(list(holder) if isinstance(holder, dict) else range(len(holder)))
        if not (isinstance(holder[key], dict | list) and holder[key] and dice.random() < 0.9):
            break
        holder = holder[key]
    if dice.random() < 0.2:
        del holder[key]
    else:
        holder[key] = copy.copy(dice.choice(JUNK))


def test_a_spoiled_log_loads_or_raises_our_own_error(data, read):
    dice, text, loaded = random.Random(0), json.dumps(data), []
    warnings.simplefilter("ignore", LogDisagrees)
    for _ in range(80):
        spoiled = json.loads(text)
        spoil(spoiled, dice)
        try:
            loaded.append(read(spoiled))
        except BadFile:
            continue
    assert 0 < len(loaded) < 80


def test_a_path_may_start_at_the_home_folder(tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(tmp_path))
    (tmp_path / "my game.gz").write_bytes(generated("g05").read_bytes())
    assert read_bga("~/my game.gz").is_over
