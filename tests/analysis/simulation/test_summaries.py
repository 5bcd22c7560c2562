from collections import Counter, defaultdict

import numpy as np
import pandas as pd
import pytest
from scipy import stats

from innovation_nb import AgeOfInnovation, Card, Innovation, simulate
from innovation_nb.board_game.drawing import LANDSCAPE_COLORS

AWKWARD = "<b>$x$ & %{y}"


@pytest.fixture(scope="module")
def run():
    return simulate(Innovation, games=120, bots={"a": "random", AWKWARD: "random"}, seed=1)


def split_wins(games):
    return games["won"] / games.groupby("game")["won"].transform("sum")


def wilson(share, trials):
    """The share, and the two p for which (share - p)² = z² p (1 - p) / trials."""
    k = stats.norm.ppf(0.975) ** 2 / trials
    return [share, *sorted(np.roots([1 + k, -2 * share - k, share**2]))]


def test_a_tournament_gives_each_bots_share_of_the_wins(run):
    mine = run.games[run.games["bot"] == "a"]
    row = run.tournament().frame.set_index("bot").loc["a"]
    assert row[["win_rate", "low", "high"]].tolist() == pytest.approx(
        wilson(split_wins(run.games)[mine.index].mean(), 120)
    )
    assert row[["points_low", "points_high"]].tolist() == pytest.approx(
        stats.ttest_1samp(mine["points"], 0).confidence_interval()
    )


def test_head_to_head_counts_only_the_games_between_the_two():
    run = simulate(Innovation, 30, dict.fromkeys("abc", "random"), players=2)
    frame = run.head_to_head().frame.set_index(["bot", "against"])
    assert frame["games"].tolist() == [10] * 6
    assert frame["win_rate"]["a", "c"] + frame["win_rate"]["c", "a"] == pytest.approx(1)


def test_a_team_is_one_side_and_its_game_one_trial():
    run = simulate(Innovation, 40, dict.fromkeys("ab", "random"), teams=True)
    games = run.games
    assert games["team"].tolist() == [0, 1] * 80
    wins = split_wins(games)[games["bot"] == "a"].groupby(games["game"]).sum()
    trials = 40 * wins.mean() * (1 - wins.mean()) / wins.var(ddof=0)  # 40, but for ties
    row = run.tournament().frame.set_index("bot").loc["a"]
    assert row[["win_rate", "low", "high"]].tolist() == pytest.approx(wilson(wins.mean(), trials))


def test_a_shared_win_is_split():
    def drawer(view, moves):
        return moves[0]

    # Players who only draw end level, on no Influence and no Dominations.
    run = simulate(Innovation, games=3, bots=drawer, players=4)
    assert run.games["won"].all()
    assert set(run.games["win_share"]) == {0.25}
    assert run.first_player().frame["win_rate"].tolist() == [0.25] * 4


def test_the_first_player_is_the_one_whose_opening_card_comes_first(run):
    starters = run.games.sort_values("opening").drop_duplicates("game")
    row = run.first_player().frame.iloc[0]
    assert row[["win_rate", "low", "high"]].tolist() == pytest.approx(
        wilson(split_wins(run.games)[starters.index].mean(), 120)
    )


def test_win_rates_by_card_agree_with_the_games_events():
    run = simulate(Innovation, games=12, bots=dict.fromkeys("ab", "random"))
    uses, wins = Counter(), Counter()
    for row in run.games[run.games["bot"] == "b"].itertuples():
        events = run.reopen(row).history.events()
        cards = {e.item for e in events if e.kind == "activate" and e.seat == row.seat}
        uses.update(cards)
        wins.update(dict.fromkeys(cards, split_wins(run.games)[row.Index]))
    frame = run.by_card(bot="b").frame.set_index("card")
    assert frame["games"].to_dict() == uses
    assert frame["win_rate"].to_dict() == pytest.approx({c: wins[c] / uses[c] for c in uses})


def test_openings_endings_and_lengths_agree_with_the_frame(run):
    games = run.games.drop_duplicates("game")
    by_opening = run.by_opening().frame.set_index("opening")["win_rate"].to_dict()
    expected = split_wins(run.games).groupby(run.games["opening"]).mean()
    assert by_opening == pytest.approx(expected.to_dict())
    endings = run.endings().frame.set_index("ending")["games"].to_dict()
    assert endings == games["ending"].value_counts().to_dict()
    turns = run.lengths().frame.iloc[0]
    assert [turns["low"], turns["high"]] == pytest.approx(
        stats.ttest_1samp(games["turns"], 0).confidence_interval()
    )
    assert sum(sum(bars.y) for bars in run.lengths().chart().data) == 120


