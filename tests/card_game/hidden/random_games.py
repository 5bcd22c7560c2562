"""Random games in which each seat's knowledge is checked against the truth.

`python tests/card_game/hidden/random_games.py FIRST_SEED SECONDS` fills that much CPU time.
"""

import json
import random
import sys
import time
from collections import Counter
from itertools import combinations, count

from innovation_nb import IllegalMove, Innovation
from innovation_nb.card_game.cards import deck
from innovation_nb.card_game.hidden.matching import matched
from innovation_nb.card_game.rules.editions import EXPANSIONS
from innovation_nb.card_game.rules.places import (
    DISPLAY,
    FORECAST,
    GONE,
    HAND,
    INFLUENCE,
    RELICS,
    ZONE,
)

MIXES = [mix for size in (1, 2, 3) for mix in combinations(EXPANSIONS, size)]
BOXES = [
    *[{"edition": edition} for edition in ("first", "third", "fourth")],
    *[{"edition": "third", "expansions": mix} for mix in MIXES],
    *[
        {"edition": "third", "expansions": mix, "relics": True}
        for mix in MIXES
        if "artifacts" in mix
    ],
]


def options_for(seed):
    box = BOXES[seed % len(BOXES)]
    dice = random.Random(seed)
    players = dice.choice([2, 2, 3, 4, 5 if box["edition"] == "fourth" else 2])
    return {**box, "teams": players == 4 and dice.random() < 0.3}, players


def fresh(seed):
    options, players = options_for(seed)
    return Innovation(players, seed, **options)


def crowded(seed):
    """A position in which late cards, splays and big hands are there from the start."""
    (options, size), dice = options_for(seed), random.Random(seed)
    sets = options.get("expansions", ())
    cards = list(deck(options["edition"], sets).values())
    dice.shuffle(cards)
    places = ["hand", "influence", *["forecast"] * ("echoes" in sets)]
    players = []
    for _ in range(size):
        zone = [cards.pop() for _ in range(9)]
        sizes = Counter(card.color for card in zone)
        splay = {c: dice.choice(["none", "left", "right", "up"]) for c in sizes if sizes[c] > 1}
        held = {place: [cards.pop().name for _ in range(4)] for place in places}
        players.append({"zone": [card.name for card in zone], "splay": splay, **held})
    return Innovation.from_position({"players": players}, seed=seed, **options)


def start(seed):
    return crowded(seed) if seed // len(BOXES) % 2 else fresh(seed)


def moments(game, seed, most):
    """Play at random, leaning to activations, and name a seat before each move and at the end."""
    dice = random.Random(seed)
    while len(game.history) < most:
        yield dice.randrange(len(game.names))
        if game.is_over:
            return
        activations = [move for move in game.moves() if move.kind in ("activate", "endorse")]
        game.play(dice.choice(activations if activations and dice.random() < 0.4 else game.moves()))


def assert_possible(knowledge, game):
    candidates = knowledge.candidates()
    for place, cards in game.state.places().items():
        names, options = [card.name for card in cards], candidates[place.name]
        if place.kind == GONE:
            options = options + candidates.get("unlisted", [])
        if place.kind == ZONE and len(options) < len(names):  # the seat cannot count the stack
            pool = {name for names in candidates["unlisted"] for name in names}
            gap = len(names) - len(options)
            assert any(
                all(
                    map(
                        list.__contains__,
                        options,
                        names[:above] + names[above + gap :],
                        strict=False,
                    )
                )
                and pool.issuperset(names[above : above + gap])
                for above in range(1, len(options) + 1)
            )
        elif place.is_ordered:
            assert len(options) == len(names)
            assert all(map(list.__contains__, options, names, strict=True))
        else:  # in any order
            assert len(options) == len(names) or place.kind == GONE
            matched([sum(1 << i for i, c in enumerate(options) if name in c) for name in names])


def refusal(game, text):
    try:
        return game.why_not(text)
    except IllegalMove as error:
        return str(error)


