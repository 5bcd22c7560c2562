"""The Artifacts of epoch 1."""

from innovation_nb.card_game.cards.artifacts.hooks import holder_of
from innovation_nb.card_game.cards.artifacts.verbs import name_a_set, with_targets
from innovation_nb.card_game.rules.card import Card
from innovation_nb.card_game.rules.choices import ALL, Player
from innovation_nb.card_game.rules.picking import (
    bearing,
    epochs_of,
    highest,
    of_color,
    of_epoch,
    other_than,
    without,
)
from innovation_nb.card_game.rules.proofs import has_any

ARK_OF_THE_COVENANT = Card(
    "Ark of the Covenant", 1, "purple", "- castle castle castle", "artifacts"
)


@ARK_OF_THE_COVENANT.cooperative(
    "Reveal and recycle a hand card. Move to your Influence pile the whole stack of its color of "
    "each player with no Active Artifact. Then, if Ark of the Covenant is Active in any Zone, take "
    "it into your hand."
)
def ark_of_the_covenant(you: Player) -> None:
    if shown := you.choose(you.hand, "recycle", shown=True):
        you.recycle(shown)
        for player in you.everyone():
            if all(card.set != "artifacts" for card in player.active_cards()):
                for card in player.stack(shown.color):
                    player.give(card, you, "influence")
    if ark := you.game.active_named("Ark of the Covenant"):
        you.game.owner(ark).give(ark, you, "hand")


BASUR_HOYUK_TOKENS = Card("Basur Hoyuk Tokens", 1, "blue", "crown - leaf leaf", "artifacts")


@BASUR_HOYUK_TOKENS.cooperative(
    "Draw and reveal from epoch 4. If your Active card of its color comes before it in the "
    "alphabet, recycle the drawn card and your whole Influence pile."
)
def basur_hoyuk_tokens(you: Player) -> None:
    card = you.draw_and_reveal(4)
    if (active := you.active(card.color)) and active.name.casefold() < card.name.casefold():
        you.must("recycle", [card, *you.influence], ALL)


DANCING_GIRL = Card("Dancing Girl", 1, "yellow", "- lightbulb lightbulb lightbulb", "artifacts")


@DANCING_GIRL.compel("Move Dancing Girl to your Zone.")
def dancing_girl_compel(target: Player, activator: Player) -> None:
    girl = target.game.rules.cards.get("Dancing Girl")
    if girl and (holder := holder_of(target.game, girl)):
        is_first = not any(player.remembered("visited") for player in target.everyone())
        if is_first and girl in activator.stack(girl.color):
            activator.remembered("left home").append(girl)
        holder.give(girl, target, "zone")
        target.remembered("visited").append(girl)


@DANCING_GIRL.cooperative(
    "If Dancing Girl began this action in your Zone, and has since been in every other Zone, you "
    "win."
)
def dancing_girl(you: Player) -> None:
    if you.remembered("left home") and all(other.remembered("visited") for other in you.others()):
        you.win()


ELECTRUM_STATER_OF_EFESOS = Card(
    "Electrum Stater of Efesos", 1, "green", "crown - castle crown", "artifacts"
)


@ELECTRUM_STATER_OF_EFESOS.cooperative(
    "Draw and reveal from epoch 3. Play a card of a color that your Zone lacks and go again; keep "
    "the first of a color that it has."
)
def electrum_stater_of_efesos(you: Player) -> None:
    while not you.stack((card := you.draw_and_reveal(3)).color):
        you.play(card)


HOLMEGAARD_BOWS = Card("Holmegaard Bows", 1, "red", "castle leaf - leaf", "artifacts")


@HOLMEGAARD_BOWS.compel(
    "Give the highest of your Active cards with a castle to the activator's hand."
)
def holmegaard_bows_compel(target: Player, activator: Player) -> None:
    target.must_give(highest(bearing("castle", target.active_cards())), activator, "hand")


@HOLMEGAARD_BOWS.cooperative("Draw from epoch 2.")
def holmegaard_bows(you: Player) -> None:
    you.draw(2)


JISKAIRUMOKO_NECKLACE = Card(
    "Jiskairumoko Necklace", 1, "green", "- crown castle castle", "artifacts"
)


@JISKAIRUMOKO_NECKLACE.compel(
    "Recycle an Influence card. If you do, give the activator one of your Dominations of its epoch."
)
def jiskairumoko_necklace(target: Player, activator: Player) -> None:
    for card in target.must("recycle", target.influence):
        held = of_epoch(card.epoch, target.dominated_cards())
        if prize := target.choose_face_down(target, held, "give"):
            target.give(prize, activator, "dominations")


LURGAN_CANOE = Card("Lurgan Canoe", 1, "yellow", "- crown crown crown", "artifacts")


@LURGAN_CANOE.cooperative(
    "Play a hand card, and score all the cards under it. If there were any, go again."
)
def lurgan_canoe(you: Player) -> None:
    while (played := you.must("play", you.hand)) and (under := you.stack(played[0].color)[1:]):
        for card in reversed(under):
            you.score(card)


