"""Which mana sources it could make a difference to use for a payment that does not need them.

Any other is as good when it is used later: it is still there, gives the same, and nothing has
looked at it or at its mana in the meantime.
"""

from __future__ import annotations

from collections.abc import Collection, Iterator

from pychecker.language.footprints import footprint, own_footprint
from pychecker.language.sorts import Construct, typed_parts
from pychecker.scenario.model import Effect, Scenario, Use
from pychecker.scenario.walk import parts_of
from pychecker.search.game import Game
from pychecker.search.graph import Kind, Node
from pychecker.solver.protocol import Signal
from pychecker.terms import Term, arguments, name_of

# A source, one of its abilities, and what that would give.
_Offer = tuple[Term, ...]
# Unless the script uses them, these do nothing.
_USED_AT_WILL = ("activated", "spell")


def spare_sources(
    game: Game, nodes: Collection[Node], observed: frozenset[str]
) -> tuple[Term, ...]:
    """The cards, over the lines through those nodes. The checks read the `observed` aspects."""
    read = observed.union(*_read_in_play(game.scenario))
    everything = "spare-mana" in game.options.without
    spare: set[Term] = set()
    earlier: dict[_Offer, int] = {}
    for node in sorted((n for n in nodes if n.kind is Kind.REST), key=lambda n: n.stage):
        board, offers = game.board(node.state), set[_Offer]()
        for payer in game.payers:
            ((branch, _),) = game.ways(game.machine.push(node.state, ("describe_sources", payer)))
            spare.update(source for (source,) in branch.signalled(Signal.UNSTEADY_SOURCE))
            offers.update(branch.signalled(Signal.STEADY_SOURCE))
        lost = (offer[0] for offer in earlier.keys() - offers if earlier[offer] < node.stage)
        spare.update(
            s for s in lost if not (board.object(s).whereabouts and board.object(s).tapped)
        )
        earlier = dict.fromkeys(offers, node.stage) | earlier
    for source, ability, _ in earlier:
        done = footprint(ability, "Ability")
        if everything or not read.isdisjoint(done.writes | done.causes):
            spare.add(source)
    return tuple(sorted({arguments(source)[0] for source in spare}, key=repr))


def _read_in_play(scenario: Scenario) -> Iterator[frozenset[str]]:
    """What is read by the text that the script uses, and by all that works unasked."""
    script = scenario.play, scenario.expect
    used = {card for step in parts_of(script, Use) for card in step.source.cards}
    texts = [(step.compiled, "Instruction") for step in parts_of(script, Effect)]
    for number, listed in enumerate(scenario.cards, 1):
        if listed.token:
            texts.append((listed.token, "Token"))
        for face in listed.card.faces if listed.card else ():
            abilities = (a for a in face.abilities if number in used or _works_unasked(a))
            texts += ((ability, "Ability") for ability in abilities)
    for text, sort in texts:
        parts = typed_parts(text, sort)
        yield from (own_footprint(*part).reads for part in parts if _could_notice(part[1]))


def _works_unasked(ability: Term) -> bool:
    inner = arguments(ability)[1] if name_of(ability) == "from" else ability
    return name_of(inner) not in _USED_AT_WILL


def _could_notice(construct: Construct) -> bool:
    """To pay mana or {T} is no easier for tapping early, and an unread instruction is undecided."""
    if construct.sort == "Cost":
        return construct.name == "untap_symbol"
    return construct.name != "unread"
