"""The table, driven by the messages that a browser sends."""

import asyncio
import gc
import re
import subprocess
import sys
import threading
import weakref
from concurrent.futures import ThreadPoolExecutor

import pytest
from tables import do, farmers, played, sent

from innovation_nb import AgeOfInnovation, Innovation, load, outcomes, table
from innovation_nb.widgets import jobs
from innovation_nb.widgets.table.scene import targets_in

BOXES = [
    {"players": 3},
    {"players": 5, "edition": "fourth"},
    {"players": 3, "expansions": ["cities", "echoes", "artifacts"], "relics": True},
]


def offered(shown):
    return [move["text"] for move in shown.frame["moves"]]


def drawn(shown):
    return "".join(pane["svg"] for pane in shown.panes)


def targets(shown):
    seats = [f"player:{seat}" for seat in range(len(shown.game.names))]
    return [*targets_in(drawn(shown)), *seats]


def first_move(view, moves):
    return moves[0]


# Playing.


@pytest.mark.parametrize(
    ("game_type", "options"), [*((Innovation, each) for each in BOXES), (AgeOfInnovation, {})]
)
def test_every_legal_move_is_offered_and_its_target_drawn(game_type, options):
    game = game_type(seed=2, **options)
    shown = table(game, view="teacher")
    for seed in range(150):
        assert shown.error == ""
        assert offered(shown) == [move.text for move in game.moves()]
        for move in game.moves():
            assert not move.target or move.target in targets(shown), move
        played(game, 1, seed)


def test_an_illegal_click_says_why():
    shown = table(farmers(), view="teacher")
    do(shown, "why_not", targets=["epoch:2"])
    assert "10 Influence" in shown.error
    do(shown, "why_not", targets=["card:Pottery", "stack:1.blue"])
    assert "only one's own Active cards" in shown.error
    do(shown, "why_not", targets=["player:1"])
    assert "What can be clicked is outlined" in shown.error


def test_pointing_at_an_active_card_previews_the_roles():
    players = [{"name": "Ada", "zone": ["Oars"]}, {"name": "Ben", "zone": ["Tools"]}]
    game = Innovation.from_position({"players": [*players, {"name": "Cy", "zone": ["Masonry"]}]})
    shown = table(game)
    assert Innovation.card("Oars").text in shown.tips["card:Oars"]
    tip = shown.frame["previews"]["card:Oars"]
    assert tip.endswith("2 castles:\nBen is a target (1 against 2).\nCy shares (3 against 2).")


def test_a_double_click_makes_one_move():
    game = farmers()
    shown = table(game, view="teacher")
    stamp = shown.frame["stamp"]
    for _ in range(2):
        do(shown, "play", text="draw", stamp=stamp)
    assert len(game.history) == 1


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"seat": 2}, "seat must be from 0 to 1"),
        ({"view": "techer"}, "Did you mean 'teacher'"),
        ({"seat": 0, "view": "teacher"}, "not both"),
        ({"bots": {1: "serch"}}, "Did you mean 'search'"),
        ({"bots": ["search"]}, "bots must be a dict"),
    ],
)
def test_bad_arguments_leave_no_watcher(arguments, message):
    game = farmers()
    with pytest.raises(ValueError, match=message):
        table(game, **arguments)
    assert game.history.watchers == []


# Walking through.


def test_stepping_by_event_action_and_turn():
    game = farmers()
    for move in ["activate Agriculture", "recycle Oars", "pass", "draw", "draw"]:
        game.play(move)
    shown = table(game, view="teacher")

    def walk(unit):
        do(shown, "unit", unit=unit)
        do(shown, "slide", index=0)
        while not shown.frame["place"]["last"]:
            do(shown, "step", forward=True)
            yield len(game.history), shown.frame["caption"]

    assert [ply for ply, _ in walk("action")] == [3, 4, 5]
    assert [ply for ply, _ in walk("turn")] == [4, 5]
    captions = [caption for _, caption in walk("event")]
    assert [each["rules"][0][0] for each in captions] == [
        e.rule.name for e in game.history.events()
    ]
    assert captions[1]["text"] == "Ben shares (3 leaves against 3)."


