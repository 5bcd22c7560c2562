"""Resolving a card's dogmas: who is a target, who shares, and the free Draw."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from innovation_nb.card_game.rules.card import Card, Dogma
from innovation_nb.card_game.rules.cut_short import CutShort
from innovation_nb.card_game.rules.icons import ICON_MASK
from innovation_nb.card_game.words import rulebook
from innovation_nb.core.events import EVERYONE

if TYPE_CHECKING:
    from innovation_nb.card_game.rules.choices import Player

# Cards can resolve each other in a circle with no way out. Our ruling breaks it off at this depth.
MOST_NESTED: Final = 40
_ROLE_RULES: Final = {
    "sharer": rulebook.SHARING,
    "target": rulebook.SUPREMACY,
    "bystander": rulebook.TEAMS,
}


def role_of(other: Player, activator: Player, theirs: int, needed: int) -> str:
    """ "sharer", "target", or "bystander" for a partner with fewer of the featured icon."""
    if theirs >= needed:
        return "sharer"
    return "target" if other.game.rules.are_opponents(other.seat, activator.seat) else "bystander"


def activate(activator: Player, card: Card, twice: bool = False) -> None:
    if resolve_dogmas(activator, card, twice, 0):
        take_free_draw(activator)


def resolve_dogmas(activator: Player, card: Card, twice: bool, extra_icons: int) -> bool:
    """Returns whether the free Draw is earned. The activation is still the cause afterwards."""
    game, shift = activator.game, card.featured_shift
    rules, seat = game.rules, activator.seat
    game.supremacy_worked, game.memo, game.solo_depth = False, None, 0
    needed = (activator.icons >> shift & ICON_MASK) + extra_icons
    if game.events is not None:
        game.cause = game.log(
            "activate", seat, card.name, needed, "", "", EVERYONE, rulebook.ACTIVATE
        )
    sharers: list[Player] = []
    targets: list[Player] = []
    for other in activator.others():
        theirs = other.icons >> shift & ICON_MASK
        role = role_of(other, activator, theirs, needed)
        if role == "sharer":
            sharers.append(other)
        elif role == "target":
            targets.append(other)
        if game.events is not None:
            rule = _ROLE_RULES[role]
            game.log(role, other.seat, card.featured_icon, theirs, "", "", EVERYONE, rule)
    dogmas = card.dogmas[rules.edition]
    if not rules.is_plain:
        game.counts = [player.icons >> shift & ICON_MASK for player in game.players]
        game.counts[seat] = needed
        for hooks in rules.hooks:
            dogmas = hooks.dogmas(activator, card, dogmas)
    try:
        return _in_turn(dogmas, activator, sharers, targets, twice)
    except CutShort:
        while game.cause is not None and game.cause.kind != "activate":
            game.leave()
        return False


def _in_turn(
    dogmas: tuple[Dogma, ...],
    activator: Player,
    sharers: list[Player],
    targets: list[Player],
    twice: bool,
) -> bool:
    game = activator.game
    rules, willing = game.rules, sharers
    shared, may_decline = False, rules.optional_sharing
    for dogma in dogmas:
        if dogma.has_targets:
            hit = targets if dogma.is_supremacy else opposing(activator, sharers)
            demand(dogma, hit + hit if twice else hit, activator)
            continue
        if may_decline:
            willing, may_decline = [each for each in sharers if _joins(each)], False
        for sharer in willing:
            before = game.changes
            if rules.is_plain or _takes_part(sharer, activator, dogma):
                carry_out(dogma, sharer, activator)
            if game.changes != before and rules.are_opponents(sharer.seat, activator.seat):
                shared = True
        carry_out(dogma, activator, activator)
        if twice:
            carry_out(dogma, activator, activator)
    return shared


def opposing(activator: Player, players: list[Player]) -> list[Player]:
    rules = activator.game.rules
    return [player for player in players if rules.are_opponents(player.seat, activator.seat)]


def demand(dogma: Dogma, targets: list[Player], activator: Player) -> None:
    game = activator.game
    for target in targets:
        if game.rules.is_plain or _takes_part(target, activator, dogma):
            before = game.changes
            carry_out(dogma, target, activator)
            if game.changes != before:
                game.supremacy_worked = True


def _takes_part(player: Player, activator: Player, dogma: Dogma) -> bool:
    for hooks in player.game.rules.hooks:  # noqa: SIM110
        if not hooks.takes_part(player, activator, dogma):
            return False
    return True


def _joins(sharer: Player) -> bool:
    joins = sharer.agrees("Do you want to share the cooperative dogmas?")
    if not joins and sharer.game.events is not None:
        sharer.game.log("decline", sharer.seat, rule=rulebook.OPTIONAL_SHARING)
    return joins


def carry_out(dogma: Dogma, player: Player, activator: Player) -> None:
    """One player's go at one dogma."""
    game, seat = player.game, player.seat
    if game.out and player.is_out:
        return
    before, actor, game.actor = game.changes, game.actor, seat
    if game.events is not None:
        kind = "obey" if dogma.has_targets else "dogma" if player is activator else "share"
        game.cause = game.log(kind, seat, dogma.name, 0, "", "", EVERYONE, dogma)
    effect = dogma.effect
    if dogma.has_targets:
        effect(player, activator)
    else:
        effect(player)
    game.actor = actor
    if game.cause is not None:
        if game.changes == before:
            game.log("nothing", seat)
        game.cause = game.cause.parent


def resolve_solo(player: Player, card: Card) -> None:
    game = player.game
    if game.solo_depth >= MOST_NESTED:
        return
    for hooks in game.rules.hooks:
        hooks.before_solo(player)
    outer = game.supremacy_worked, game.borrower, game.notes
    game.supremacy_worked, game.borrower, game.notes = False, "", None
    game.solo_depth += 1
    game.enter("solo", player.seat, card.name, rulebook.SOLO)
    for dogma in card.dogmas[game.rules.edition]:
        if not dogma.has_targets:
            carry_out(dogma, player, player)
    game.leave()
    game.solo_depth -= 1
    game.supremacy_worked, game.borrower, game.notes = outer


def take_free_draw(activator: Player) -> None:
    if not (activator.game.out and activator.is_out):
        activator.game.enter("free draw", activator.seat, None, rulebook.FREE_DRAW)
        activator.draw(activator.top_epoch)
