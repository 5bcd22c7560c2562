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


def role_of(other: Player, activator: Player, has_as_many: bool) -> str:
    """ "sharer", "target", or "bystander" for a partner with fewer of the featured icon."""
    if has_as_many:
        return "sharer"
    rules = other.game.rules
    is_partner = rules.teams and not rules.are_opponents(other.seat, activator.seat)
    return "bystander" if is_partner else "target"


def activate(activator: Player, card: Card, twice: bool = False) -> None:
    if resolve_dogmas(activator, card, twice, 0):
        take_free_draw(activator)


def resolve_dogmas(activator: Player, card: Card, twice: bool, extra_icons: int) -> bool:
    """Returns whether the free Draw is earned. The activation is still the cause afterwards."""
    game, seat, shift = activator.game, activator.seat, card.featured_shift
    rules, players = game.rules, game.players
    game.supremacy_worked = False
    game.memo = game.notes = None
    needed = (activator.icons >> shift & ICON_MASK) + extra_icons
    level = 0  # the seats that show as many of the icon, as a bit mask
    others = rules.clockwise[seat]
    for other in others:
        if players[other].icons >> shift & ICON_MASK >= needed:
            level |= 1 << other
    dogmas, is_bare = card.dogmas_by_edition[rules.edition_index], False
    if game.events is not None:
        _log_roles(activator, card, needed)
    elif rules.is_printed_base and game.muted is None:
        is_bare = True  # a go is then no more than the dogma's effect
    if not rules.is_plain:
        game.counts = []  # in a comprehension, `shift` would be slower throughout the function
        for player in players:
            game.counts.append(needed if player.seat == seat else player.icons >> shift & ICON_MASK)
        for hooks in rules.hooks_at.dogmas:
            dogmas = hooks.dogmas(activator, card, dogmas)
    sharers = level
    shared = False
    may_decline = rules.optional_sharing
    try:
        for dogma in dogmas:
            if dogma.has_targets:
                demand(dogma, activator, level)
                if twice:
                    demand(dogma, activator, level)
                continue
            effect = dogma.effect
            if sharers:
                if may_decline:
                    sharers, may_decline = _those_who_join(activator, sharers), False
                for other in others:
                    if sharers >> other & 1:
                        before = game.changes
                        if is_bare:
                            effect(players[other])
                        elif rules.is_plain or _takes_part(players[other], activator, dogma):
                            carry_out(dogma, players[other], activator)
                        if game.changes != before and not shared:
                            shared = rules.are_opponents(other, seat)
            if is_bare:
                effect(activator)
                continue
            carry_out(dogma, activator, activator)
            if twice:
                carry_out(dogma, activator, activator)
    except CutShort:
        game.solo_depth, shared = 0, False
        while game.cause is not None and game.cause.kind != "activate":
            game.leave()
    return shared


def _log_roles(activator: Player, card: Card, needed: int) -> None:
    game, seat, rule = activator.game, activator.seat, rulebook.ACTIVATE
    game.cause = game.log("activate", seat, card.name, needed, "", "", EVERYONE, rule, None)
    for each in game.rules.clockwise[seat]:
        other = game.players[each]
        if not (game.out and other.is_out):
            count = other.icons >> card.featured_shift & ICON_MASK
            role = role_of(other, activator, count >= needed)
            rule = _ROLE_RULES[role]
            game.log(role, each, card.featured_icon, count, "", "", EVERYONE, rule, None)


def demand(dogma: Dogma, activator: Player, level: int) -> None:
    """Each target's go. `level` has the seats with as many featured icons as the activator."""
    game = activator.game
    targets = ~level if dogma.is_supremacy else level
    for seat in game.rules.opponents[activator.seat]:
        if targets >> seat & 1:
            target = game.players[seat]
            if not game.rules.hooks_at.takes_part or _takes_part(target, activator, dogma):
                before = game.changes
                carry_out(dogma, target, activator)
                if game.changes != before:
                    game.supremacy_worked = True


def _takes_part(player: Player, activator: Player, dogma: Dogma) -> bool:
    for hooks in player.game.rules.hooks_at.takes_part:
        if not hooks.takes_part(player, activator, dogma):
            return False
    return True


def _those_who_join(activator: Player, sharers: int) -> int:
    prompt = "Do you want to share the cooperative dogmas?"
    for other in activator.others():
        if sharers >> other.seat & 1 and not other.agrees(prompt):
            sharers &= ~(1 << other.seat)
            if other.game.events is not None:
                other.game.log("decline", other.seat, rule=rulebook.OPTIONAL_SHARING)
    return sharers


def carry_out(dogma: Dogma, player: Player, activator: Player) -> None:
    """One player's go at one dogma."""
    game, seat = player.game, player.seat
    if game.out and player.is_out:
        return
    before, actor = game.changes, game.actor
    game.actor = seat
    if game.events is not None:
        kind = "obey" if dogma.has_targets else "dogma" if player is activator else "share"
        game.cause = game.log(kind, seat, dogma.name, 0, "", "", EVERYONE, dogma, None)
    effect = dogma.effect
    if dogma.has_targets:
        effect(player, activator)
    else:
        effect(player)
    game.actor = actor
    if game.cause is not None:
        if game.changes == before:
            game.log("nothing", seat, None, 0, "", "", EVERYONE, None, None)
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
    game = activator.game
    if not game.out >> activator.seat & 1:
        if game.events is not None:
            game.enter("free draw", activator.seat, None, rulebook.FREE_DRAW)
        activator.draw(activator.top_epoch)
