"""Writes one of our games as Board Game Arena would log it for one seat."""

from innovation_nb.card_game.cards import deck
from innovation_nb.card_game.rules.editions import EXPANSIONS
from innovation_nb.card_game.rules.icons import SPLAYS
from innovation_nb.card_game.words.vocabulary import DOMAIN_ALIASES

CARDS = deck("third", EXPANSIONS, True)
IDS = {name: str(number) for number, name in enumerate(CARDS)}
COLORS = ["blue", "red", "green", "yellow", "purple"]
TYPES = ["base", "artifacts", "cities", "echoes", "figures"]
PLACES = {
    "influence": "score",
    "zone": "board",
    "dominations": "achievements",
    "available": "achievements",
    "discarded": "removed",
}


def player(seat):
    return str(1001 + seat)


def transfer(event, seat, revealed):
    card = CARDS[event.item]
    args = {"age": str(card.epoch), "type": TYPES.index(card.set), "is_relic": int(card.is_relic)}
    args["bottom_to"] = event.kind in ("archive", "recycle")
    for end, place in (("from", event.source), ("to", event.target)):
        owner, *rest = place.split(".")
        kind = rest[0] if owner.isdigit() else owner
        args[f"owner_{end}"] = player(int(owner)) if owner.isdigit() else "0"
        args[f"location_{end}"] = PLACES.get(kind, kind)
    if event.kind == "reveal":
        args["location_to"] = "revealed"
        revealed.add((event.item, event.parent))
    is_shown = event.kind != "exchange" and event.rule.name in ("Metalworking", "Machinery")
    is_shown = is_shown or (event.item, event.parent) in revealed
    if seat in event.seen_by or "zone" in event.source or is_shown:
        args["name"] = event.item
    return "transferedCard", "${name}" * is_shown, args


def swaps(before, after):
    order, done = before[::-1], []
    for place, name in enumerate(after[::-1]):
        for at in range(order.index(name), place, -1):
            order[at - 1], order[at] = order[at], order[at - 1]
            done.append({"position": str(at), "delta": "-1"})
    return done


def message(game, event, seat, revealed):
    who, item = player(event.seat), event.item
    match event.kind:
        case _ if event.proof is not None:
            return transfer(event, seat, revealed)
        case "endorse":
            return "logWithCardTooltips", "endorses the dogma", {"card_ids": [IDS[item]]}
        case "activate" if event.parent and event.parent.kind == "endorse":
            return None
        case "activate":
            return "logWithCardTooltips", "activates the dogma", {"card_ids": [IDS[item]]}
        case "solo" | "borrow":
            return "logWithCardTooltips", "the non-demand effect(s)", {"card_ids": [IDS[item]]}
        case "show hand":
            args = {"card_ids": [IDS[name] for name in item], "player_name": game.names[event.seat]}
            return (
                "logWithCardTooltips",
                f"reveals his {PLACES.get(event.source[2:], 'hand')}",
                args,
            )
        case "name":
            return "log", "chooses", {"age": event.amount} if event.amount else {"color": item}
        case "splay":
            direction = SPLAYS.index(event.target)
            args = {"player_id": who, "color": COLORS.index(item), "splay_direction": direction}
            return "splayedPile", "", args
        case "rearrange":
            color = CARDS[item[0]].color
            zone = game.history.node(event).parent.state.position(None)["players"][event.seat][
                "zone"
            ]
            order = {"color": COLORS.index(color), "permutations_done": swaps(zone[color], item)}
            return "rearrangedPile", "", {"player_id": who, "rearrangement": order}
        case "dominate" | "domain":
            name = next((theirs for theirs, ours in DOMAIN_ALIASES.items() if ours == item), item)
            sets = [s.name for s in game.ruleset.sets for d in s.domains if d.name == item]
            args = {"location_from": "achievements", "location_to": "achievements", "owner_to": who}
            args |= {"age": event.amount or None, "type": TYPES.index([*sets, "base"][0])}
            return "transferedCard", "", args | {"name": name}
        case "discard":
            return "removedHandsBoardsAndScores", "", []
        case "end":
            return "endOfGame", "", []
    return None


def state_number(node):
    if node.mid_action:
        return 16 if node.question.rule.name.startswith("Relic") else 0
    return 15 if node.question.kind == "display" else 4


def export(game, seat):
    """The content of a raw_data.json."""
    packets, revealed = [], set()

    def send(channel, number, messages):
        data = [{"type": kind, "log": log, "args": args} for kind, log, args in messages]
        packets.append({"channel": channel, "move_id": number, "data": data})

    teams = game.ruleset.teams
    send("/table/t1", 0, [("gameStateChange", "", {"id": 2, "args": {"team_game": teams}})])
    for node in game.history.current.path()[1:]:
        messages = [message(game, event, seat, revealed) for event in node.events]
        send(f"/player/p{player(seat)}", node.ply, filter(None, messages))
        if node.question and node.state.turn and (number := state_number(node)):
            state = {"id": number, "active_player": player(node.question.seat)}
            send("/table/t1", node.ply, [("gameStateChange", "", state)])
    return {
        "currentPlayerId": player(seat),
        "players": {
            player(each): {"name": name, "colorHex": str(each % 2 if teams else each)}
            for each, name in enumerate(game.names)
        },
        "gamedatas": {
            "cards": {number: {"name": name} for name, number in IDS.items()},
            "my_hand": [{"id": IDS[name]} for name in game.position()["players"][seat]["hand"]],
        },
        "packets": packets,
    }