def test_a_line_of_the_log_leads_to_the_moment_after_its_event():
    game = farmers()
    game.play("activate Agriculture")
    game.play("recycle Oars")
    shown = table(game, view="teacher")
    line = next(line for line in shown.log["lines"] if line["text"] == "Ben recycles Oars.")
    assert line["depth"] == 2
    do(shown, "jump", at=line["at"])
    assert "Oars" not in drawn(shown)
    assert "Calendar" not in drawn(shown)  # not scored yet
    do(shown, "play", text="pass")
    assert "middle of a move" in shown.error


def test_variations_are_listed_switched_annotated_and_deleted():
    game = farmers()
    shown = table(game, view="teacher")
    do(shown, "play", text="draw")
    do(shown, "undo")
    do(shown, "play", text="play Tools")
    draw, tools = shown.frame["forks"][0]["branches"]
    assert (draw["text"], draw["followed"], tools["followed"]) == ("Ada: draw", False, True)
    do(shown, "switch", key=draw["key"])
    do(shown, "annotate", key=shown.frame["stop"], text="Safer")
    assert (game.history.note(), shown.frame["note"]) == ("Safer", "Safer")
    do(shown, "delete", key=tools["key"])
    assert [str(node.move) for node in game.history.children(game.history.root)] == ["draw"]
    do(shown, "switch", key=tools["key"])
    assert "no longer" in shown.error


def test_a_long_history_sends_no_more_than_a_short_one():
    game = played(AgeOfInnovation(players=5, seed=1), 400)
    assert len(game.history.events()) > 500
    assert len(table(game).log["lines"]) <= 80


# Who sees what.


def hidden_from(game, seat):
    """The cards that no event or position of the line has shown to the seat."""
    seen = repr(game.history.events().view(seat))
    seen += "".join(repr(node.state.position(seat)) for node in game.history.line())
    cards = [*game.ruleset.cards]
    rules = [*game.rulebook(), *game.ruleset.cards.values(), *game.ruleset.domains]
    named_by_rules = " ".join(rule.text for rule in rules)
    return [name for name in cards if name not in seen and name not in named_by_rules]


@pytest.mark.parametrize("options", BOXES)
def test_a_seat_is_sent_nothing_that_it_has_not_seen(options):
    game = Innovation(seed=1, **options)
    shown = table(game, seat=1)
    for step in range(60):
        played(game, 1, step)
        if step % 6 == 0:
            secrets = re.compile(rf"\b({'|'.join(map(re.escape, hidden_from(game, 1)))})\b")
            do(shown, "view", view="teacher")
            do(shown, "uncover")
            do(shown, "unit", unit="event")
            for _ in range(3):
                assert secrets.findall(sent(shown)) == []
                do(shown, "step", forward=False)
            do(shown, "slide", index=10**6)


def test_variation_labels_and_errors_keep_secrets():
    game = Innovation(["Ada", "Ben"], seed=3)
    hand = game.position()["players"][0]["hand"]
    shown = table(game, seat="Ben")
    for card in hand:
        game.play(f"play {card}")
        game.undo()
    game.redo()
    assert len(shown.frame["forks"][0]["branches"]) == 2
    assert not any(card in sent(shown) for card in hand)
    game.save("broken.json")
    with open("broken.json", "r+") as file:
        text = file.read().replace(f"play {hand[0]}", f"activate {hand[0]}")
        file.seek(0)
        file.write(text)
    do(shown, "open", name="broken")
    assert re.match("Opened .*…", shown.files["news"])
    assert not any(card in sent(shown) for card in hand)


