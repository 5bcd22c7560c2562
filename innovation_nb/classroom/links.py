"""A game in the address of a page: its saved form, compressed, after the `#`."""

import json
import re
import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode

from innovation_nb.core.errors import BadFile
from innovation_nb.core.files import encoded
from innovation_nb.core.game import Game, restore
from innovation_nb.core.saving import from_bytes, inflated
from innovation_nb.core.validation import shown

MAX_LINK = 8000  # characters; many mail and chat programs cut a longer one
_MAX_UNPACKED = 1_000_000
_DAMAGED = "This link is cut off or damaged. Ask for it again, and copy all of it."
_GAME = re.compile(r"(?:#|%23)game(?:=|%3D)([\w-]*)", re.ASCII)


def link(game: Game, site: str) -> str:
    """The address at which a site built by `innovation-nb site` opens this game, as it stands.

    Like a saved game it holds every card, and the notes. The part after `#` reaches no server.
    """
    if not isinstance(game, Game):
        raise ValueError(f"A link needs a game, not {shown(game)}.")
    if not isinstance(site, str):
        raise ValueError(f"A link needs the site's address as text, not {shown(site)}.")
    if game.ruleset.house_rules:
        raise ValueError("A link cannot carry house rules, since they are code.")
    saved = encoded(json.dumps(game.record(), separators=(",", ":"), ensure_ascii=False))
    packed = urlsafe_b64encode(zlib.compress(saved, 9)).decode().rstrip("=")
    address = f"{site.strip().partition('#')[0]}#game={packed}"
    if len(address) > MAX_LINK or len(saved) > _MAX_UNPACKED:
        raise ValueError(
            f"This game is too long for a link, which holds {MAX_LINK:,} characters. "
            "Hand out its file instead."
        )
    return address


def read_link(address: str) -> Game:
    """The game that a link carries. Spaces and line breaks that a mail put in do no harm."""
    if not isinstance(address, str) or len(address) > 2 * MAX_LINK:
        raise BadFile(f"A link is text of at most {MAX_LINK:,} characters, not {shown(address)}.")
    if not (found := _GAME.search("".join(address.split()))):
        raise BadFile("This link carries no game: it has no '#game='.")
    try:
        saved, _ = inflated(urlsafe_b64decode(found[1] + "=="), _MAX_UNPACKED)
    except ValueError:
        raise BadFile(_DAMAGED) from None
    try:
        return restore(from_bytes(saved), name="The link")
    except BadFile as error:
        raise BadFile(f"Cannot open the link: {error}") from None
