"""What the what-if calls and `look_up` need to be told about Innovation."""

from collections.abc import Iterable, Sequence
from typing import Any, cast

from innovation_nb.card_game.hidden.knowledge import CardKnowledge
from innovation_nb.card_game.positions.setup import read_rules
from innovation_nb.card_game.rules.card import Card, Dogma
from innovation_nb.card_game.rules.domains import Domain
from innovation_nb.card_game.rules.editions import EDITIONS
from innovation_nb.card_game.rules.icons import ALL_ICONS
from innovation_nb.card_game.rules.options import CardRuleset
from innovation_nb.card_game.rules.sets import RULES_OF_SETS, card_set
from innovation_nb.card_game.rules.state import CardState
from innovation_nb.card_game.what_if.cases import first_case
from innovation_nb.card_game.what_if.shortcuts import CardShortcuts
from innovation_nb.card_game.what_if.unseen import suppositions
from innovation_nb.card_game.words import rulebook
from innovation_nb.card_game.words.rulings import OTHER_NAMES, RULINGS
from innovation_nb.core.events import Event
from innovation_nb.core.game import Game
from innovation_nb.core.inquiry import Case, Inquiry, Options, Shortcuts
from innovation_nb.core.knowledge import Knowledge
from innovation_nb.core.moves import Move
from innovation_nb.core.node import Node
from innovation_nb.core.rules import Rule, Ruleset
from innovation_nb.core.state import State

_SWITCHED = {
    rulebook.INFLUENCE_ONLY.name: "dominating by Influence alone",
    rulebook.OPTIONAL_SHARING.name: "optional sharing",
    rulebook.FULL_FIRST_TURN.name: "a full first turn",
    rulebook.COMBINED_TALLY.name: "one tally for Technology",
}


class CardInquiry(Inquiry):
    points = "Influence"
    public = ("edition", "icons", "influence")
    only_winners_matter = True

    def shortcuts(self) -> Shortcuts:
        return CardShortcuts()

    def cases(self, known: Knowledge) -> Sequence[Case]:
        return [first_case(cast(CardKnowledge, known))]

    def caveat(self, game: Game) -> str:
        if game.is_dealt_by_hand:
            return "An unknown card is named only where its face matters, under 'only if'. "
        return "Hidden cards lie as they really do. "

    def suppositions(self, nodes: Iterable[Node]) -> list[str]:
        return suppositions(nodes)

    def usual_comparison(self, game: Game) -> tuple[Options, Options] | None:
        rules = cast(CardRuleset, game.ruleset)
        earlier, later = ("third", "fourth") if rules.edition == "fourth" else ("first", "third")
        return None if rules.expansions else ({"edition": earlier}, {"edition": later})

    def under(self, game: Game, start: State, own: Options, changed: Options) -> Game:
        old = cast(CardState, start)
        position = {key: entry for key, entry in old.position(None).items() if key not in changed}
        options = {**own, **changed}
        if changed.get("expansions") and "edition" not in changed:
            options["edition"] = "third"  # the only one that takes them
        box = read_rules(2, options["edition"], expansions=options.get("expansions") or ())
        _refit_to_sets(position, old, box)
        other = game.from_position(position, **options, deal_by_hand=old.is_real())
        state = cast(CardState, other.state).copy()
        if old.is_real():
            rules = state.rules
            if rules.house_rules != old.rules.house_rules or rules.sets != old.rules.sets:
                raise ValueError(
                    "Those rules change the cards, and this game is dealt by hand. Compare on a "
                    "game with the unknown cards filled in, such as game.knowledge(0).sample()."
                )
            # A position does not say what has been deduced about the unknown cards.
            state = old.copy()
            state.rules = state.ruleset = rules
        if game.history.root.state.turn == 0 and old.turn:
            _refit_first_turns(state, old)
        return game.from_state(state)

    def switches_in_words(self, names: Sequence[str]) -> list[str]:
        video = [rule.name for rule in rulebook.PRESETS["video"]]
        if set(video) <= set(names):
            return ["the video's rules", *(_SWITCHED[name] for name in names if name not in video)]
        return [_SWITCHED[name] for name in names] or ["the printed rules"]

    def more_rules(self, ruleset: Ruleset | None) -> list[Rule]:
        if isinstance(ruleset, CardRuleset):
            own = [rule for each in ruleset.sets for rule in each.rules]
            return [*own, *ruleset.domains, *ruleset.cards.values()]
        rules: dict[tuple[bool, str], Rule] = {}  # a card as it was first printed
        for edition in EDITIONS.values():
            for each in map(card_set, edition.sets + edition.expansions):
                for rule in (*each.rules, *each.domains, *each.cards):
                    rules.setdefault((isinstance(rule, Card), rule.name), rule)
        return list(rules.values())

    def other_names(self) -> Iterable[tuple[str, str]]:
        about_icons = (rulebook.ACTIVATE.name, "Splay")
        return [*OTHER_NAMES, *((icon, name) for icon in ALL_ICONS for name in about_icons)]

    def behind(self, event: Event) -> list[Rule | str]:
        rules = cast(CardRuleset, event.ruleset)
        if event.kind == "activate":
            return [rules.cards[event.item]]
        if event.kind == "domain":
            return [domain for domain in rules.domains if domain.name == event.item]
        return [] if event.kind in ("end", "draw", "play", "dogma") else [event.kind]

    def whole(self, rule: Rule) -> Rule:
        return rule.card if isinstance(rule, Dogma) else rule

    def owns(self, thing: Rule | Ruleset | Move) -> bool:
        if isinstance(thing, Move):
            return isinstance(thing.item, Card) or thing.kind in ("draw", "dominate", "splay")
        is_general = thing in rulebook.GENERAL_RULES or thing in rulebook.SWITCHES
        is_general = is_general or thing in RULES_OF_SETS
        return is_general or isinstance(thing, Card | Dogma | Domain | CardRuleset)

    def is_optional(self, rule: Rule) -> bool:
        return rule in rulebook.SWITCHES or rule is rulebook.BY_HAND

    def is_house_rule(self, rule: Rule) -> bool:
        return isinstance(rule, Card) and not rule.printed_in

    def paragraphs(self, rule: Rule) -> list[tuple[str, str]]:
        if not isinstance(rule, Card):
            general = RULINGS.get(rule.name, []) if self.owns(rule) else []
            return [*super().paragraphs(rule), *(("ruling", text) for text in general)]
        dogmas = [
            (dogma.kind + f" ({dogma.edition} edition)" * bool(dogma.edition), dogma.text)
            for dogma in rule.all_dogmas
        ]
        rulings = [("ruling", text) for text in rule.rulings()]
        return [("card", repr(rule).partition("\n")[0]), *dogmas, *rulings]


def _refit_to_sets(position: dict[str, Any], old: CardState, new: CardRuleset) -> None:
    """The piles and Domains of a set that is left out go, and a new set's Domains come."""
    for back in set(old.rules.backs) - set(new.backs):
        del position["decks"][back.key]
    if "available" in position:
        before, after = ({domain.name for domain in each.domains} for each in (old.rules, new))
        kept = [each for each in position["available"] if each not in before - after]
        position["available"] = kept + sorted(after - before)


def _refit_first_turns(state: CardState, old: CardState) -> None:
    """Their length was settled at the opening, under the old rules."""
    was_short, is_short = (state.turn <= each.rules.short_turns for each in (old, state))
    state.short_turns = max(state.rules.short_turns - state.turn, 0)
    if was_short != is_short:
        state.actions_left = 1 if is_short else 2