def test_hot_seat_covers_the_hands_between_players():
    shown = table(farmers())

    def hands_shown():
        return [card for card in ("Sailing", "Writing") if card in sent(shown)]

    assert (hands_shown(), shown.frame["offer"]) == ([], "Show Ada's hand")
    do(shown, "play", text="draw")
    assert len(shown.game.history) == 0
    do(shown, "uncover")
    assert hands_shown() == ["Sailing"]
    do(shown, "play", text="activate Agriculture")
    assert (hands_shown(), shown.frame["offer"]) == ([], "Show Ben's hand")
    do(shown, "uncover")
    assert hands_shown() == ["Writing"]
    do(shown, "undo")
    assert hands_shown() == []
    do(shown, "view", view="teacher")
    assert hands_shown() == ["Sailing", "Writing"]


def test_a_game_without_hands_is_never_covered():
    shown = table(AgeOfInnovation(players=2, seed=1))
    for _ in range(6):
        do(shown, "play", text=offered(shown)[0])
    assert len(shown.game.history) == 6


def test_only_the_dealer_sees_the_cards_that_could_come_up():
    game = Innovation(2, deal_by_hand=True)
    assert offered(table(game, seat=game.to_move)) == []
    shown = table(game)
    assert (shown.frame["headline"]["who"], offered(shown)) == ("Dealer", [])
    do(shown, "uncover")
    for card in ["Oars", "Tools", "Sailing", "Writing"]:
        do(shown, "play", text=f"deal {card}")
    assert (shown.view, shown.frame["offer"]) == ("teacher", "")


# Bots.


def test_bots_answer_and_are_undone_with_the_move_before():
    game = farmers()
    shown = table(game, bots={"Ben": first_move})
    assert shown.view == 0
    for _ in range(2):
        do(shown, "play", text="draw")
    shown.wait()
    assert (len(game.history), game.to_move) == (4, 0)
    do(shown, "step", forward=False)
    shown.wait()
    assert (len(game.history), shown.frame["bot"]["paused"]) == (3, True)
    do(shown, "undo")
    assert len(game.history) == 1
    do(shown, "play", text="draw")
    shown.wait()
    assert len(game.history) == 4


def test_a_thought_is_dropped_if_the_game_moves_on():
    may_answer = threading.Event()

    def slow(view, moves):
        assert may_answer.wait(60)
        return moves[0]

    game = farmers()
    shown = table(game, bots={1: slow})
    do(shown, "play", text="activate Agriculture")
    assert shown.frame["obstacle"] == "Ben's bot is thinking."
    do(shown, "undo")
    may_answer.set()
    shown.wait()
    assert len(list(game.history.nodes())) == 2


def test_a_failing_bot_is_reported_without_its_secrets():
    def failing(view, moves):
        raise KeyError(str(moves))

    shown = table(farmers(), bots={1: failing})
    do(shown, "play", text="activate Agriculture")
    shown.wait()
    assert "KeyError" in shown.frame["failure"]
    assert "Oars" not in sent(shown)
    shown.view = "teacher"
    assert "Oars" in shown.frame["failure"]


def test_a_hint_finds_the_winning_move_and_is_for_the_mover_alone():
    ada = {"zone": ["Tools"], "influence": ["Physics"], "dominations": [2, 3, 4, 5, 6]}
    shown = table(Innovation.from_position({"players": [ada, {}]}), view=0)
    do(shown, "hint")
    shown.wait()
    assert shown.frame["hints"][0]["text"] == "dominate 1"
    shown.view = 1
    assert shown.frame["hints"] == []