def test_an_effect_is_a_paired_comparison(run):
    effect = run.effect_of(switches="influence_only")
    before, after = (each.games.drop_duplicates("game") for each in (run, effect.changed))
    assert before["seed"].tolist() == after["seed"].tolist()
    assert list(effect.changed.reopen(0).ruleset.switches) == ["influence_only"]
    turns = effect.frame.set_index("measure").loc["turns"]
    assert [turns["low"], turns["high"]] == pytest.approx(
        stats.ttest_rel(after["turns"], before["turns"]).confidence_interval()
    )


def test_a_switch_that_cannot_matter_has_no_effect(run):
    effect = run.effect_of(edition="first")
    assert (effect.frame["change"] == 0).all()
    assert "0 had other winners" in repr(effect)


def test_a_house_rule_that_wins_at_once_shortens_the_game(run):
    shortcut = Card("Oars", 1, "red", "castle crown - castle")
    shortcut.cooperative("You win.")(lambda you: you.win())
    effect = run.effect_of(house_rules=[shortcut])
    frame = effect.frame.set_index("measure")
    assert frame["high"]["turns"] < 0 < frame["low"]["ending: dogma"]
    assert effect.title == "The effect of house_rules=[Oars]"


def test_changing_the_frame_changes_no_summary():
    run = simulate(Innovation, games=5)
    before = run.first_player().frame
    run.games.loc[:, "win_share"] = 0.0
    del run.games["order"]
    pd.testing.assert_frame_equal(run.first_player().frame, before)


@pytest.mark.parametrize(
    "name",
    ["tournament", "head_to_head", "first_player", "lengths", "endings", "by_opening", "by_card"],
)
@pytest.mark.parametrize("games", [1, 8])
def test_every_summary_has_a_table_and_a_labelled_chart(name, games):
    summary = getattr(simulate(Innovation, games, {"a": "random", AWKWARD: "random"}), name)()
    chart = summary.chart()
    assert all([chart.layout.title.text, chart.layout.xaxis.title.text, chart.data])
    assert "nan" not in repr(summary).split()
    assert "<b>" not in summary._repr_html_() + str(chart.to_dict())
    assert "$" not in str(chart.to_dict())


@pytest.mark.parametrize(
    ("ask", "message"),
    [
        (lambda run: run.by_community(), "not for games of Innovation"),
        (lambda run: run.by_tile(), "not for games of Innovation"),
        (lambda run: run.by_opening(bot="search"), "not a bot of this simulation"),
        (lambda run: run.effect_of(), "Say what to change"),
        (lambda run: run.effect_of(players=3), "cannot be paired"),
    ],
)
def test_a_question_that_does_not_fit_says_why(run, ask, message):
    with pytest.raises(ValueError, match=message):
        ask(run)


def by_chance(view, moves):
    return view.random.choice(moves)


@pytest.mark.parametrize(
    ("draft", "bot"), [(False, "random"), (True, "random"), (False, by_chance)]
)
def test_board_games_are_summarised_as_they_were_played(draft, bot):
    run = simulate(AgeOfInnovation, games=5, bots=bot, players=3, seed=2, draft=draft)
    takers = defaultdict(set)
    for row in run.games.itertuples():
        game = run.reopen(row)
        player = game.position()["players"][row.seat]
        assert (row.community, row.landscape) == (player["community"], player["landscape"])
        assert (row.points, row.won) == (player["points"], row.seat in game.winners)
        assert game.view(at=0).position["turn_order"][row.order] == row.seat
        mine = [e for e in game.history.events() if e.seat == row.seat]
        taken = [e.item for e in mine if e.kind in ("take", "use")]
        left_out = {row.community, row.landscape, player["drafted_palace"]}
        for key in {*taken} - left_out:
            takers[key].add(row.game)
    assert run.by_tile().frame.query("games > 0").set_index("tile")["games"].to_dict() == {
        key: len(games) for key, games in takers.items()
    }
    assert set(run.by_tile("Round Bonus").frame["kind"]) == {"round bonus"}
    assert run.by_community().frame["games"].sum() == run.by_landscape().frame["games"].sum() == 15
    assert run.by_landscape().chart().data[0].marker.color[0] in LANDSCAPE_COLORS.values()


