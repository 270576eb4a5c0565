"""Dungeons (309), venturing into them (701.49) and the initiative (726).

A dungeon is in no deck, so like a predefined token it is defined here and carried by the
instruction that brings it into the game.
"""

from __future__ import annotations

from functools import cache

from pychecker.compiler.build import join, without_unread_names
from pychecker.compiler.parser import read, rule, rules
from pychecker.compiler.scope import Scope, Source, require
from pychecker.terms import Term, Text

_TREASURE = "Create a Treasure token."

#: The rooms of each dungeon from the top: what each does, and the rooms that it leads to.
DUNGEONS: dict[str, tuple[tuple[str, tuple[int, ...]], ...]] = {
    "Dungeon of the Mad Mage": (
        ("You gain 1 life.", (2,)),
        ("Scry 1.", (3, 4)),
        (_TREASURE, (5,)),
        ("Target creature can't attack until your next turn.", (5,)),
        ("Scry 2.", (6, 7)),
        (
            "Exile the top two cards of your library. "
            "You may play them for as long as they remain exiled.",
            (8,),
        ),
        ("Create two 1/1 black Skeleton creature tokens.", (8,)),
        ("Scry 3.", (9,)),
        (
            "Draw three cards. You may cast a spell from among cards drawn this way "
            "without paying its mana cost.",
            (),
        ),
    ),
    "Lost Mine of Phandelver": (
        ("Scry 1.", (2, 3)),
        ("Create a 1/1 red Goblin creature token.", (4, 5)),
        (_TREASURE, (5, 6)),
        ("Put a +1/+1 counter on target creature.", (7,)),
        ("Each opponent loses 1 life and you gain 1 life.", (7,)),
        ("Target creature gets -4/-0 until your next turn.", (7,)),
        ("Draw a card.", ()),
    ),
    "Tomb of Annihilation": (
        ("Each player loses 1 life.", (2, 3)),
        ("Each player loses 2 life unless they discard a card.", (4,)),
        ("Discard a card and sacrifice a creature, an artifact, and a land.", (5,)),
        ("Each player loses 2 life unless they sacrifice a creature, artifact, or land.", (5,)),
        (
            "Create The Atropal, a legendary 4/4 black God Horror creature token with deathtouch.",
            (),
        ),
    ),
    "Undercity": (
        (
            "Search your library for a basic land card, reveal it, put it into your hand, "
            "then shuffle.",
            (2, 3),
        ),
        ("Put two +1/+1 counters on target creature.", (4, 5)),
        ("Scry 2.", (5, 6)),
        ("Target player loses 5 life.", (7,)),
        ("Goad target creature.", (7, 8)),
        (_TREASURE, (8,)),
        ("Draw a card.", (9,)),
        ("Create a 4/1 black Skeleton creature token with menace.", (9,)),
        (
            "Reveal the top ten cards of your library. Put a creature card from among them onto "
            "the battlefield with three +1/+1 counters on it. It gains hexproof until your next "
            "turn. Then shuffle.",
            (),
        ),
    ),
}


@cache
def _dungeon(name: str) -> Term:
    """309.4c: each room has an ability that triggers as the venture marker moves into it."""
    abilities: list[Term] = []
    for room, (text, exits) in enumerate(DUNGEONS[name], 1):
        effect = without_unread_names(read("body", text, Scope(Source(name), room)))
        entered: Term = ("where", "subject", ("is", "self"), ("enters_room", room))
        abilities.append(("from", "command", ("triggered", entered, effect)))
        abilities += [("passage", room, exit_) for exit_ in exits]
    traits: list[Term] = [("ability", number, each) for number, each in enumerate(abilities, 1)]
    return ("token", Text(name), join("and", [("name", Text(name)), *traits]))


@rule("action", "ventures? into the dungeon")
def venture(scope: Scope) -> Term:
    """701.49d: Undercity is entered only by venturing into it by name."""
    dungeons = [_dungeon(name) for name in DUNGEONS if name != "Undercity"]
    return ("venture", scope.actor, join("or", dungeons))


@rule("action", "takes? the initiative")
def take_the_initiative(scope: Scope) -> Term:
    return ("take_initiative", scope.actor, _dungeon("Undercity"))


rules("happening", {"completes? a dungeon": "where(subject,_,completes_dungeon)"})
rules("completed", {"a dungeon": "dungeon_completed"})


@rule("completed", "<proper_name>")
def completed_by_name(name: Text) -> Term:
    require(name.value in DUNGEONS, "not a dungeon")
    return ("completed", name)


rules(
    "fact",
    {
        "(you've|you have) completed <completed>": "fits(you,marked($1))",
        "you haven't completed <completed>": "fits(you,non(marked($1)))",
        "<player> (has|have) the initiative": "fits($1,is(initiative_holder))",
    },
)
