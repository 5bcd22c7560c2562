"""Games and shorthands for the tests of the table."""

import json
from random import Random

from innovation_nb import Innovation


def played(game, moves, seed=1):
    random = Random(seed)
    for _ in range(moves):
        if not game.is_over:
            game.play(random.choice(game.moves()))
    return game


def farmers(**options):
    """Ben shows as many leaves as Ada, so he shares her Agriculture."""
    ada = {"name": "Ada", "zone": ["Agriculture"], "hand": ["Sailing", "Tools"]}
    ben = {"name": "Ben", "zone": ["Pottery"], "hand": ["Oars", "Writing"]}
    position = {"players": [ada, ben], "next": ["Calendar", "Currency", "Archery"]}
    return Innovation.from_position(position, **options)


def do(table, what, **arguments):
    """Send what the browser would send."""
    if what in ("play", "why_not", "uncover"):
        arguments.setdefault("stamp", table.frame["stamp"])
    table.receive({"do": what, **arguments})


def sent(table):
    """All that a browser gets from a table, apart from its fixed code."""
    state = {key: value for key, value in table.get_state().items() if key[0] != "_"}
    picture = table.picture()
    return json.dumps([state, picture.svg, picture.alt, picture.text], ensure_ascii=False)