def test_a_house_rule_tile_has_a_paired_effect():
    run = simulate(AgeOfInnovation, games=6, players=2)
    tile = AgeOfInnovation.tile("power_coins")
    same = run.effect_of(house_rules=[tile.variant(tile.text)])
    assert (same.frame["change"] == 0).all()
    assert same.chart().layout.title.text.startswith("The effect of house_rules")


def test_a_long_chart_keeps_the_surest_rows_rather_than_the_rarest(run):
    summary = run.by_card()
    frame, shown = summary.frame.set_index("card"), summary.chart(most=2).data[0].y
    assert set(shown) == {frame["low"].idxmax(), frame["high"].idxmin()}
    assert len(summary.chart(most=105).data[0].y) == len(frame)


def test_every_table_and_chart_says_whose_play_it_rests_on(run):
    mixed = simulate(Innovation, 2, {"mine": by_chance, "random": "random"})
    for summary in ["first_player", "lengths", "endings", "by_card", "by_opening"]:
        for each, words in [(run, "random play"), (mixed, "by mine (by_chance) and random")]:
            report = getattr(each, summary)()
            assert words in report.note
            assert words in report.chart().layout.title.subtitle.text.replace("<br>", " ")


def test_rare_rows_do_not_lead_a_table(run):
    frame = run.by_card().frame
    assert ((frame["games"] < 3) & (frame["win_rate"] == 1)).any()
    assert frame["games"].head(30).min() >= 10
    assert frame.query("games >= 10")["low"].round(9).is_monotonic_decreasing


def alphabetical(view, moves):
    """Picks by the alphabet, and passes as soon as it can."""
    if view.turn == 0:
        return min(moves, key=str)
    return "pass" if "pass" in map(str, moves) else moves[0]


def test_what_the_bots_never_pick_keeps_its_row_and_gets_a_pick_rate():
    run = simulate(AgeOfInnovation, 6, alphabetical, players=2)
    deals = [AgeOfInnovation(2, seed).position() for seed in run.games["seed"][::2]]
    offered = Counter(each["community"] for deal in deals for each in deal["sets"])
    picked = Counter(run.games["community"])
    summary = run.by_community()
    frame = summary.frame.set_index("community")
    assert frame["offered"].to_dict() == offered
    assert frame["pick_rate"].to_dict() == {key: picked[key] / offered[key] for key in offered}
    assert frame["games"].iloc[-1] == 0
    assert "assign='random'" in repr(summary)
    assert "nan" not in repr(summary)
    assert "never picked" in summary.chart().data[0].y[-1]


def test_opening_cards_can_be_drawn_by_lot():
    def share_of_first_cards(**options):
        run = simulate(Innovation, 20, alphabetical, jobs=1, **options)
        return np.mean(
            [
                row.opening == min(Innovation(2, row.seed).position()["players"][row.seat]["hand"])
                for row in run.games.itertuples()
            ]
        )

    assert share_of_first_cards() == 1
    assert 0.3 < share_of_first_cards(assign="random") < 0.7


@pytest.mark.parametrize("draft", [False, True])
def test_sets_drawn_by_lot_do_not_depend_on_the_bot(draft):
    one, other = (
        simulate(AgeOfInnovation, 2, bot, players=2, assign="random", draft=draft)
        for bot in (alphabetical, by_chance)
    )
    picks = ["community", "landscape"]
    pd.testing.assert_frame_equal(one.games[picks], other.games[picks])
    assert "drawn by lot" in repr(one)


def test_results_are_grouped_by_any_columns():
    run = simulate(AgeOfInnovation, 12, players=2)
    run.games["long"] = run.games["turns"] > run.games["turns"].median()
    run.games = run.games.sort_values("points")
    for columns in (["community", "landscape"], ["long", "order"], ["seat"]):
        frame = run.by(*columns).frame.set_index(columns)
        expected = run.games.groupby(columns)[["win_share", "points"]].mean()
        assert frame["win_rate"].to_dict() == pytest.approx(expected["win_share"].to_dict())
        assert frame["points"].to_dict() == pytest.approx(expected["points"].to_dict())
    with pytest.raises(ValueError, match="Did you mean 'community'"):
        run.by("comunity")


def test_a_board_switch_has_a_paired_effect():
    run = simulate(AgeOfInnovation, games=4, players=3, draft=True)
    effect = run.effect_of(switches="back_and_forth_draft")
    assert list(effect.changed.reopen(0).ruleset.switches) == ["back_and_forth_draft"]
    assert effect.frame["change"].any()
    with pytest.raises(ValueError, match="Did you mean 'switches'"):
        run.effect_of(switch="back_and_forth_draft")
