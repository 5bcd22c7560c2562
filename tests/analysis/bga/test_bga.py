"""Importing Board Game Arena logs."""

import copy
import gzip
import json
import random
import re
import warnings
import zipfile
from functools import cache

import pytest
from bga_logs import export
from recorded import applied, dealt_position, records
from shared_files import shared_file

from innovation_nb import BadFile, Innovation, frames, load, read_bga
from innovation_nb.analysis.bga import log_file as bga_file
from innovation_nb.analysis.bga.replay import LogDisagrees
from innovation_nb.card_game import CARDS

pytestmark = pytest.mark.filterwarnings("error::innovation_nb.analysis.bga.LogDisagrees")

EXPORTERS = {"g05": 0, "g12": 1, "g14": 2, "g17": 3, "g21": 0, "g23": 2, "g28": 2, "g30": 3}


def generated(id_):
    return shared_file(f"real-games/bga/generated-{id_}.raw_data.json.gz")


def between_actions(game):
    nodes = game.history.current.path()
    return [node.state.position(None) for node in nodes if node.state.turn and not node.mid_action]


def epochs(cards):
    return [CARDS[card].epoch if isinstance(card, str) else card for card in cards]


def assert_agrees(position, truth, seat):
    """All that the seat can see is there, and whatever else is named is true."""
    for each, (ours, theirs) in enumerate(zip(position["players"], truth["players"], strict=True)):
        assert (ours["zone"], ours["splay"]) == (theirs["zone"], theirs["splay"])
        assert set(ours["dominations"]) == set(theirs["dominations"])
        for place in ("hand", "influence"):
            assert sorted(epochs(ours[place])) == sorted(epochs(theirs[place]))
            named = {card for card in ours[place] if isinstance(card, str)}
            assert named == set(theirs[place]) if each == seat else named <= set(theirs[place])
    for epoch, pile in truth["decks"].items():
        pairs = zip(position["decks"][epoch], pile, strict=True)
        assert all(ours in (int(epoch), theirs) for ours, theirs in pairs)


@pytest.mark.parametrize(("id_", "seat"), EXPORTERS.items())
def test_generated_logs_agree_with_the_recorded_games(id_, seat):
    game = read_bga(generated(id_))
    (record,) = [record for record in records("whole-games") if record["id"] == id_]
    assert (game.edition, game.ruleset.teams) == (record["edition"], record["teams"])
    assert (game.winners, game.result.reason) == (record["end"]["winners"], record["end"]["kind"])
    start = Innovation.from_position(dealt_position(record))
    for card in record["opening"]:
        start.play(f"play {card}")
    truth = start.position()
    for position, action in zip(between_actions(game)[:-1], record["actions"], strict=True):
        assert position["to_move"] == action["seat"]
        assert_agrees(position, truth, seat)
        truth = applied(truth, action["diff"])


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


def test_the_real_sample_is_refused_for_its_expansion():
    with pytest.raises(BadFile, match="Cities of Destiny"):
        read_bga(shared_file("real-games/bga/format-sample-cities.raw_data.json"))


# The rest need no outside files: they write our own games in BGA's format.


@cache
def random_game(seed, moves=10_000):
    players, dice = 2 + seed % 3, random.Random(seed)
    game = Innovation(players, seed, edition=["first", "third"][seed % 2], teams=seed % 6 == 5)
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


@pytest.mark.parametrize("seed", range(6))
def test_our_own_games_come_back(seed, read):
    original, seat = random_game(seed), seed % 2
    game = read(export(original, seat))
    assert (game.result, game.ruleset.teams) == (original.result, original.ruleset.teams)
    for ours, truth in zip(between_actions(game), between_actions(original), strict=True):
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
    assert_agrees(game.position(), original.position(), 1)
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
    echoes, fourth, late = (copy.deepcopy(data) for _ in range(3))
    messages(echoes, "transferedCard")[5]["args"]["type"] = 3
    messages(fourth, "transferedCard")[5]["args"]["age"] = 11
    del late["packets"][:10]
    for content, cause in [
        (echoes, "Echoes of the Past"),
        (fourth, "fourth edition"),
        (late, "beginning is cut off"),
        (data | {"gameName": "ageofinnovation"}, "another game, 'ageofinnovation'"),
        (data | {"gamedatas": {}}, "another game"),
        (Innovation(2, 0).record(), r"load\(\)"),
        ([1, 2], "not a Board Game Arena export"),
        (b"", "empty"),
        (text[:-20], "cut off"),
        (gzip.compress(text)[:-20], "cut off"),
        (zipped(tmp_path, text)[:-20], "cut off"),
        (zipped(tmp_path, text, "other.json"), "one raw_data.json"),
        (zipped(tmp_path, text, method=zipfile.ZIP_BZIP2), "Unpack it first"),
    ]:
        with pytest.raises(BadFile, match=cause):
            read(content)


def test_the_size_limit_holds_for_what_an_archive_unpacks_to(read, tmp_path, monkeypatch):
    monkeypatch.setattr(bga_file, "MAX_BYTES", 10**6)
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
