"""What is in the box for one game: the edition, the expansions, the switches and the deck."""

from collections import Counter
from functools import lru_cache
from typing import Any

from innovation_nb.card_game.cards import by_name, deck
from innovation_nb.card_game.rules.card import Card
from innovation_nb.card_game.rules.editions import EDITIONS, EXPANSIONS, MOST_PLAYERS, Edition
from innovation_nb.card_game.rules.icons import ALL_ICONS, ICON_MASK, SYMBOLS
from innovation_nb.card_game.rules.options import CardRuleset
from innovation_nb.card_game.words import rulebook
from innovation_nb.card_game.words.vocabulary import (
    EDITION_WORDS,
    EXPANSION_WORDS,
    MISSING_EXPANSIONS,
)
from innovation_nb.core.errors import BadPosition
from innovation_nb.core.text import listed
from innovation_nb.core.validation import (
    Names,
    as_name,
    flag,
    listing,
    player_names,
    shown,
    whole_number,
)

MAX_HOUSE_RULES = 195
MAX_CARDS = 650  # in a deck with all sets and house rules, and so in any one list
MAX_GOAL = 30

_SWITCHES = Names(
    "a rule switch",
    {switch.name: [switch] for switch in rulebook.SWITCHES} | rulebook.PRESETS,
)
_SET_OF_SYMBOL = {"echo": "echoes", "bonus": "", "blank": "base"}  # the others are of Cities


def read_rules(
    players: Any,
    edition: Any = None,
    teams: Any = False,
    switches: Any = (),
    house_rules: Any = (),
    expansions: Any = (),
    relics: Any = False,
    goal: Any = None,
) -> CardRuleset:
    if type(players) is int and not house_rules:  # simulations ask for the same again and again
        chosen, sets = _frozen(switches), _frozen(expansions)
        try:
            return _remembered(players, edition, teams, chosen, (), sets, relics, goal)
        except TypeError:  # from a value that cannot be a key
            pass
    return _read_rules(players, edition, teams, switches, house_rules, expansions, relics, goal)


def _frozen(typed: Any) -> Any:
    return tuple(typed) if type(typed) is list else typed


@lru_cache(64, typed=True)
def _remembered(*options: Any) -> CardRuleset:
    return _read_rules(*options)


@lru_cache(64)
def _shared_rules(
    names: tuple[str, ...],
    edition: str,
    sets: tuple[str, ...],
    relics: bool,
    goal: int,
    teams: bool,
    switches: tuple[str, ...],
) -> CardRuleset:
    cards = deck(edition, sets, relics)
    return CardRuleset(names, edition, sets, relics, goal, teams, switches, cards, ())


def _read_rules(
    players: Any,
    edition: Any,
    teams: Any,
    switches: Any,
    house_rules: Any,
    expansions: Any,
    relics: Any,
    goal: Any,
) -> CardRuleset:
    sets = _read_expansions(expansions)
    edition = ("third" if sets else "first") if edition is None else edition
    box = EDITIONS[EDITION_WORDS.read(as_name(edition), "edition")]
    _check_sets(box, sets, flag(relics, "relics"))
    names = _read_names(players, box, flag(teams, "teams"))
    chosen = {rule.name for each in _some(switches, "switches") for rule in _switch(each)}
    goal = 0 if goal is None else whole_number(goal, "goal", 1, MAX_GOAL)
    options = names, box.name, sets, relics, goal, teams, tuple(sorted(chosen))
    house_rules = [house_rules] if isinstance(house_rules, Card) else house_rules
    own = listing(house_rules, "house_rules", MAX_HOUSE_RULES) if house_rules else []
    if not own:
        return _shared_rules(*options)
    cards = _with_house_rules(deck(box.name, sets, relics), own, box, sets, len(names))
    return CardRuleset(*options, cards, tuple(own))


def _some(typed: Any, entry: str) -> list[Any]:
    typed = list(typed) if isinstance(typed, set | frozenset) else typed
    return [] if not typed else [typed] if isinstance(typed, str) else listing(typed, entry, 20)


