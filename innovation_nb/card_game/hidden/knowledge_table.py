"""What a seat knows about the hidden cards, as rows for a DataFrame and for the reader."""

from __future__ import annotations

from collections import Counter
from typing import Any

from innovation_nb.card_game.hidden.candidates import Faces, Tracker
from innovation_nb.card_game.hidden.matching import is_single
from innovation_nb.card_game.hidden.observing import RECORDER
from innovation_nb.card_game.rules.places import ASIDE, DECK, GONE, NO_SEAT, ZONE, Place
from innovation_nb.card_game.words.sentences import PLACE_NOUNS
from innovation_nb.core.display.report import Report
from innovation_nb.core.text import counted, listed

COLUMNS = ["place", "player", "position", "epoch", "card", "options", "could_be"]

Hidden = tuple[Place, int, int]  # a place, a position in it from 1, and what the card could be


def hidden_cards(tracker: Tracker, seat: int) -> list[Hidden]:
    """Every card but the Active ones and those that the seat holds and can name."""
    return [
        (place, position, mask)
        for place, masks in tracker.places.items()
        for position, mask in enumerate(masks, 1)
        if not (place.kind == ZONE and position == 1)
        and not (place.seat == seat != NO_SEAT and is_single(mask))
    ]


def records(tracker: Tracker, seat: int, names: tuple[str, ...]) -> list[tuple[Any, ...]]:
    rows = []
    for place, position, mask in hidden_cards(tracker, seat):
        cards = tracker.faces.cards(mask)
        rows.append(
            (
                place.name,
                None if place.seat == NO_SEAT else names[place.seat],
                position if place.is_ordered else None,
                cards[0].epoch if cards[0].epoch == cards[-1].epoch else None,
                cards[0].name if len(cards) == 1 else None,
                len(cards),
                tuple(card.name for card in cards),
            )
        )
    return rows


def report(tracker: Tracker, seat: int, names: tuple[str, ...]) -> Report:
    """The known cards by place, then the places that draw on the same cards, taken together."""
    faces = tracker.faces
    known: dict[Place, list[Hidden]] = {}
    doubtful: dict[int, list[Hidden]] = {}
    for card in hidden_cards(tracker, seat):
        place, _, mask = card
        (known.setdefault(place, []) if is_single(mask) else doubtful.setdefault(mask, [])).append(
            card
        )
    rows = [
        {
            "Where": _where(cards, faces, names),
            "What": ", ".join(faces.card[mask].name for _, _, mask in cards),
        }
        for cards in sorted(known.values(), key=lambda cards: cards[0][0].name)
    ]
    untouched = []
    for mask in sorted(doubtful, key=lambda mask: (mask.bit_length(), mask)):
        cards, places = faces.cards(mask), {place for place, _, _ in doubtful[mask]}
        epoch = cards[0].epoch
        if mask == faces.epoch[epoch] and all(place.kind in (DECK, ASIDE) for place in places):
            untouched.append(str(epoch))
            continue
        what = f"any of {listed([card.name for card in cards], 'or')}"
        if mask == faces.epoch[epoch]:
            what = f"any card of epoch {epoch}"
        rows.append({"Where": _where(doubtful[mask], faces, names), "What": what})
    note = "Piles and stacks are counted from the top."
    if untouched:
        note += f" Nothing is known of epoch{'s' * (len(untouched) > 1)} {listed(untouched)}."
    who = "the record says" if seat == RECORDER else f"{names[seat]} knows"
    table = Report(f"What {who} of the hidden cards", rows, note)
    table.most_rows = len(rows)
    return table


def _where(cards: list[Hidden], faces: Faces, names: tuple[str, ...]) -> str:
    parts = []
    for place, count in sorted(
        Counter(place for place, _, _ in cards).items(), key=lambda item: item[0].name
    ):
        positions = _spans([position for each, position, _ in cards if each == place])
        if place.back:
            parts.append(f"pile {place.back.key} ({positions})")
        elif place.kind == ZONE:
            parts.append(f"{names[place.seat]}'s {place.color} stack ({positions})")
        elif place.seat != NO_SEAT:
            held = f"{names[place.seat]}'s {PLACE_NOUNS[place.kind]}"
            parts.append(f"{held} ({counted(count, 'card')})")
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