MASK_OF_WARKA = Card("Mask of Warka", 1, "purple", "castle castle - castle", "artifacts")


@MASK_OF_WARKA.cooperative(
    "Name a color; everyone shows their hand. If you alone hold that color, recycle your cards of "
    "it, and dominate every available epoch card of their epochs, without qualifying."
)
def mask_of_warka(you: Player) -> None:
    color = you.name_color()
    for player in you.everyone():
        player.show_hand()
    if not any(of_color(color, other.hand) for other in you.others()):
        for epoch in epochs_of(you.must("recycle", of_color(color, you.hand), ALL)):
            while epoch in you.game.available_epochs():
                you.dominate_epoch(epoch)


PAPYRUS_OF_ANI = Card("Papyrus of Ani", 1, "red", "leaf leaf leaf -", "artifacts")


@PAPYRUS_OF_ANI.cooperative(
    "Reveal and recycle a purple hand card. Draw and reveal from 2 epochs above it, in a set that "
    "you name. If that card is purple, play it, and resolve its cooperative dogmas alone."
)
def papyrus_of_ani(you: Player) -> None:
    if shown := you.choose(you.hand, "recycle", only=has_any(["purple"]), shown=True):
        you.recycle(shown)
        card = you.draw_and_reveal(shown.epoch + 2, name_a_set(you))
        if card.color == "purple":
            you.play(card)
            you.resolve_solo(card)


PAVLOVIAN_TUSK = Card("Pavlovian Tusk", 1, "red", "- crown castle crown", "artifacts")


@PAVLOVIAN_TUSK.cooperative(
    "Draw 3 cards from the epoch of your Active green card. Recycle one of them, and score another."
)
def pavlovian_tusk(you: Player) -> None:
    drawn = [you.draw(you.active_epoch("green")) for _ in range(3)]
    for card in you.must("recycle", drawn):
        you.must("score", without(card, drawn))


PRIEST_KING = Card("Priest-King", 1, "green", "castle - castle castle", "artifacts")


@PRIEST_KING.cooperative(
    "Reveal and score a hand card. Resolve alone the cooperative dogmas of your Active card of its "
    "color."
)
def priest_king_solo(you: Player) -> None:
    if card := you.choose(you.hand, "score", shown=True):
        you.score(card)
        if active := you.active(card.color):
            you.resolve_solo(active)


@PRIEST_KING.cooperative("Dominate an available epoch card for which you qualify.")
def priest_king_dominate(you: Player) -> None:
    you.dominate_if_qualified()


SIBIDU_NEEDLE = Card("Sibidu Needle", 1, "blue", "castle castle castle -", "artifacts")


@SIBIDU_NEEDLE.cooperative(
    "Draw and reveal from epoch 1. If your Active card of its color is of the same epoch, score "
    "the drawn card and go again."
)
def sibidu_needle(you: Player) -> None:
    while (card := you.draw_and_reveal(1)).epoch == you.active_epoch(card.color):
        you.score(card)


TALE_OF_THE_SHIPWRECKED_SAILOR = Card(
    "Tale of the Shipwrecked Sailor", 1, "purple", "- castle lightbulb lightbulb", "artifacts"
)


@TALE_OF_THE_SHIPWRECKED_SAILOR.cooperative(
    "Name a color, then draw from epoch 1. Play a hand card of that color. If you do, splay the "
    "color left."
)
def tale_of_the_shipwrecked_sailor(you: Player) -> None:
    color = you.name_color()
    you.draw(1)
    if you.must("play", you.hand, only=has_any([color])):
        you.splay(color, "left")


TREATY_OF_KADESH = Card("Treaty of Kadesh", 1, "blue", "crown castle - castle", "artifacts")


@TREATY_OF_KADESH.compel("Recycle all your Active cards with a supremacy or compel dogma.")
def treaty_of_kadesh_compel(target: Player, activator: Player) -> None:
    target.must("recycle", with_targets(target), ALL)


@TREATY_OF_KADESH.cooperative("Score a non-blue Active card with a supremacy or compel dogma.")
def treaty_of_kadesh(you: Player) -> None:
    you.must("score", other_than("blue", with_targets(you)))


XIANRENDONG_SHARDS = Card("Xianrendong Shards", 1, "yellow", "- leaf leaf leaf", "artifacts")


@XIANRENDONG_SHARDS.cooperative(
    "Reveal 3 hand cards. Score 2 of them, and archive the third. If the scored two share a color, "
    "draw 3 times from epoch 1."
)
def xianrendong_shards(you: Player) -> None:
    if len(you.hand) <= 3:
        you.reveal_all(shown := you.hand)
    else:
        shown = []
        while len(shown) < 3:
            hidden = [card for card in you.hand if card not in shown]
            shown += filter(None, [you.choose(hidden, "reveal", shown=True)])
    scored = you.must("score", shown, 2)
    you.must("archive", [card for card in shown if card not in scored])
    if len(scored) == 2 and scored[0].color == scored[1].color:
        for _ in range(3):
            you.draw(1)
