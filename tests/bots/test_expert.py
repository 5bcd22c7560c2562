import pickle
import sys
from contextlib import suppress
from dataclasses import FrozenInstanceError
from random import Random

import pytest
from card_tables import seated

from innovation_nb import AgeOfInnovation, Innovation, hint
from innovation_nb.bots import BotError, Expert, Search, bot_name, choose_move, hints, make_bot
from innovation_nb.bots.card_planner import Planner
from innovation_nb.bots.evaluation.card_net import (
    LearnedEvaluation,
    experts_evaluation,
    shipped_head,
)
from innovation_nb.bots.evaluation.cards import CardEvaluation
from innovation_nb.bots.hints import worded_chance
from innovation_nb.core.dice import Dice

FIVE = [2, 3, 4, 5, 6]


def threatened(ada, actions_left):
    """Ben will recycle his 4 for 5 Influence and take his sixth Domination, unless he loses it."""
    ben = {"zone": ["Agriculture"], "hand": ["Anatomy"], "dominations": FIVE}
    return seated(ada, ben, actions_left=actions_left)


@pytest.mark.parametrize("seed", range(2))
def test_a_loss_in_the_next_turn_is_avoided(seed):
    game = threatened({"zone": ["Archery"], "hand": ["Flight"]}, 1)
    assert choose_move(Expert(1000), game, seed).text == "activate Archery"
    game = threatened({"zone": ["Writing"], "hand": ["Archery", "Flight"]}, 2)
    line = hint(game, 1000, seed).line
    assert [move.text for move in line] == ["play Archery", "activate Archery"]


def test_a_guess_is_not_rated_as_if_it_were_always_right():
    # Empiricism names two colors of five, and plays the card that it turns up if it has one.
    game, right = seated(["Empiricism"], ["Oars"], actions_left=1), 0
    for seed in range(40):
        state = game.knowledge(0).sample(seed).state
        planner = Planner(CardEvaluation(), Dice(seed), 2)
        right += (
            planner.make(state, game.read_move("activate Empiricism")).state.players[0].top_epoch
            == 9
        )
    assert 8 <= right <= 24


def lead(game):
    return LearnedEvaluation(game.ruleset, shipped_head()).estimate(game.state, 0)


def test_a_card_that_it_has_never_met_is_judged_by_its_epoch_and_icons():
    def with_card(epoch):
        card = Innovation.card("Writing").variant("Telegraph", epoch=epoch)
        position = {"players": [{"zone": ["Telegraph", "Oars"]}, {"zone": ["Sailing", "Tools"]}]}
        return lead(Innovation.from_position(position, house_rules=[card]))

    assert with_card(1) < with_card(3) < with_card(6)


@pytest.mark.parametrize(
    "options", [{"expansions": ["echoes"]}, {"edition": "fourth", "players": 5}]
)
def test_an_unfamiliar_game_is_judged_by_the_mean_of_both_evaluations(options):
    game = Innovation(seed=1, **options)
    for _ in range(20):
        game.play(choose_move("random", game))
    state = game.state
    both = [CardEvaluation(), LearnedEvaluation(state.rules, shipped_head())]
    by_hand, learned, blend = [
        each.lead(state, 0) / each.spread for each in [*both, experts_evaluation(state.rules)]
    ]
    assert by_hand != pytest.approx(learned, abs=0.01)
    assert blend == pytest.approx((by_hand + learned) / 2, abs=0.001)


def test_the_evaluation_reads_only_the_backs_of_a_rivals_cards():
    games = [
        seated(["Oars"], {"zone": ["Tools"], "hand": [held], "influence": [scored]})
        for held, scored in [("Sailing", "Calendar"), ("Masonry", "Mapmaking")]
    ]
    assert lead(games[0]) == lead(games[1])


VARIANTS = [
    {"edition": "fourth", "players": 5},
    {"expansions": ["cities", "echoes", "artifacts"], "relics": True},
    {"teams": True},
]


