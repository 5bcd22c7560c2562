import base64
import random
import zlib

import pytest

from innovation_nb import AgeOfInnovation, BadFile, Card, Innovation, link, read_link

SITE = "https://example.org/class/"


def played(kind, moves):
    game, dice = kind(players=["Zoë", "<b>Ben</b>"], seed=3), random.Random(3)
    while len(game.history) < moves and not game.is_over:
        game.play(dice.choice(game.moves()))
    return game


@pytest.mark.parametrize("kind", [Innovation, AgeOfInnovation])
@pytest.mark.parametrize("moves", [0, 60])
def test_a_link_carries_the_game_with_its_notes(kind, moves):
    game = played(kind, moves)
    game.history.annotate("What now?")
    address = link(game, f"{SITE}#play")
    assert address.startswith(f"{SITE}#game=")
    assert read_link(address).record() == game.record()


@pytest.mark.parametrize(
    "mailed",
    [
        lambda text: f"<{text}>.",
        lambda text: "\r\n ".join(text[n : n + 70] for n in range(0, len(text), 70)),
        lambda text: text.replace("#game=", "%23game%3D"),
    ],
)
def test_a_link_as_a_mail_delivers_it(mailed):
    game = played(Innovation, 10)
    assert read_link(mailed(link(game, SITE))).position() == game.position()


def test_a_cut_or_changed_link_says_so():
    address, dice = link(played(Innovation, 10), SITE), random.Random(1)
    for _ in range(100):
        place = dice.randrange(len(SITE) + 6, len(address) - 2)
        for damaged in (address[:place], address[:place] + address[place + 1 :]):
            with pytest.raises(BadFile, match="cut off or damaged"):
                read_link(damaged)


@pytest.mark.parametrize(
    ("content", "reason"),
    [
        (b" " * 5_000_000, "damaged"),
        (b"[" * 20_000 + b"]" * 20_000, "nested"),
        (b"[1]", "not a game"),
        (b"", "empty"),
    ],
    ids=lambda value: value[:10],
)
def test_a_link_with_something_else_in_it(content, reason):
    packed = base64.urlsafe_b64encode(zlib.compress(content)).decode()
    with pytest.raises(BadFile, match=reason):
        read_link(f"#game={packed}")


def test_what_no_link_can_carry():
    long = Innovation(seed=1)
    long.history.annotate(random.Random(1).randbytes(4900).hex())
    long.play(long.moves()[0])
    long.history.annotate(random.Random(2).randbytes(4900).hex())
    with pytest.raises(ValueError, match="too long for a link"):
        link(long, SITE)
    with pytest.raises(ValueError, match="house rules"):
        link(Innovation(house_rules=[Card("Bees", 1, "yellow", "- leaf leaf crown")]), SITE)
