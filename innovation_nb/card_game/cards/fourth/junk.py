"""Junking what lies on the table: piles, epoch cards and Domains."""

from innovation_nb.card_game.rules.choices import Player
from innovation_nb.card_game.rules.domains import Domain
from innovation_nb.card_game.rules.moves import PASS, move
from innovation_nb.card_game.rules.picking import of_epoch
from innovation_nb.card_game.rules.places import GONE
from innovation_nb.core.events import NOBODY


def junk_pile(you: Player, epoch: int) -> None:
    while pile := you.game.piles[epoch]:
        you.take_from_table("junk", pile[0], GONE)


def junk_epoch_card(you: Player, epochs: list[int], optional: bool = False) -> None:
    game = you.game
    there = [epoch for epoch in game.available_epochs() if epoch in epochs]
    moves = [move(f"junk epoch {epoch}", epoch, f"epoch:{epoch}") for epoch in there]
    if optional or not moves:
        moves.append(PASS)
    prompt = f"Choose an epoch card to junk{', or pass' * optional}."
    if epoch := game.ask(you.seat, moves, prompt, False, "epoch").number:
        you.take_from_table("junk", game.pick_blind(NOBODY, of_epoch(epoch, game.available)), GONE)


def junk_domains(you: Player) -> None:
    for domain in you.game.rules.domains:
        if you.game.domains & domain.bit:
            _turn_over(you, domain)


def junk_or_restore_domain(you: Player) -> None:
    game = you.game
    options = {
        move(f"{verb} {domain.name}", 0, f"domain:{domain.name}"): domain
        for verb, bits in (("junk", game.domains), ("restore", game.junked_domains))
        for domain in game.rules.domains
        if bits & domain.bit
    }
    prompt = "Choose a Domain to junk or to make available again, or pass."
    answer = game.ask(you.seat, [*options, PASS], prompt, False, "option")
    if answer is not PASS:
        _turn_over(you, options[answer])


def _turn_over(you: Player, domain: Domain) -> None:
    """Junk an available Domain, or bring back a junked one."""
    game = you.game
    game.domains ^= domain.bit
    game.junked_domains ^= domain.bit
    game.changes += 1
    if game.events is not None:
        kind = "restore domain" if game.domains & domain.bit else "junk domain"
        game.log(kind, you.seat, domain.name)
