"""Which mana sources it could make a difference to use for a payment that does not need them.

Any other is as good when it is used later: it is still there, gives the same, and nothing has
looked at it or at its mana in the meantime. The encodings say whether a trigger or a change of
characteristics would follow from using it; what other text could read is worked out here.
"""

from __future__ import annotations

from collections.abc import Collection, Iterator

from pychecker.language.footprints import footprint, own_footprint
from pychecker.language.sorts import Construct, typed_parts
from pychecker.scenario.model import Effect, Scenario, Use
from pychecker.scenario.walk import parts_of
from pychecker.search.board import item_of
from pychecker.search.game import Game
from pychecker.search.graph import Kind, Node
from pychecker.solver.protocol import Signal
from pychecker.terms import Term, arguments, name_of, subterms

# A source, and one thing that it gives or changes.
_Offer = tuple[Term, ...]
# These are consulted as play goes on, and no trigger or characteristic shows what they would say.
_CONSULTED = frozenset({"rule", "replace", "state", "from"})


def spare_sources(
    game: Game, nodes: Collection[Node], observed: frozenset[str]
) -> tuple[Term, ...]:
    """The cards, over the lines through those nodes. The checks read the `observed` aspects."""
    texts = _texts_in_play(game.scenario, _names_that_triggered(game, nodes))
    parts = [part for text in texts for part in typed_parts(*text)]
    read = observed.union(*(_read_by(*part) for part in parts))
    removes = any("leaving" in own_footprint(*part).causes for part in parts)
    spare: set[Term] = set()
    earlier: dict[_Offer, int] = {}
    for node in sorted((n for n in nodes if n.kind is Kind.REST), key=lambda n: n.stage):
        board, offers = game.board(node.state), set[_Offer]()
        for payer in game.payers:
            ((branch, _),) = game.ways(game.machine.push(node.state, ("describe_sources", payer)))
            spare.update(source for (source,) in branch.signalled(Signal.UNSTEADY_SOURCE))
            offers.update(branch.signalled(Signal.STEADY_SOURCE))
        lost = {offer[0] for offer in earlier.keys() - offers if earlier[offer] < node.stage}
        for source in lost:
            if board.objects.get(arguments(source)[0]) == source:
                was_used = board.object(source).tapped
            else:
                was_used = (source, ("changes", "leaving")) in earlier and not removes
            if not was_used:
                spare.add(source)
        earlier = dict.fromkeys(offers, node.stage) | earlier
    noticed = {("changes", aspect) for aspect in read}
    everything = "spare-mana" in game.options.without
    spare.update(source for source, what in earlier if everything or what in noticed)
    return tuple(sorted({arguments(source)[0] for source in spare}, key=repr))


def _names_that_triggered(game: Game, nodes: Collection[Node]) -> set[str]:
    states = {state for node in nodes for edge in node.edges or () for state in edge.stackings}
    return {
        board.plain_name(item_of(item).source)
        for board in map(game.board, states)
        for _, item, _ in board.rows("waiting")
    }


def _texts_in_play(scenario: Scenario, triggered: set[str]) -> Iterator[tuple[Term, str]]:
    """The text that the script uses or sets off, and all that is consulted unasked."""
    script = scenario.play, scenario.expect
    used = {card for step in parts_of(script, Use) for card in step.source.cards}
    yield from ((step.compiled, "Instruction") for step in parts_of(script, Effect))
    # A name that no card is listed by is that of a face, a copy or a token.
    any_may_trigger = not triggered <= {listed.name for listed in scenario.cards}
    for number, listed in enumerate(scenario.cards, 1):
        if listed.token:
            parts = (part for part in subterms(listed.token) if name_of(part) == "ability")
            abilities = [arguments(part)[1] for part in parts]
        else:
            faces = listed.card.faces if listed.card else ()
            abilities = [ability for face in faces for ability in face.abilities]
        has_triggered = any_may_trigger or listed.name in triggered
        for ability in abilities:
            works_unasked = name_of(ability) not in ("activated", "spell")
            if number in used or (works_unasked and (has_triggered or _is_consulted(ability))):
                yield ability, "Ability"


def _is_consulted(ability: Term) -> bool:
    return not _CONSULTED.isdisjoint(map(name_of, subterms(ability)))


def _read_by(term: Term, construct: Construct) -> frozenset[str]:
    """The aspects by which using a source early could make a difference to it."""
    if construct.sort in ("Amount", "Condition"):
        return footprint(term, construct.sort).reads
    is_no_easier = construct.sort == "Cost" and construct.name != "untap_symbol"
    # An unread instruction is undecided in any case.
    if is_no_easier or construct.name == "unread":
        return frozenset()
    # That a permanent is gone only takes an option away, unless permanents are counted.
    return own_footprint(term, construct).reads - {"battlefield"}