def _switch(typed: Any) -> list[Any]:
    return _SWITCHES.read(typed, "switches")


def _read_expansions(typed: Any) -> tuple[str, ...]:
    chosen = set()
    for each in _some(typed, "expansions"):
        if title := MISSING_EXPANSIONS.find(each):
            raise BadPosition(
                f"expansions: {title} is not included. Choose from {listed(EXPANSIONS)}."
            )
        chosen.add(EXPANSION_WORDS.read(each, "expansions"))
    return tuple(name for name in EXPANSIONS if name in chosen)


def _check_sets(box: Edition, sets: tuple[str, ...], relics: bool) -> None:
    if refused := [name.capitalize() for name in sets if name not in box.expansions]:
        why = (
            f"the fourth edition's {listed(refused)} {'have' if refused[1:] else 'has'} other "
            "cards and rules, which are not included"
            if box.name == "fourth"
            else f"{listed(refused)} cannot be added to the {box.name} edition"
        )
        raise BadPosition(f'expansions: {why}. Expansions go with edition="third".')
    if relics and "artifacts" not in sets:
        raise BadPosition('relics: they belong to Artifacts, so add expansions=["artifacts"].')


def _read_names(players: Any, box: Edition, teams: bool) -> tuple[str, ...]:
    count = len(players) if isinstance(players, list | tuple) else players
    if isinstance(count, int) and box.most_players < count <= MOST_PLAYERS:
        raise BadPosition(
            f"players must be from 2 to {box.most_players} in the {box.name} edition, not "
            f'{count}. Five can play with edition="fourth".'
        )
    names = player_names(players, (2, box.most_players))
    if teams and len(names) != 4:
        raise BadPosition(f"teams: 2v2 takes 4 players, not {len(names)}.")
    return names


def _with_house_rules(
    printed: Names[Card], house_rules: list[Any], box: Edition, sets: tuple[str, ...], players: int
) -> Names[Card]:
    cards = dict(printed)
    for card in house_rules:
        if not isinstance(card, Card):
            raise BadPosition(f"house_rules: {shown(card)} is not a Card.")
        if (same := printed.find(card.name)) and cards.get(same.name) is not same:
            raise BadPosition(f"house_rules: two cards replace {same.name}.")
        if same and same.name != card.name:
            raise BadPosition(f"house_rules: to replace {same.name}, spell its name that way.")
        if not same and card.name in cards:
            raise BadPosition(f"house_rules: two cards are called {card.name}.")
        if not (same and card.is_relic) and (lacking := _needs(card, box, sets)):
            raise BadPosition(f"house_rules: {card.name} needs {lacking}, which this game lacks.")
        cards[card.name] = card
    sizes = Counter(card.epoch for card in cards.values() if card.set == "base")
    if sizes[1] <= 2 * max(players, 4) or not all(sizes[e] for e in range(2, box.last_epoch)):
        raise BadPosition("house_rules: too few cards are left in an epoch to deal a game.")
    for icon in ALL_ICONS:
        if sum(card.count(icon) for card in cards.values()) > ICON_MASK:
            raise BadPosition(f"house_rules: a deck can bear one icon at most {ICON_MASK} times.")
    for card in house_rules:
        card.seal()
    return by_name(cards)


def _needs(card: Card, box: Edition, sets: tuple[str, ...]) -> str:
    """What a card relies on that is not in this game's box."""
    if card.epoch > box.last_epoch:
        return f"epoch {card.epoch}"
    for icon in ALL_ICONS:
        if card.bears(icon) and icon not in box.icons:
            return f"the {icon} icon"
    if card.bonuses and not sets:
        return "an expansion for its bonus"
    symbols = [slot.partition("_")[0] for slot in card.icons if slot and slot in SYMBOLS]
    needed = [card.set, *[_SET_OF_SYMBOL.get(symbol, "cities") for symbol in symbols]]
    missing = [name for name in needed if name not in ("", "base", *sets)]
    return f"the {missing[0].capitalize()} expansion" if missing else ""
