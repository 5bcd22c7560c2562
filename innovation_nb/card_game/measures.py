"""Innovation as frames and simulations count it."""

from collections.abc import Iterator
from typing import Any

from innovation_nb.card_game.rules.state import CardState
from innovation_nb.core.game import Game
from innovation_nb.core.measures import Encoding, Measures, SeatNotes, Trail
from innovation_nb.core.node import Node


def card_state(node: Node) -> CardState:
    state = node.state
    assert isinstance(state, CardState)
    return state


class CardMeasures(Measures):
    columns = ("order", "opening", "dominations", "epoch")
    picked = ("opening",)
    component = "card"

    def sides(self, game: Game) -> int:
        return 2 if card_state(game.history.root).rules.teams else len(game.names)

    def is_picking(self, game: Game) -> bool:
        return game.state.turn == 0

    def notes(self, start: CardState, end: CardState, trail: Trail) -> list[SeatNotes]:
        seats = len(end.players)
        due = seats - len(start.openings) if start.turn == 0 else 0
        openings = dict(enumerate(start.openings)) | {seat: move.item for seat, move in trail[:due]}
        first = trail[due][0] if len(trail) > due else end.to_move
        activated: list[dict[str, None]] = [{} for _ in range(seats)]
        for seat, move in trail:
            if move.kind in ("activate", "endorse"):
                activated[seat][move.item.name] = None
        notes = []
        for seat, player in enumerate(end.players):
            opening = openings[seat].name if seat in openings else None
            dealt = start.players[seat].hand if seat >= seats - due else []
            dominations = len(player.dominations) + end.banners(player)
            facts = (seat - first) % seats, opening, dominations, player.epoch()
            notes.append(SeatNotes(facts, tuple(activated[seat]), tuple(c.name for c in dealt)))
        return notes

    def named(self, game: Game, column: str, key: str) -> tuple[str, str]:
        from innovation_nb.card_game.drawing import CARD_COLORS

        return key, CARD_COLORS[card_state(game.history.root).rules.cards[key].color]

    def encoding(self, game: Game) -> Encoding:
        from innovation_nb.card_game.encoding import CardEncoding

        return CardEncoding(card_state(game.history.root).rules)

    def holdings(self, game: Game, node: Node, viewer: int | None) -> Iterator[dict[str, Any]]:
        # Counts are public, so the state may give them. Names come from the view alone.
        state, seen_players = card_state(node), game.view(viewer, node).position["players"]
        rules = state.rules
        for player, seen in zip(state.players, seen_players, strict=True):
            hand = (card if card in rules.cards else _hidden(card) for card in seen["hand"])
            row = {
                **player.counts(),
                "influence": player.points,
                "dominations": len(player.dominations) + state.banners(player),
                "epoch": player.epoch(),
                "hand": len(player.hand),
                "hand_cards": ", ".join(sorted(hand)),
                "active_cards": ", ".join(stack[0] for stack in seen["zone"].values()),
            }
            if rules.expansions:
                row |= {"bonus": player.bonus, "forecast": len(player.forecast)}
            yield row


def _hidden(back: int | str) -> str:
    """As "epoch 3", or "echoes epoch 3"."""
    card_set, _, epoch = str(back).rpartition(".")
    return f"{card_set} epoch {epoch}".lstrip()
