"""A board that is listed is the state that play reaches."""

from collections import Counter

import pytest

from pychecker.search.options import Options
from pychecker.search.play import Play
from pychecker.terms import name_of

# Each is a game that is played, and its end as listed.
GAMES = {
    "combat and the stack": (
        """
        free: true
        players:
          Alice: {battlefield: [Serra Angel, Grizzly Bears], hand: [Fireball, Mardu Skullhunter]}
          Bob: {battlefield: [Wall of Wood, Jace Beleren], hand: [Burst Lightning, Counterspell]}
        play:
          - attack: {Serra Angel: Jace Beleren, Grizzly Bears: Bob}
          - block: {Wall of Wood: Grizzly Bears}
          - {cast: Burst Lightning, kicked: true, targets: [Serra Angel]}
          - {cast: Counterspell, targets: [Burst Lightning]}""",
        """
        players:
          Alice:
            battlefield:
              - {card: Serra Angel, attacking: Jace Beleren}
              - {card: Grizzly Bears, attacking: Bob}
            hand: [Fireball, Mardu Skullhunter]
          Bob: {battlefield: [{card: Wall of Wood, blocking: Grizzly Bears}, Jace Beleren]}
        stack:
          - {card: Counterspell, controller: Bob, targets: [Burst Lightning]}
          - {card: Burst Lightning, controller: Bob, kicked: true, targets: [Serra Angel]}""",
    ),
    "faces, tokens and designations": (
        """
        free: true
        players:
          Alice:
            battlefield: [Hill Giant]
            hand: [Phantasmal Image, Willbender]
            library: [Shock]
          Bob: {}
        play:
          - {cast: Phantasmal Image, choose: [Hill Giant]}
          - resolve: all
          - {cast: Willbender, cost: morph}
          - resolve: all
          - effect: Manifest the top card of your library. You become the monarch. It becomes night.
          - effect: Create a 1/1 white Spirit creature token with flying.
          - {effect: Create a token that's a copy of target creature., targets: [Hill Giant]}
          - {effect: Suspect target creature., targets: [Hill Giant]}""",
        """
        monarch: Alice
        daytime: night
        players:
          Alice:
            library: 0
            this_turn: {spells_cast: 2}
            battlefield:
              - {card: Hill Giant, suspected: true}
              - {card: Phantasmal Image, copy_of: Hill Giant, summoning_sick: true}
              - {card: Willbender, face_down: true, summoning_sick: true}
              - {card: Shock, face_down: true, summoning_sick: true}
              - {token: 1/1 white Spirit with flying, summoning_sick: true}
              - {token: Hill Giant, summoning_sick: true}
          Bob: {}""",
    ),
    "links and commanders": (
        """
        free: true
        players:
          Alice:
            hand: [Hostage Taker, Brain Maggot, Animate Dead]
            graveyard: [Gray Ogre]
            commanders: ["Isamaru, Hound of Konda"]
            command: ["Isamaru, Hound of Konda"]
          Bob: {battlefield: [Sol Ring], hand: [Shock]}
        play:
          - cast: Hostage Taker
          - resolve: all
          - cast: Brain Maggot
          - resolve: all
          - cast: Animate Dead
          - resolve: all
          - cast: Isamaru, Hound of Konda
          - resolve: all""",
        """
        players:
          Alice:
            commanders: ["Isamaru, Hound of Konda"]
            battlefield:
              - {card: Hostage Taker, exiled: [{card: Sol Ring, owner: Bob}], summoning_sick: true}
              - {card: Brain Maggot, exiled: [{card: Shock, owner: Bob}], summoning_sick: true}
              - {card: Animate Dead, attached_to: Gray Ogre, summoning_sick: true}
              - {card: Gray Ogre, summoning_sick: true}
              - {card: "Isamaru, Hound of Konda", summoning_sick: true}
          Bob: {}""",
    ),
}


def end_of_script(scenario):
    play = Play(scenario, Options())
    (node,) = play.scripted.arrived
    assert not play.scripted.unknown
    return play.game.board(node.state)


def without_events(term):
    """An effect that a trigger made in play also carries the event, which it does not read."""
    if not isinstance(term, tuple):
        return term
    if term[0] == "env" and name_of(term[1]) in ("event", "event_amount", "followed"):
        return without_events(term[3])
    return tuple(map(without_events, term))


def summary(board):
    """All that counts in an outcome, and the history and combat that do not."""
    subjects = (*board.objects.values(), *(player.seat for player in board.players))
    facts = [(board.name(it), fact) for it in subjects for fact in board.described(it, ())]
    # A scenario does not say whether a permanent was cast, and play keeps only links that are read.
    facts = [f for f in facts if name_of(f[1]) not in ("cast_by", "cast_from", "exiled_with")]
    facts += map(without_events, board.described(None, ()))
    records = [row for (row,) in board.rows("this_turn") if row[0] == "record"]
    history = [(pattern, you) for _, pattern, you, _, times in records for _ in range(times)]
    sizes = {name: len(board.rows(name)) for name in ("combatant", "defending", "under_attack")}
    return Counter(map(repr, [*facts, *history, sizes]))


@pytest.mark.parametrize("game", GAMES)
def test_listed_and_played_are_one_state(read, game):
    played, listed = (end_of_script(read(text)) for text in GAMES[game])
    assert summary(listed) - summary(played) == summary(played) - summary(listed) == Counter()
