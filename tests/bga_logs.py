"""Writes one of our games as Board Game Arena would log it for one seat."""

from innovation_nb.card_game import CARDS
from innovation_nb.card_game.rules.icons import SPLAYS
from innovation_nb.card_game.words.sentences import CARD_MOVES
from innovation_nb.card_game.words.vocabulary import DOMAIN_ALIASES

IDS = {name: str(number) for number, name in enumerate(CARDS)}
COLORS = ["blue", "red", "green", "yellow", "purple"]
PLACES = {"hand": "hand", "influence": "score", "zone": "board"}


def player(seat):
    return str(1001 + seat)


def transfer(event, seat):
    args = {"age": str(event.amount), "type": "0", "bottom_to": event.kind == "archive"}
    for end, place in (("from", event.source), ("to", event.target)):
        owner, kind = place.split(".")[:2]
        args[f"owner_{end}"] = "0" if owner == "deck" else player(int(owner))
        args[f"location_{end}"] = "deck" if owner == "deck" else PLACES[kind]
    if event.kind == "reveal":
        args["location_to"] = "revealed"
    is_shown = event.kind != "exchange" and event.rule.name in ("Metalworking", "Machinery")
    if seat in event.seen_by or "zone" in event.source or is_shown:
        args["name"] = event.item
    return "transferedCard", "", args


def swaps(before, after):
    order, done = before[::-1], []
    for place, name in enumerate(after[::-1]):
        for at in range(order.index(name), place, -1):
            order[at - 1], order[at] = order[at], order[at - 1]
            done.append({"position": str(at), "delta": "-1"})
    return done


def message(game, event, seat):
    who, item = player(event.seat), event.item
    match event.kind:
        case kind if kind in CARD_MOVES:
            return transfer(event, seat)
        case "activate":
            return "logWithCardTooltips", "activates the dogma", {"card_ids": [IDS[item]]}
        case "solo":
            return "logWithCardTooltips", "the non-demand effect(s)", {"card_ids": [IDS[item]]}
        case "show hand":
            args = {"card_ids": [IDS[name] for name in item], "player_name": game.names[event.seat]}
            return "logWithCardTooltips", "reveals his hand", args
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
            name = next((theirs for theirs, ours in DOMAIN_ALIASES.items() if ours == item), None)
            args = {"location_to": "achievements", "owner_to": who, "age": event.amount}
            return "transferedCard", "", args | {"name": name}
        case "discard":
            return "removedHandsBoardsAndScores", "", []
        case "end":
            return "endOfGame", "", []
    return None


def export(game, seat):
    """The content of a raw_data.json."""
    packets = []

    def send(channel, number, messages):
        data = [{"type": kind, "log": log, "args": args} for kind, log, args in messages]
        packets.append({"channel": channel, "move_id": number, "data": data})

    teams = game.ruleset.teams
    send("/table/t1", 0, [("gameStateChange", "", {"id": 2, "args": {"team_game": teams}})])
    for node in game.history.current.path()[1:]:
        messages = [message(game, event, seat) for event in node.events]
        send(f"/player/p{player(seat)}", node.ply, filter(None, messages))
        if node.question and node.state.turn and not node.mid_action:
            state = {"id": 4, "active_player": player(node.question.seat)}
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
