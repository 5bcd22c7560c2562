import json

import pytest
from plotly.graph_objects import Figure

from innovation_nb import AgeOfInnovation, Innovation, charts, frames, simulate
from innovation_nb.board_game.drawing import LANDSCAPE_COLORS
from innovation_nb.card_game.drawing import ICON_COLORS
from innovation_nb.card_game.rules.icons import ICONS
from innovation_nb.core.display.report import Report
from innovation_nb.core.display.svg import SEAT_COLORS

NAMES = ["<b>$Ada$ & %{x}", "2024"]
CHARTS = {
    Innovation: ["splay_icons", "deck_icons", "icon_race", "influence", "sharing"],
    AgeOfInnovation: [
        *["points", "score_sources", "resource_flow", "knowledge_tracks", "reach"],
        "reach_over_time",
    ],
}


@pytest.fixture(scope="module")
def played():
    return {kind: simulate(kind, 1, players=NAMES, seed=3).reopen(0) for kind in CHARTS}


@pytest.mark.parametrize(("kind", "name"), [(k, name) for k in CHARTS for name in CHARTS[k]])
def test_every_chart_is_a_labelled_figure_of_plain_data(played, kind, name):
    for game in (played[kind], kind(NAMES, seed=1)):
        chart = getattr(charts, name)(game)
        assert type(chart) is Figure
        assert chart.layout.title.text
        assert any(axis.title.text for axis in chart.select_xaxes())
        assert any(axis.title.text for axis in chart.select_yaxes())
        assert "sendChartToCloud" in chart.layout.modebar.remove
        text = json.dumps(chart.to_dict(), allow_nan=False)
        assert not any(part in text for part in ["bdata", "$", "<b>&#36;", "& "])


def heights(chart):
    return {
        label: {bars.name: bars.y[index] for bars in chart.data if bars.y[index]}
        for index, label in enumerate(chart.data[0].x)
    }


def test_each_splay_bares_its_slots():
    # Oars shows castle, crown, castle. Archery's slots are castle, lightbulb, blank, castle.
    chart = charts.splay_icons(["Oars", "archery"])
    assert heights(chart) == {
        "unsplayed": {"castle": 2, "crown": 1},
        "left": {"castle": 3, "crown": 1},
        "right": {"castle": 3, "crown": 1, "lightbulb": 1},
        "up": {"castle": 3, "crown": 1, "lightbulb": 1},
    }
    assert [bars.marker.color for bars in chart.data] == [ICON_COLORS[icon] for icon in ICONS]


def test_a_zone_as_it_lies_shows_the_games_icons(played):
    game = played[Innovation]
    shown = {icon: count for icon, count in game.icons(1).items() if count}
    assert heights(charts.splay_icons(game, 1))["as it lies"] == shown
    assert heights(charts.splay_icons(game, 1, seat=0))["as it lies"] == shown


def test_a_seat_is_not_shown_covered_icons():
    game = Innovation.from_position({"players": [{"zone": ["Oars", "Archery", "Writing"]}, {}]})
    assert heights(charts.splay_icons(game, 0, "red", seat=1))["up"] == {"castle": 2, "crown": 1}


def test_a_splay_is_worth_the_icons_in_the_slots_that_it_bares():
    first = [Innovation.card(name) for name in frames.cards().query("epoch == 1")["name"]]
    left, right, up = (bars.y[0] for bars in charts.splay_worth("castle").data)
    for height, slots in [(left, [3]), (right, [0, 1]), (up, [1, 2, 3])]:
        castles = sum(card.icons[slot] == "castle" for card in first for slot in slots)
        assert height == round(castles / 15, 2)


def test_the_deck_has_three_icons_a_card():
    assert sum(sum(bars.y) for bars in charts.deck_icons().data) == 3 * 105


