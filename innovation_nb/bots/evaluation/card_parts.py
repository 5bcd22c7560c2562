"""The named parts that each feature of `card_features` is made of.

Every card has parts for its name, and parts that it shares with cards like it. One that the net
has never met is judged by the latter alone.
"""

from typing import Any

from innovation_nb.bots.evaluation import card_features as kinds
from innovation_nb.bots.evaluation.card_features import Face
from innovation_nb.bots.net import WHOLE

Part = tuple[str, int]


def parts(feature: Any) -> list[Part]:
    kind, face, (a, b, c, d, e, f) = kinds.unpacked(feature)
    if face is None:
        return _table_parts(kind, a, b, c, d, e, f)
    if kind == kinds.STRENGTH:
        return _strength(face, a, b, c, d, e, f)
    if kind == kinds.SETTING:
        return _setting(face, a, b, c, d, e)
    return _held(face, a, b, c, d)


def _plain(*names: str) -> list[Part]:
    return [(name, WHOLE) for name in names]


def _smooth(name: str, number: int, step: int) -> list[Part]:
    """A slope, and the two nearest of some evenly spaced knots."""
    knot, share = number // step, WHOLE * (number % step) // step
    slope = (f"{name} slope", WHOLE * number // (2 * step))
    return [slope, (f"{name} ~{knot}", WHOLE - share), (f"{name} ~{knot + 1}", share)]


def _named(face: Face, *amounts: Part) -> list[Part]:
    return [(f"{face.name}: {name}", amount) for name, amount in amounts if amount and face.name]


def _strength(
    face: Face, whose: int, lead: int, moves: int, held: int, others_held: int, others_scored: int
) -> list[Part]:
    shared = _plain(
        f"active {whose} epoch {face.epoch} lead {lead}",
        f"active {whose} {face.icon} demands {face.demands} lead {lead} moves {moves}",
        f"active {whose} {face.color}",
        *[f"active {whose} {face.kind} lead {lead}"] * bool(face.kind),
    )
    return shared + _named(
        face,
        (f"active {whose}", WHOLE),
        (f"active {whose} in {face.edition}", WHOLE * (face.edition != "first" and not face.kind)),
        (f"{whose} leads", (0, 3, WHOLE)[lead]),
        (f"{whose} leads and moves", (4, 6, WHOLE)[lead] * moves),
        (f"{whose} with a hand", (-8, 0, 5, 8)[held]),
        (f"{whose} against a hand", (0, 10, 14)[others_held]),
        (f"{whose} against Influence", (0, 10, 14)[others_scored]),
    )


def _setting(
    face: Face, whose: int, behind: int, skipped: int, scored: int, can_splay: int
) -> list[Part]:
    return _plain(f"active {whose} behind {behind} skips {skipped}") + _named(
        face,
        (f"{whose} behind", 4 * behind),
        (f"{whose} skips piles", 5 * skipped),
        (f"{whose} with Influence", (-6, 2, 6)[scored]),
        (f"{whose} can splay", 10 * can_splay),
    )


def _held(face: Face, rise: int, covers: int, lead: int, splayed: int) -> list[Part]:
    shared = _plain(
        f"back 0 epoch {face.epoch}",
        f"back 0 rise {rise}",
        f"held rise {rise} covers {covers} splayed {splayed}",
        f"held {face.icon} demands {face.demands} lead {lead}",
        *[f"held {face.kind} covers {min(covers, 1)}"] * bool(face.kind),
    )
    return shared + _named(face, ("held", WHOLE), ("held, would lead", (0, 3, WHOLE)[lead]))


def _table_parts(kind: int, a: int, b: int, c: int, d: int, e: int, f: int) -> list[Part]:
    if kind == kinds.TABLE:
        mover, actions, players, edition, sets, switched = a, b, c, d, e, f
        return _plain(
            f"mover {mover} actions {actions}",
            f"mover {mover} players {players}",
            f"edition {edition} switched {switched}",
            *[f"mover {mover} with set {bit}" for bit in range(3) if sets >> bit & 1],
        )
    if kind == kinds.ICON:
        icon, ours, theirs = a, b, c
        return [
            *_smooth(f"icon {icon} 0", ours, 3),
            *_smooth(f"icon {icon} 1", theirs, 3),
            *_plain(f"icon {icon} ahead {max(-4, min(ours - theirs, 4))}"),
        ]
    if kind == kinds.STACK:
        whose, color, splay, size = a, b, c, d
        return _plain(
            f"stack {whose} color {color} splay {splay}",
            f"stack {whose} splay {splay} size {size}",
        ) + [(f"stack {whose} color {color} size", 2 * size)]
    if kind == kinds.BACK:
        whose, epoch, rise, of_set = a, b, c, d
        return _plain(
            f"back {whose} epoch {epoch}",
            f"back {whose} rise {rise}",
            *[f"back {whose} set {of_set}"] * (of_set > 0),
        )
    if kind == kinds.EXPANDED:
        whose, waiting, rise, shown, bonus = a, b, c, d, e
        return _smooth(f"bonus {whose}", bonus, 5) + _plain(
            f"forecast {whose} size {waiting}",
            f"forecast {whose} rise {rise}",
            f"display {whose} rise {shown}",
        )
    if kind == kinds.HAND:
        whose, size, rise, top = a, b, c, d
        return _plain(
            f"hand {whose} size {size}",
            f"hand {whose} rise {rise}",
            f"hand {whose} rise {rise} from {top}",
        )
    if kind == kinds.INFLUENCE:
        whose, points, size, lowest, highest = a, b, c, d, e
        return _smooth(f"points {whose}", points, 6) + _plain(
            f"scored {whose} size {size}",
            f"scored {whose} lowest {lowest}",
            f"scored {whose} highest {highest}",
        )
    if kind == kinds.RACE:
        whose, needed, claimable, blocked, missing, too_early = a, b, c, d, e, f
        after = max(0, needed - claimable - blocked)
        return _smooth(f"race {whose} then needs {min(after, 3)} missing", missing, 5) + _plain(
            f"race {whose} needs {needed}",
            f"race {whose} claims {claimable} blocked {blocked}",
            f"race {whose} soon needs {max(0, needed - claimable)}",
            f"race {whose} then needs {after}",
            f"race {whose} missing {min(missing, 11)} early {too_early}",
        )
    if kind == kinds.DUEL:
        ours, theirs, mover = max(0, a - b), max(0, c - d), e
        return _plain(
            f"duel needs {ours} and {theirs}",
            f"duel claims {b} and {d} mover {mover}",
            f"duel close {min(ours, 2)} and {min(theirs, 2)} mover {mover}",
            f"duel in reach {a <= min(b, 2)} and {c <= min(d, 2)} mover {mover}",
        )
    if kind == kinds.DRAWING:
        whose, top, drawn, pile, colors = a, b, c, d, e
        return [(f"drawing {whose} slope", 3 * (top + drawn))] + _plain(
            f"drawing {whose} top {top}",
            f"drawing {whose} epoch {drawn}",
            f"drawing {whose} skips {min(drawn - top, 2)} pile {pile}",
            f"colors {whose} {colors}",
        )
    if kind == kinds.ENDING:
        left, ahead, mover = a, b - 8, c
        leader = (ahead > 0) - (ahead < 0)
        return [
            (f"ending {left // 3} ahead", 3 * ahead),
            *_plain(
                f"ending {left // 2} leader {leader}",
                f"ending {min(left, 6)} leader {leader} mover {mover}",
                f"ahead {ahead}",
            ),
        ]
    whose, available, plentiful, splayed, late = a, b, c, d, e
    progress = [0, plentiful, 0, splayed, late]
    return _plain(
        *[f"domain {bit} {whose} at {progress[bit]}" for bit in range(5) if available >> bit & 1]
    )
