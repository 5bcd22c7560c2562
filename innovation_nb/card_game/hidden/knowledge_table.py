"""What a seat knows about the hidden cards, as rows for a DataFrame and for the reader."""

from collections import Counter
from typing import Any

from innovation_nb.card_game.hidden.candidates import OUT_OF_PLAY, UNLISTED, Faces, Tracker
from innovation_nb.card_game.hidden.matching import is_single
from innovation_nb.card_game.hidden.observing import RECORDER
from innovation_nb.card_game.rules.options import CardRuleset
from innovation_nb.card_game.rules.places import (
    ASIDE,
    AVAILABLE,
    DECK,
    DISPLAY,
    DOMINATIONS,
    GONE,
    NO_SEAT,
    RELICS,
    ZONE,
    Place,
)
from innovation_nb.card_game.words.sentences import PLACE_NOUNS
from innovation_nb.core.display.report import Report
from innovation_nb.core.text import counted, listed

COLUMNS = ["place", "player", "position", "epoch", "card", "options", "could_be"]

Hidden = tuple[Place, int, int]  # a place, a position in it from 1, and what the card could be


def hidden_cards(tracker: Tracker, seat: int, rules: CardRuleset) -> list[Hidden]:
    """Every card but those that lie face up, and those that the seat holds and can name."""

    def shows(place: Place, position: int, mask: int) -> bool:
        if place.kind == DOMINATIONS:
            return bool(mask & tracker.faces.relics)
        if place.kind == ZONE and (position == 1 or rules.open_zones):
            return True
        return place.kind in (DISPLAY, RELICS) or (
            place.seat == seat != NO_SEAT and is_single(mask)
        )

    return [
        (place, position, mask)
        for place, masks in tracker.places.items()
        for position, mask in enumerate(masks, 1)
        if not shows(place, position, mask)
    ]


def records(tracker: Tracker, seat: int, rules: CardRuleset) -> list[tuple[Any, ...]]:
    rows = []
    for place, position, mask in hidden_cards(tracker, seat, rules):
        cards = tracker.faces.cards(mask)
        rows.append(
            (
                place.name,
                None if place.seat == NO_SEAT else rules.names[place.seat],
                position if place.is_ordered else None,
                cards[0].epoch if cards[0].epoch == cards[-1].epoch else None,
                cards[0].name if len(cards) == 1 else None,
                len(cards),
                tuple(card.name for card in cards),
            )
        )
    return rows


def report(tracker: Tracker, seat: int, rules: CardRuleset) -> Report:
    """The known cards by place, then the places that draw on the same cards, taken together."""
    faces, names = tracker.faces, rules.names
    known: dict[Place, list[Hidden]] = {}
    doubtful: dict[int, list[Hidden]] = {}
    for card in hidden_cards(tracker, seat, rules):
        place, _, mask = card
        (known.setdefault(place, []) if is_single(mask) else doubtful.setdefault(mask, [])).append(
            card
        )
    rows = [
        {
            "Where": _where(cards, faces, rules),
            "What": ", ".join(faces.card(mask).name for _, _, mask in cards),
        }
        for cards in sorted(known.values(), key=lambda cards: cards[0][0].name)
    ]
    untouched: dict[str, list[str]] = {}  # by set
    for mask in sorted(doubtful, key=lambda mask: (mask.bit_length(), mask)):
        cards, places = faces.cards(mask), {place for place, _, _ in doubtful[mask]}
        back = cards[0].back
        is_any = mask == faces.back[back] & ~faces.relics
        if is_any and all(place.kind in (DECK, ASIDE, AVAILABLE) for place in places):
            untouched.setdefault(back.set, []).append(str(back.epoch))
            continue
        what = f"any of {listed([card.name for card in cards], 'or')}"
        if is_any:
            what = f"any {_of_set(back.set)}card of epoch {back.epoch}"
        rows.append({"Where": _where(doubtful[mask], faces, rules), "What": what})
    note = "Piles and stacks are counted from the top."
    for name, epochs in untouched.items():
        some = f"{_of_set(name)}epoch{'s' * (len(epochs) > 1)} {listed(epochs)}"
        note += f" Nothing is known of {some}."
    who = "the record says" if seat == RECORDER else f"{names[seat]} knows"
    table = Report(f"What {who} of the hidden cards", rows, note)
    table.most_rows = len(rows)
    return table


def _of_set(name: str) -> str:
    return "" if name == "base" else f"{name.capitalize()} "


def _where(cards: list[Hidden], faces: Faces, rules: CardRuleset) -> str:
    parts, names = [], rules.names
    for place, count in sorted(
        Counter(place for place, _, _ in cards).items(), key=lambda item: item[0].name
    ):
        positions = _spans([position for each, position, _ in cards if each == place])
        if place.back:
            parts.append(f"{_of_set(place.back.set)}pile {place.back.epoch} ({positions})")
        elif place.kind == ZONE:
            parts.append(f"{names[place.seat]}'s {place.color} stack ({positions})")
        elif place.seat != NO_SEAT:
            held = f"{names[place.seat]}'s {PLACE_NOUNS[place.kind]}"
            parts.append(f"{held} ({counted(count, 'card')})")
        elif place is OUT_OF_PLAY and rules.box.out_of_play == "junk":
            parts.append(f"the junk ({counted(count, 'card')})")
        elif place is UNLISTED and not rules.open_zones:
            parts.append(f"under an unsplayed stack or out of the game ({counted(count, 'card')})")
        elif place.kind == GONE:
            parts.append(f"out of the game ({counted(count, 'card')})")
        else:
            epochs = [faces.cards(mask)[0].epoch for each, _, mask in cards if each == place]
            parts.append(f"epoch card{'s' * (count > 1)} {listed(list(map(str, epochs)))}")
    return ", ".join(parts)


def _spans(positions: list[int]) -> str:
    """ "card 2", "cards 1 to 4, 7"."""
    firsts = [each for each in positions if each - 1 not in positions]
    lasts = [each for each in positions if each + 1 not in positions]
    spans = [str(a) if a == b else f"{a} to {b}" for a, b in zip(firsts, lasts, strict=True)]
    return f"card{'s' * (len(positions) > 1)} {', '.join(spans)}"