def assert_sample_looks_the_same(game, seat, seed):
    """A sample differs from the game in hidden cards alone, so any other difference is a leak."""
    knowledge = game.knowledge(seat)
    assert_possible(knowledge, game)
    sample = knowledge.sample(seed)
    assert_possible(knowledge, sample)
    seen, sampled = game.position(seat), sample.position(seat)
    assert seen.pop("under_way", {}).get("moves") == sampled.pop("under_way", {}).get("moves")
    assert sampled == seen
    assert str(sample.question) == str(game.question)
    if game.to_move == seat:
        assert sample.moves() == game.moves()
        card = random.Random(seed).choice(list(game.state.rules.cards))
        for verb in ("play", "activate", "recycle"):
            assert refusal(sample, f"{verb} {card}") == refusal(game, f"{verb} {card}")
    if game.mid_action:
        told = [[str(e.view(seat)) for e in each.history.current.log] for each in (sample, game)]
        assert told[0] == told[1]


class Witness:
    """Which cards each seat has had before its eyes, going by where the cards have really been."""

    def __init__(self, game):
        self.game = game
        self.names = set(game.state.rules.cards)
        self.seen = [set() for _ in game.names]
        self.looked_at = {}

    def check(self):
        """No event, move or position names any other card."""
        node, state = self.game.history.current, self.game.state
        for event in node.events:
            self._note(event)
        for place, cards in state.places().items():
            if not cards:
                continue
            sight = [*cards, place.kind == ZONE and state.players[place.seat].splay_of(place.color)]
            if self.looked_at.get(place) != sight:
                self.looked_at[place] = sight
                for seat, seen in enumerate(self.seen):
                    seen.update(card.name for card in self._visible(place, cards, seat))
        for seat, seen in enumerate(self.seen):
            told = [event.view(seat).item for event in node.events]
            told += [name for item in told if isinstance(item, tuple) for name in item]
            told += json.dumps(state.position(seat), ensure_ascii=False).split('"')
            if self.game.to_move == seat:
                told += [getattr(move.item, "name", None) for move in node.moves]
            assert self.names.intersection(told) <= seen

    def _visible(self, place, cards, seat):
        player = self.game.state.players[place.seat]
        if place.kind == ZONE and place.seat != seat and not player.game.rules.open_zones:
            splay = player.splay_of(place.color)
            echoes = [c for c in cards if "echo" in [c.icons[slot] for slot in c.bared(splay)]]
            return cards[:1] + echoes
        is_own = place.seat == seat and place.kind in (HAND, INFLUENCE, FORECAST)
        if is_own or place.kind in (ZONE, DISPLAY, RELICS):
            return cards
        return [card for card in cards if card.is_relic]

    def _note(self, event):
        names = event.item if event.kind == "show hand" else [event.item]
        for seat, seen in enumerate(self.seen):
            own = [f"{seat}.{kind}" for kind in ("hand", "influence", "forecast")]
            ends = event.source + " " + event.target
            if (
                event.kind in ("reveal", "show hand")
                or (event.kind == "look" and event.seat == seat)
                or any(place in ends for place in [*own, f"{seat}.zone", "display"])
                or "zone" in event.target
                or ("zone" in event.source and event.proof and event.proof.from_top)
            ):
                seen.update(names)


def check_game(seed, most=400, share=1.0):
    """Check all seats' knowledge at the end, and one seat's at this share of the moments."""
    game = start(seed)
    dice, witness = random.Random(-seed), Witness(game)
    for seat in moments(game, seed, most):
        witness.check()
        if dice.random() < share * (3 if game.mid_action else 1):
            assert_sample_looks_the_same(game, seat, seed)
    for seat in range(len(game.names)):
        assert_possible(game.knowledge(seat), game)
    return game


if __name__ == "__main__":
    for seed in count(int(sys.argv[1])):
        if time.process_time() > float(sys.argv[2]):
            break
        check_game(seed, most=5000, share=0.01)
    print(f"{seed - int(sys.argv[1])} games checked")
