"""Checks on the cards that users write, so that a slip is explained and spoils no game."""

from __future__ import annotations

import inspect
from annotationlib import Format
from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from innovation_nb.card_game.rules.icons import ALL_ICONS, ALL_SPLAYS, COLORS
from innovation_nb.core.errors import BadHouseRule, BadPosition
from innovation_nb.core.house_rules import run_house_rule
from innovation_nb.core.text import did_you_mean
from innovation_nb.core.validation import listing, shown, whole_number, words

if TYPE_CHECKING:
    from innovation_nb.card_game.rules.card import Card, Dogma
    from innovation_nb.card_game.rules.choices import Player
    from innovation_nb.card_game.rules.state import CardState

_PARAMETERS = {
    "cooperative": ["you"],
    "supremacy": ["target", "activator"],
    "compel": ["target", "activator"],
    "echo": ["you"],
}
_KEPT = words("a choice of dogmas", ["all", "none", *_PARAMETERS], {"demand": "supremacy"})
_VERBS = ["play", "score", "archive", "recycle", "reveal", "give", "take", "keep"]
_WORDS = [*COLORS, *ALL_ICONS, *ALL_SPLAYS, *_VERBS, "hand", "influence", "zone"]
_OTHER_EDITION = {"meld": "play", "tuck": "archive", "return": "recycle", "transfer": "give"}
_OTHER_EDITION |= {"board": "zone", "tower": "castle", "tree": "leaf", "leaves": "leaf"}


def dogma_text(kind: str, text: object) -> str:
    if not isinstance(text, str) or not text.strip():
        decorator = "echoes" if kind == "echo" else kind
        raise BadPosition(f'A dogma needs its text, as in @card.{decorator}("Draw from epoch 2.").')
    return text


def with_dogma(dogmas: tuple[Dogma, ...], new: Dogma) -> tuple[Dogma, ...]:
    """The dogmas with one more, which takes the place of an earlier run of the same `def`."""

    def identity(dogma: Dogma) -> tuple[str, ...]:
        return dogma.kind, dogma.text, dogma.edition, getattr(dogma.written, "__name__", "")

    replaced = tuple(new if identity(old) == identity(new) else old for old in dogmas)
    return replaced if new in replaced else (*dogmas, new)


def kept_dogmas(card: Card, wanted: Any) -> list[tuple[Dogma, str]]:
    """The dogmas that a variant keeps, each with its edition, or "" for all."""
    if isinstance(wanted, str):
        kind = _KEPT.read(wanted, "dogmas")
        return [(dogma, dogma.edition) for dogma in card.all_dogmas if kind in ("all", dogma.kind)]
    most = max(map(len, card.dogmas.values()))
    kept = []
    for number in listing(wanted, "dogmas", 20):
        number = whole_number(number, f"The number of a dogma of {card.name}", 1, most)
        found = {e: each[number - 1] for e, each in card.dogmas.items() if number <= len(each)}
        if len(found) == len(card.dogmas) and len(set(found.values())) == 1:
            kept.append((found["first"], ""))
        else:
            kept += [(d, e) for e, d in found.items() if e != "fourth" or d.edition == e]
    return kept


def guarded(name: str, kind: str, effect: Callable[..., None]) -> Callable[..., None]:
    """A printed dogma as it is; any other with checks around it."""
    if str(getattr(effect, "__module__", "")).startswith("innovation_nb.card_game.cards."):
        return effect
    _check_function(name, kind, effect)

    def run(player: Player, *activator: Player) -> None:
        before = _unshare(player.game)
        try:
            run_house_rule(player.game, name, effect, player, *activator)
        except BadHouseRule:
            raise
        except Exception as error:
            error.add_note(
                f"In the house rule {name}.{_advice(error, player)} The game is unchanged."
            )
            raise
        if _unshare(player.game) != before:
            raise BadHouseRule(
                f"The house rule {name} lost or doubled a card. Move cards only with the verbs, "
                "such as you.score(card), never by changing a list. The game is unchanged."
            )

    return run


def _check_function(name: str, kind: str, effect: Callable[..., None]) -> None:
    parameters = _PARAMETERS[kind]
    form = f"A {kind} dogma of {name} must be a plain function of ({', '.join(parameters)})"
    if not callable(effect):
        raise BadPosition(f"{form}, not {shown(effect)}.")
    if inspect.isgeneratorfunction(effect) or inspect.iscoroutinefunction(effect):
        raise BadPosition(f"{form}, without yield or async: a choice pauses it by itself.")
    signature = inspect.signature(effect, annotation_format=Format.FORWARDREF)
    try:
        signature.bind(*parameters)
    except TypeError:
        raise BadPosition(f"{form}, not of {signature}.") from None


def _unshare(state: CardState) -> list[int]:
    """Give the state lists that the history does not share, and take stock of its cards."""
    state.piles = [pile.copy() for pile in state.piles]
    state.available, state.relics = state.available.copy(), state.relics.copy()
    state.discarded = state.discarded.copy()
    for player in state.players:
        player.hand, player.influence = player.hand.copy(), player.influence.copy()
        player.forecast, player.display = player.forecast.copy(), player.display.copy()
        player.dominations = player.dominations.copy()
        for index, stack in enumerate(player.stacks):
            player.set_stack(index, stack.copy(), player.splays[index])
    cards = [card for place in state.places().values() for card in place]
    return sorted(id(getattr(card, "off_zone", card)) for card in cards)


def _advice(error: Exception, player: Player) -> str:
    if isinstance(error, KeyError) and error.args and isinstance(word := error.args[0], str):
        hint = did_you_mean(word, _WORDS, _OTHER_EDITION)
        return f" {shown(word)} is not a word that fits there.{hint}"
    text = str(error)
    if isinstance(error, AttributeError) and "Player' object has no attribute" in text:
        verbs = [each for each in dir(player) if not each.startswith("_")]
        return did_you_mean(text.split("'")[-2], verbs, _OTHER_EDITION)
    if "None" in text:
        return " A choice gives None when the player passes or has nothing to choose from."
    return ""