@pytest.mark.slow
@pytest.mark.parametrize("options", VARIANTS, ids=str)
def test_every_bot_plays_the_variants(options):
    game, bots = Innovation(seed=3, **options), ["expert(1)", "random", "search(1)", "random"]
    assert game.play_on(lambda game: choose_move(bots[game.to_move % 4], game))
    assert {winner % 2 for winner in game.winners} == {0}


@pytest.mark.parametrize(("sign", "move"), [(1, "draw"), (-1, "play Sailing")])
def test_the_search_takes_a_function_as_its_evaluation(sign, move):
    def hoarding(state, seat):
        return sign * len(state.players[seat].hand)

    bot = Search(200, evaluation=hoarding)
    assert choose_move(bot, seated({"hand": ["Sailing"]}, {}, actions_left=1)).text == move
    assert bot_name(bot) == "search(200, hoarding)"


@pytest.mark.parametrize("game_type", [Innovation, AgeOfInnovation])
@pytest.mark.parametrize("value", [None, "high", float("nan")])
def test_an_evaluation_must_give_a_number(game_type, value):
    with pytest.raises(BotError, match="finite number"):
        choose_move(Search(5, lambda state, seat: value), game_type(2, seed=1))


def test_a_budget_is_part_of_the_name():
    assert make_bot(" Expert( 70 )") == Expert(70) == pickle.loads(pickle.dumps(Expert(70)))
    assert make_bot(bot_name(Search(9))) == Search(9)
    with pytest.raises(ValueError, match="iterations must be"):
        make_bot("expert(0)")


def test_a_bot_cannot_change_what_other_games_share():
    def vandal(view, moves):
        changes = [(moves[0], "text"), (view.ruleset, "names"), (moves[0].item, "epoch")]
        for thing, attribute in [*changes, (view.question.rule, "text")]:
            with suppress(AttributeError):
                setattr(thing, attribute, 7 if attribute == "epoch" else "mine")
        return moves[0]

    def fresh():
        game = Innovation(2, seed=1)
        return repr(game), str(game.moves()), game.question.rule.text

    before = fresh()
    choose_move(vandal, Innovation(2, seed=1))
    assert fresh() == before
    with pytest.raises(FrozenInstanceError):
        make_bot("expert").iterations = 1


def test_an_interrupted_hint_keeps_its_last_whole_ranking(monkeypatch):
    game, rate = seated({"hand": ["Sailing"]}, {}, actions_left=1), hints.rate

    def interrupted(game, iterations, seed):
        if iterations > 100_000:
            raise KeyboardInterrupt
        return rate(game, 50, seed)

    monkeypatch.setattr(hints, "rate", interrupted)
    ranking = hint(game, 1_600_000)
    assert (ranking, ranking.note) == (
        rate(game, 50, 0),
        "Interrupted: this rests on 100,000 iterations.",
    )


def test_an_interrupt_at_any_point_changes_no_later_hint():
    game, random = Innovation(2, seed=4), Random(4)
    while len(game.history) < 30:
        game.play(random.choice(game.moves()))
    expected = hint(game.copy(), 1)
    for calls in [3**power for power in range(2, 9)]:
        shipped_head.cache_clear()
        fresh, left = game.copy(), iter(range(calls, -1, -1))

        def interrupt(frame, event, argument, left=left):
            if next(left, 1) == 0:
                raise KeyboardInterrupt

        with suppress(KeyboardInterrupt):
            try:
                sys.setprofile(interrupt)
                hint(fresh, 1)
            finally:
                sys.setprofile(None)
        assert hint(fresh, 1) == expected


@pytest.mark.parametrize(
    ("value", "words"), [(1, "100% (proved)"), (0.999, "99%+"), (0.5, "50%"), (0.001, "<1%")]
)
def test_only_a_proof_reads_100_percent(value, words):
    assert worded_chance(value) == words