def test_lines_follow_the_timeline_in_the_colours_of_the_table(played):
    cards, board = played[Innovation], played[AgeOfInnovation]
    line = charts.icon_race(cards).data[1]
    assert (list(line.y), line.line.color) == (
        frames.timeline(cards).query("seat == 1")["crown"].tolist(),
        SEAT_COLORS[1],
    )
    line = charts.points(board).data[1]
    landscape = board.position()["players"][1]["landscape"]
    assert (line.y[-1], line.line.color) == (board.result.points[1], LANDSCAPE_COLORS[landscape])


def test_influence_has_the_thresholds_and_a_star_for_dominating():
    ada = {"zone": ["Calendar"], "influence": ["Paper", "Optics", "Compass", "Mapmaking"]}
    game = Innovation.from_position({"players": [ada, {}]})
    game.play("dominate 2")
    chart = charts.influence(game)
    assert [line.y0 for line in chart.layout.shapes] == [5, 10, 15]
    assert (chart.data[-1].x, chart.data[-1].y) == ((1,), (11,))


def test_sharing_follows_the_icon_counts_and_the_teams():
    zones = [["Archery", "Writing"], ["Oars"], ["Sailing"], ["Agriculture"]]
    game = Innovation.from_position({"players": [{"zone": zone} for zone in zones]}, teams=True)
    archery, writing = map(list, charts.sharing(game, 0).data[0].text)
    assert archery == ["activates (2)", "is safe (2)", "no part (0)", "is hit (0)"]
    assert writing == ["activates (3)", *["no part (0)"] * 3]
    oars = charts.sharing(game, 1).data[0].text[0]
    assert list(oars) == ["shares (2)", "activates (2)", "is hit (0)", "no part (0)"]


def test_sharing_counts_an_echo():
    """Candles has a supremacy dogma and an echo. An echo is shared as a cooperative dogma is."""
    players = [{"zone": ["Candles"]}, {"zone": ["Writing"]}]
    game = Innovation.from_position({"players": players}, expansions=["echoes"])
    assert charts.sharing(game, 0).data[0].text[0][1] == "shares (2)"


def test_score_and_flow_bars_add_up(played):
    game = played[AgeOfInnovation]
    assert [sum(bars.x) for bars in charts.score_sources(game).data] == game.result.points
    gained, spent = charts.resource_flow(game, "2024").data[:2]
    assert sum(gained.y) + sum(spent.y) == game.position()["players"][1]["coins"]


def test_a_chart_of_the_other_game_says_so(played):
    with pytest.raises(ValueError, match="takes a game of Innovation, not one of Age"):
        charts.icon_race(played[AgeOfInnovation])


def test_a_report_keeps_text_as_text():
    report = Report("<i>", [{"who": NAMES[0], "mean_value": 1 / 3}] * 31, "$note$")
    assert "<b>" not in report._repr_html_()
    assert "mathjax_ignore" in report._repr_html_()
    assert repr(report).splitlines()[2].split()[-1] == "0.33"
    assert repr(report).endswith("1 more in .frame. $note$")
    assert len(report.frame) == 31


def test_names_stay_text_in_the_browser(lab):
    code = f"""
from innovation_nb import Innovation, charts, simulate
run = simulate(Innovation, 2, dict.fromkeys({NAMES}, "random"), players={NAMES})
display(run, charts.influence(run.reopen(0)))"""
    output = lab.run(code, ".legendtext")
    assert output.locator(".legendtext").first.text_content() == NAMES[0]
    assert NAMES[0] in output.locator("td").all_text_contents()
    assert not output.locator("mjx-container, [data-title*='Share']").count()


@pytest.mark.parametrize("seed", range(4))
def test_each_domination_has_a_star_on_its_players_line(seed):
    game = simulate(Innovation, 1, "greedy" if seed == 0 else "random", seed=seed).reopen(0)
    *lines, stars = charts.influence(game).data
    for line, player in zip(lines, game.position()["players"], strict=True):
        points = zip(stars.x, stars.y, stars.marker.color, strict=True)
        own = [(x, y) for x, y, color in points if color == line.line.color]
        assert len(own) == len(player["dominations"])
        assert set(own) <= set(zip(line.x, line.y, strict=True))
