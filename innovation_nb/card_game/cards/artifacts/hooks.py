"""What Artifacts adds to the rules: digging, the display, relics and borrowing."""

from typing import Final

from innovation_nb.card_game.rules.activation import (
    MOST_NESTED,
    carry_out,
    demand,
    resolve_dogmas,
    take_free_draw,
)
from innovation_nb.card_game.rules.card import Card
from innovation_nb.card_game.rules.choices import Player
from innovation_nb.card_game.rules.domains import Domain
from innovation_nb.card_game.rules.moves import PASS, move
from innovation_nb.card_game.rules.picking import in_order
from innovation_nb.card_game.rules.places import DISPLAY, DOMINATIONS, GONE, HAND, back_of
from innovation_nb.card_game.rules.sets import NO_MOVES, NOT_MINE, Hooks
from innovation_nb.card_game.rules.state import CardState
from innovation_nb.card_game.words.rulebook import SECOND_CARD
from innovation_nb.core.moves import Move, Question
from innovation_nb.core.rules import Rule

DIG: Final = Rule(
    "Dig",
    "If your display is empty, and your Play action covers a card of the same or a higher epoch, "
    "or one with its picture in the same slot, put an Artifact of the covered card's epoch on "
    "display. An empty base pile sends you up to the next epoch.",
)
ON_DISPLAY: Final = Rule(
    "Display",
    "At the start of your turn, activate and recycle your Artifact on display, or just recycle it, "
    "or keep it. That uses no action, and its own featured icons count for you. A Play action can "
    "play it like a hand card.",
)
COMPEL: Final = Rule(
    "Compel",
    "A compel dogma is a supremacy dogma with the test reversed: its targets are the opponents "
    "with at least as many of the featured icon as the activator.",
)
BORROW: Final = Rule(
    "Borrow",
    "Carry out the card's echo and all its dogmas as if they were on this card. Nobody "
    "shares, and targets are found by the icon counts from the start of the activation.",
)
RELIC: Final = Rule(
    "Relic",
    "After digging, you may seize the relic of the Artifact's epoch from the pool or from anyone's "
    "Dominations. It joins your Dominations, or your hand if its set is in use. A recycled relic "
    "goes back to the pool.",
)
RULES: Final = [DIG, ON_DISPLAY, COMPEL, BORROW, RELIC, SECOND_CARD]
DOMAINS: Final[list[Domain]] = []


def is_choice_due(player: Player) -> bool:
    """Must the player first decide about the Artifact on display?"""
    game = player.game
    return len(player.display) > 0 and game.actions_left == 2 and "display" not in game.used


def holder_of(game: CardState, card: Card) -> Player | None:
    for player in game.players:
        if player.place_of(card) != GONE:
            return player
    return None


class ArtifactHooks(Hooks):
    def rank(self) -> int:
        return 1

    def deal(self, game: CardState) -> None:
        if game.rules.relics:
            game.relics = in_order([card for card in game.rules.cards.values() if card.is_relic])

    def more_actions(self, player: Player) -> list[Move]:
        return [player.display[0].play_move] if player.display else NO_MOVES

    def only_actions(self, player: Player) -> list[Move]:
        if player.display and is_choice_due(player):
            card = player.display[0]
            recycle, keep = card.moves["recycle"], card.moves["keep"]
            return [card.activate_move, recycle, keep] if card.featured_icon else [recycle, keep]
        if player.top_epoch > player.game.rules.last_epoch:  # as only the card with no icons is
            idle = [card.activate_move for card in player.active_cards() if not card.featured_icon]
            return [each for each in player.game.usual_actions(player) if each not in idle]
        return NO_MOVES

    def refusal(self, player: Player, verb: str, card: Card) -> str:
        if verb == "play":
            return "the Play action takes a card from one's own hand or display."
        if not card.featured_icon:
            return "it has no icons and no dogmas."
        if card in player.display:
            return "on display it can be activated only at the start of a turn. It can be played."
        return ""

    def question(self, player: Player) -> Question | None:
        if not is_choice_due(player):
            return None
        game, seat = player.game, player.seat
        prompt = f"Activate, recycle or keep {player.display[0].name}, which is on display."
        return Question(seat, game.rules.names[seat], prompt, ON_DISPLAY, game.actions(), "display")

    def perform(self, player: Player, move: Move) -> int:
        if not player.display or not is_choice_due(player):
            return NOT_MINE
        game, card = player.game, player.display[0]
        if move.kind == "keep":
            game.used = (*game.used, "display")
            game.enter("keep", player.seat, card.name, ON_DISPLAY)
            return 0
        is_shared = move.kind == "activate" and resolve_dogmas(
            player, card, False, card.count(card.featured_icon)
        )
        if holder := holder_of(game, card):
            player.recycle(card, holder, ON_DISPLAY)
        if is_shared:
            take_free_draw(player)
        return 0

    def after_play_action(self, player: Player, card: Card, covered: Card | None) -> None:
        if covered is None or player.display:
            return
        if card.epoch > covered.epoch and card.picture_slot != covered.picture_slot:
            return
        game = player.game
        pile = game.piles[game.pile_to_draw(player.seat, covered.epoch, "artifacts")]
        if pile and pile[0].set == "artifacts":
            player.take_from_table("dig", pile[0], DISPLAY, DIG)
            if game.rules.relics:
                _offer_relic(player, pile[0].epoch)


def _offer_relic(player: Player, epoch: int) -> None:
    game = player.game
    held = [card for each in game.players for card in each.dominated_cards() if card.is_relic]
    for relic in game.relics + held:
        if relic.epoch != epoch:
            continue
        holder, part = holder_of(game, relic), f"card:{relic.name}"
        moves = [] if holder is player else [move("seize to dominations", DOMINATIONS, part)]
        if back_of(relic.set, epoch) in game.rules.backs:
            moves.append(move("seize to hand", HAND, part))
        game.enter("relic", player.seat, relic.name, RELIC)
        prompt = f"Seize {relic.name}, or pass."
        answer = game.ask(player.seat, [*moves, PASS], prompt, False, "option")
        if answer is not PASS and holder is None:
            player.take_from_table("seize", relic, answer.number)
        elif answer is not PASS and holder is not None:
            holder.give(relic, player, "hand" if answer.number == HAND else "dominations")
        game.leave()


def borrow(player: Player, card: Card, borrower: str) -> None:
    """Carry out all of a card as if it were on the card of that name."""
    game = player.game
    if game.solo_depth >= MOST_NESTED:
        return
    outer = game.supremacy_worked, game.borrower, game.notes
    game.supremacy_worked, game.borrower, game.notes = False, game.borrower or borrower, None
    game.solo_depth += 1
    game.enter("borrow", player.seat, card.name, BORROW)
    if card.echo is not None:
        carry_out(card.echo, player, player)
    for dogma in card.dogmas[game.rules.edition]:
        if dogma.has_targets:
            own = game.counts[player.seat]
            level = [1 << seat for seat, count in enumerate(game.counts) if count >= own]
            demand(dogma, player, sum(level))
        else:
            carry_out(dogma, player, player)
    game.leave()
    game.solo_depth -= 1
    game.supremacy_worked, game.borrower, game.notes = outer


HOOKS: Final = ArtifactHooks()