def test_without_threads_bots_hints_and_exports_run_on_the_event_loop(monkeypatch, tmp_path):
    monkeypatch.setattr(jobs, "HAS_THREADS", False)
    monkeypatch.setattr(jobs, "Timer", None)

    async def play():
        shown = table(farmers(), bots={1: first_move})
        do(shown, "play", text="activate Agriculture")
        assert shown.frame["obstacle"] == "Ben's bot is thinking."
        while shown.game.to_move:
            await asyncio.sleep(0.01)
        do(shown, "hint")
        do(shown, "export", name="page")
        while shown.frame["hinting"] or shown.files["exporting"]:
            await asyncio.sleep(0.01)
        return shown

    with ThreadPoolExecutor() as elsewhere:  # Playwright may hold this thread's loop
        shown = elsewhere.submit(asyncio.run, asyncio.wait_for(play(), 60)).result()
    assert shown.frame["hints"]
    assert (tmp_path / "page.html").exists()


def test_a_table_needs_no_pandas():
    code = """if True:
        import sys
        from innovation_nb import AgeOfInnovation, Innovation, table
        for game in Innovation(seed=1), AgeOfInnovation(2, seed=1):
            shown = table(game, view="teacher")
            shown.receive({"do": "hint"})
            shown.wait()
            assert shown.frame["hints"]
        assert not {"pandas", "plotly"} & set(sys.modules)
    """
    subprocess.run([sys.executable, "-c", code], check=True)


# Files.


def test_saving_never_replaces_another_file_unasked(tmp_path):
    file = tmp_path / "class.json"
    file.write_text("someone's work")
    shown = table(farmers(), view="teacher")
    do(shown, "save", name=' "class" ')
    assert file.read_text() == "someone's work"
    shown.receive(shown.files["again"])
    do(shown, "play", text="draw")
    assert shown.files["unsaved"]
    do(shown, "save", name="class.json")
    assert len(load(file).history) == 1
    farmers().save(file)
    do(shown, "save", name="class.json")
    assert shown.files["news"] == "class.json already exists."


def test_opening_keeps_the_game_that_was_on_the_table():
    AgeOfInnovation(players=3, seed=1).save("board.json")
    game = played(farmers(), 3)
    shown = table(game)
    do(shown, "open", name="missing")
    assert "missing.json" in shown.files["news"]
    assert shown.game is game
    do(shown, "open", name="board")
    assert (shown.game.title, game.history.watchers) == (AgeOfInnovation.title, [])
    do(shown, "return", index=0)
    assert shown.game is game
    assert len(game.history) == 3


# Letting go.


def test_a_closed_table_is_let_go():
    game = farmers()
    shown = table(game)
    shown.close()
    remains = weakref.ref(shown)
    del shown
    gc.collect()
    assert (remains(), game.history.watchers) == (None, [])


def test_the_first_step_size_can_be_given():
    assert table(farmers(), step="Event").frame["place"]["unit"] == "event"
    with pytest.raises(ValueError, match="step"):
        table(farmers(), step="round")


def test_an_export_is_written_in_the_background_and_replaces_no_strangers_file(tmp_path):
    shown, page = table(played(farmers(), 4)), tmp_path / "lesson.html"
    page.write_text("mine")
    do(shown, "export", name="lesson")
    shown.wait()
    assert page.read_text() == "mine"
    shown.receive(shown.files["again"])
    shown.wait()
    assert "Innovation: Ada, Ben" in page.read_text(encoding="utf-8")
    assert not shown.files["exporting"]


@pytest.mark.parametrize(
    ("edition", "verb"), [("first", "share the win"), ("third", "draw the game")]
)
def test_a_complete_tie_is_called_what_the_edition_calls_it(edition, verb):
    game = Innovation.from_position({"players": [{"name": "Ada"}, {"name": "Ben"}]}, edition)
    while not game.is_over:
        game.play("draw")
    headline = table(game).frame["headline"]["text"]
    assert headline == f"Ada and Ben are tied on Influence and Dominations, and {verb}."
    assert f"Ada and Ben {verb.removeprefix('share the ')}" in game.picture().alt
    game.undo()
    assert ("drawn by" in repr(outcomes(game, "draw"))) == (edition == "third")
