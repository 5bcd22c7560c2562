"""Small Age of Innovation positions on the large map, and ways to read what happened in them."""

import random
from collections import Counter

from innovation_nb import AgeOfInnovation

# Examples only: the rewards printed on the Futurists' tiles are not known to this project.
EXAMPLE_FUTURISTS = {
    "income": [{"coins": 5}, {"tools": 2}, {"books": 1, "shovels": 1}],
    "profit_30": [{"scholars": 1}, {"power": 3}],
    "profit_40": [{"coins": 4}, {"steps": 1, "shovels": 1}],
}
ROUND_TILES = [
    *["round_invention_law", "round_school_banking", "round_guild_medicine"],
    *["round_track_engineering", "round_workshop_law", "round_palace_university_banking"],
]
NO_LEVELS = {"banking": 0, "law": 0, "engineering": 0, "medicine": 0}
RICH = {"coins": 50, "tools": 20}
# These have power value 6, so that upgrading D3 founds a city.
ALMOST_A_CITY = {"D1": "guild", "D2": "guild", "D3": "workshop", "E2": "workshop"}
_SEATS = [
    ("Ada", "inventors", "wasteland", "bonus_six_coins", "D3"),
    ("Ben", "monks", "mountain", "bonus_power_coins", "I10"),
    ("Cy", "river_guardians", "swamp", "bonus_pass_bridges", "B13"),
    ("Dee", "libellas", "lake", "bonus_step_action", "A9"),
    ("Eve", "mechas", "plains", "bonus_shovel_action", "I13"),
]


def position(ada=None, ben=None, cy=None, players=3, **common):
    """Ada moves, with a workshop on D3. The others are far away, and nobody has steps or books."""
    seats = [
        {
            **{"name": name, "community": community, "landscape": landscape},
            **{"round_bonus": bonus, "buildings": {field: "workshop"}},
            **{"knowledge": NO_LEVELS, "books": NO_LEVELS},
            **{"tools": 3, "scholars": 0, "power": [5, 7, 0]},
        }
        for name, community, landscape, bonus, field in _SEATS[:players]
    ]
    for seat, changes in zip(seats, [ada, ben, cy], strict=False):
        for key, value in (changes or {}).items():
            seat[key] = NO_LEVELS | value if key in ("knowledge", "books") else value
    for seat in seats[1:]:
        for key, spare in [("community", "blessed"), ("round_bonus", "bonus_scholar_points")]:
            if seat[key] == seats[0][key]:
                seat[key] = spare
        if seat["landscape"] == seats[0]["landscape"]:
            seat["landscape"] = "wasteland"
    tiles = {"round_tiles": ROUND_TILES, "final_tile": "final_school"}
    return {"map": "large", **tiles, "players": seats, **common}


def table(ada=None, ben=None, cy=None, players=3, house_rules=(), **common):
    return AgeOfInnovation.from_position(
        position(ada, ben, cy, players, **common), house_rules=house_rules
    )


def play(game, *moves):
    return [event for move in moves for event in game.play(move)]


def texts(game, start=""):
    return [move.text for move in game.moves() if move.text.startswith(start)]


def me(game, seat=0):
    return game.position()["players"][seat]


def got(events, source=None, seat=0):
    """What a seat gained less what it lost, from the source with this key or name."""
    total = Counter()
    for event in events:
        names = (None, event.rule.name, getattr(event.rule, "key", None))
        if event.kind in ("gain", "lose") and event.seat == seat and source in names:
            total[f"{event.target} {event.item}".strip()] += event.amount
    return {item: amount for item, amount in total.items() if amount}


def rulings(events):
    return {event.ruling.name.split()[0] for event in events if event.ruling}


def settle(game):
    """Answer the open questions, skipping where possible and otherwise with the first answer."""
    events = []
    while game.mid_action:
        events += game.play(next((m for m in game.moves() if m.kind == "skip"), game.moves()[0]))
    return events


def end_turn(game):
    events = settle(game)
    if "end turn" in texts(game):
        events += game.play("end turn")
    return events + settle(game)


def finish_round(game):
    """Everyone passes, and takes a round bonus that is as plain as possible."""
    events, start = [], game.round
    while game.round == start and not game.is_over:
        events += game.play("end turn" if "end turn" in texts(game) else "pass")
        events += settle(game)
    return events


def alone(ada=None, **common):
    """The others have passed, so Ada takes turn after turn."""
    return table(ada, {"passed": True} | common.pop("ben", {}), {"passed": True}, **common)


def learn(key, ada=None, **common):
    """Ada builds a school on D3 and takes a competency from the top of the Banking column."""
    ada = {**RICH, "buildings": {"D3": "guild"}, **(ada or {})}
    game = alone(ada, competencies={"banking": [key]}, **common)
    return game, play(game, "upgrade D3 to school", f"take {key}")


def invent(key, ada=None, **common):
    game = alone({**RICH, "books": {"banking": 5}, **(ada or {})}, inventions=[key], **common)
    return game, play(game, f"invent {key}")


def crown(key, ada=None, **common):
    """Ada builds the palace on D3 and takes this tile."""
    ada = {**RICH, "buildings": {"D3": "guild"}, **(ada or {})}
    game = alone(ada, palaces=[key], **common)
    return game, play(game, "upgrade D3 to palace")


def eager_move(game, chance):
    """A random move, but seldom one that wastes resources or passes, so that games get far."""
    moves = game.moves()
    weights = {"convert": 0.03, "pass": 0.03, "transform": 0.1, "send": 0.3, "skip": 0.2}
    weights |= {"upgrade": 3, "invent": 8, "river city": 8, "special action": 2}
    return chance.choices(moves, [weights.get(move.kind, 1) for move in moves])[0]


def random_set_up(seed, switches=()):
    chance = random.Random(seed)
    players, expansion = 2 + seed % 4, chance.random() < 0.8
    return AgeOfInnovation(
        players,
        seed,
        future_and_past=expansion,
        map=chance.choice(["small", "large"]) if players == 3 else None,
        draft=chance.random() < 0.3,
        futurists=EXAMPLE_FUTURISTS if expansion else None,
        switches=switches,
    )
