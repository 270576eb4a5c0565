"""What is known while one ability is read: its targets, variables and antecedents."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any, Literal, NamedTuple

from pychecker.compiler.build import is_located, is_simple, parts_of, seq, tests_of, uses
from pychecker.terms import Term, arguments, name_of

#: Stands for an X until "where X is" has been read.
UNDEFINED_X: Term = ("v", 0)

_TAKE_A_WHOLE_GROUP = ("count", "sum", "greatest", "variety", "move", "let")


class Refusal(Exception):
    """The words cannot be given this meaning with certainty."""


def require(condition: object, reason: str) -> None:
    """Refuse unless the condition holds."""
    if not condition:
        raise Refusal(reason)


class Source(NamedTuple):
    """The object whose text is being read."""

    name: str
    qualities: tuple[Term, ...] = ()
    costs_x: bool = False
    #: The `Choice` that "the chosen type" is linked to (607.2d).
    chooses: str | None = None

    @property
    def is_spell(self) -> bool:
        """Whether it is an instant or sorcery."""
        return ("type", "instant") in self.qualities or ("type", "sorcery") in self.qualities


class Mention(NamedTuple):
    """Something that a later pronoun may refer to. `tests` are what the text said that it is."""

    reference: Term
    tests: tuple[Term, ...]
    plural: bool
    clause: int
    #: Not what "it" would mean: the second party to an event, or a player only implied.
    oblique: bool = False
    description: Term = "anything"
    #: It only helped to describe something else: "a card with the same name as target creature".
    aside: bool = False


class ByEveryone(NamedTuple):
    """What several players were told to do: for the one that `each` stands for, and for all."""

    each: Term
    players: Term
    alone: Term
    together: Term


@dataclass
class Scope:
    """Every field is immutable, so that a shallow copy can undo a builder's changes."""

    source: Source
    line: int = 1
    #: Inside quotation marks, where the card's name no longer means `self`.
    granted: bool = False
    #: It is a static ability that grants it, so that the name can mean the `grantor`.
    has_grantor: bool = False
    #: Instructions are being read, so choices and targets are possible.
    resolving: bool = False
    #: They are a spell's or an ability's own, and not a cost or a replacement effect's.
    in_body: bool = False
    #: They follow "As this enters".
    entering: bool = False
    #: The trigger condition is that the object itself changes zones.
    has_moved: bool = False
    #: Where the ability works, if not on the battlefield (113.6).
    zone: Term | None = None
    #: Who performs the action being read, and what its verb's subject is if that is an object.
    actor: Term = "you"
    subject: Term = "self"
    #: What the verb adds to its object's description: "sacrifice" implies "you control".
    implied: Term = "anything"
    #: What "X" and "that much" stand for, if anything.
    x: Term | None = None
    that_much: Term | None = None
    #: The condition that the action being read depends on, for "the difference".
    tested: Term | None = None
    #: `half_up` or `half_down`, where the end of the sentence says how to round.
    rounding: str | None = None
    mentions: tuple[Mention, ...] = ()
    #: What was "sacrificed", "exiled" and so on, as (participle, reference).
    affected: tuple[tuple[str, Term], ...] = ()
    #: What the text has put into another zone.
    moved: tuple[Term, ...] = ()
    #: The cards that "from among them" draws on, and the groups already picked out of them.
    looked_at: Term | None = None
    taken: tuple[Term, ...] = ()
    #: The `Choice` last made, for "that color" and "that type".
    named: Term | None = None
    #: The source of the damage that the last clause dealt.
    dealer: Term | None = None
    #: The last verb could govern one that follows: "may pay {1} and exile it", "they each
    #: discard a card and lose 1 life". It is "joined" once the conjunction has been read.
    governing: Literal["open", "joined"] | None = None
    #: The event that is replaced is said to have a source, so each source's damage is an event.
    by_source: bool = False
    #: The kinds of event that the ability watches for.
    watched: tuple[Term, ...] = ()
    #: What "each player who does" goes back to.
    by_everyone: ByEveryone | None = None
    #: The player whose hand "from it" means.
    shown_hand: Term | None = None
    #: The player whose library was last looked at or searched.
    shown_library: Term | None = None
    #: The action being read puts cards into a library "in any order".
    any_order: bool = False
    #: The clause that spoke of "an opponent's" zone, which is one opponent's.
    one_opponent: int | None = None
    #: X is chosen only as the ability resolves.
    x_is_late: bool = False
    #: The event that pronouns find is one that an instruction has set up a replacement for.
    event_is_replaced: bool = False
    #: The text has spoken of the damage "prevented".
    counts_prevented: bool = False
    #: How often "its" has stood before a power, toughness or mana value.
    possessives: int = 0
    #: The instructions of the sentences before this one.
    sentences: tuple[Term, ...] = ()
    targets: tuple[tuple[int, Term, Term], ...] = ()
    hoisted: tuple[Term, ...] = ()
    target_count: int = 0
    variable_count: int = 0
    #: The variables up to this one are bound before the targets being read are chosen (603.12).
    settled: int = 0
    clause: int = 0

    def saved(self) -> dict[str, Any]:
        """The present state, for `restore`."""
        return self.__dict__.copy()

    def restore(self, saved: dict[str, Any]) -> None:
        """Go back to a saved state."""
        self.__dict__.update(saved)

    @contextmanager
    def setting(self, **fields: Any) -> Iterator[None]:
        """Set some fields while a deferred slot is built."""
        before = {name: getattr(self, name) for name in fields}
        self.restore(fields)
        try:
            yield
        finally:
            self.restore(before)

    def variable(self) -> Term:
        """A variable not yet used in this ability."""
        self.variable_count += 1
        return ("v", self.variable_count)

    def mention(
        self, reference: Term, filter_: Term, plural: bool = False, oblique: bool = False
    ) -> Term:
        """Offer a reference to later pronouns, and return it."""
        tests = tuple(tests_of(filter_))
        for test, holder in (("controlled_by", "controller_of"), ("owned_by", "owner_of")):
            if not plural and {(test, "opponents"), (test, "players")} & set(tests):
                self.mention((holder, reference), "player", oblique=True)
        self.mentions += (Mention(reference, tests, plural, self.clause, oblique, filter_),)
        return reference

    def forget(self) -> None:
        """Withdraw every antecedent, after something that leaves them unclear."""
        self.mentions, self.affected, self.that_much, self.looked_at = (), (), None, None

    def is_plural(self, selection: Term) -> bool:
        """Whether a selection may find more than one object or player."""
        if name_of(selection) in ("controller_of", "owner_of"):
            return self.is_plural(arguments(selection)[0])
        if name_of(selection) in ("all", "both", "players", "opponents", "opponents_of"):
            return True
        known = [mention.plural for mention in self.mentions if mention.reference == selection]
        return bool(known) and known[-1]

    def target(self, quantity: Term, filter_: Term) -> Term:
        """Declare one instance of the word "target" (115.1)."""
        require(self.resolving, "a target outside a spell or ability")
        require(is_located(filter_), "a target in no particular zone")
        # Targets are chosen on announcement, before any instruction has bound a variable.
        unbound = {part for part in parts_of(filter_) if name_of(part) in ("v", "created")}
        unbound = {part for part in unbound if self.is_late(part)}
        for step in self.hoisted:
            if name_of(step) == "let_number" and unbound == {arguments(step)[0]}:
                quantity, unbound = counting(unbound.pop(), arguments(step)[1], quantity), set()
        bound_late = bool(unbound - {UNDEFINED_X})
        bound_late |= self.x_is_late and "x" in parts_of(filter_)
        require(not bound_late, "a target that depends on the resolution")
        self.target_count += 1
        if self._has_one_owner(quantity, filter_):
            require(not self.watched or name_of(quantity) != "exactly", "603.3d: too few may fit")
            quantity = ("fitting", quantity, ("all_share", "owner", ("target", self.target_count)))
        self.targets += ((self.target_count, quantity, filter_),)
        return self.mention(("target", self.target_count), filter_, is_several(quantity))

    def is_late(self, term: Term) -> bool:
        """Whether it reads something that is bound only after the targets have been chosen."""
        known = {("v", number) for number in range(1, self.settled + 1)}
        late = (part for part in parts_of(term) if name_of(part) in ("v", "created"))
        return any(part not in known for part in late)

    def _has_one_owner(self, quantity: Term, filter_: Term) -> bool:
        theirs = self.one_opponent == self.clause and ("owned_by", "opponents") in parts_of(filter_)
        return theirs and is_several(quantity)

    def require_one_opponent(self, term: Term) -> None:
        """Refuse to count or move the cards of all opponents as those in "an opponent's" zone."""
        if self.one_opponent is None:
            return
        takers = (part for part in parts_of(term) if name_of(part) in _TAKE_A_WHOLE_GROUP)
        groups = (each for part in takers for each in arguments(part) if name_of(each) == "all")
        require(all(("owned_by", "opponents") not in parts_of(g) for g in groups), "whose cards?")

    def hoist(self, instruction: Term) -> None:
        """Have an instruction followed just before the action being read."""
        require(self.resolving, "a choice outside a resolving spell or ability")
        self.hoisted += (instruction,)

    def choose(self, quantity: Term, filter_: Term, how: str = "choose") -> Term:
        """Have the actor choose just before the action; return what will hold the choice."""
        require(is_located(filter_), "a choice from no particular zone")
        require(not self._has_one_owner(quantity, filter_), "all must be the same opponent's")
        chosen = self.variable()
        self.hoist((how, chosen, self.actor, quantity, filter_))
        if name_of(quantity) != "exactly":
            self.that_much = ("count", chosen)
        return self.mention(chosen, filter_, is_several(quantity))

    def reference(self, selection: Term) -> Term:
        """A `Reference` for a selection, fixing the group now if it has to be looked for."""
        if name_of(selection) not in ("all", "both"):
            return selection
        group = self.variable()
        self.hoist(("let", group, selection))
        return group

    def stored(self, amount: Term) -> Term:
        """A variable that holds the amount as it is just before the action (608.2h)."""
        number = self.variable()
        self.hoist(("let_number", number, amount))
        return number

    def simple(self, amount: Term) -> Term:
        """The amount in a form that a filter may use."""
        return amount if is_simple(amount) else self.stored(amount)

    def did(self, participle: str, selection: Term) -> Term:
        """Note the selection for "the sacrificed creature" or "exiled this way"; return it."""
        names = [step for step in self.hoisted if name_of(step) == "let"]
        groups = {arguments(step)[1]: arguments(step)[0] for step in names}
        self.affected += ((participle, groups.get(selection, selection)),)
        return selection

    def step(self, action: Callable[[], Term]) -> Term:
        """Build one clause, preceded by whatever it hoists."""
        with self.setting(hoisted=(), resolving=True):
            instruction = action()
            self.clause += 1
            return seq(*self.hoisted, instruction)

    def announced(self, body: Callable[[], Term]) -> Term:
        """Build an ability's or a mode's instructions, wrapped in the targets they declare."""
        with self.setting(targets=(), sentences=(), x_is_late=False):
            instruction = self.step(body)
            for target in reversed(self.targets):
                instruction = ("targeting", *target, instruction)
            return instruction

    def previous(self) -> Term:
        """Take back the sentence before this one, so as to return an amended form of it."""
        require(self.sentences, "nothing to amend")
        self.sentences, last = self.sentences[:-1], self.sentences[-1]
        return last


def is_several(quantity: Term) -> bool:
    """Whether a `Quantity` allows more than one."""
    if name_of(quantity) in ("counting", "picked_by", "randomly"):
        return is_several(arguments(quantity)[-1])
    return quantity not in (("exactly", 1), ("up_to", 1))


def counting(variable: Term, amount: Term, quantity: Term) -> Term:
    """The `Quantity` of targets whose description compares them with a count."""
    late = uses(amount, "v", "created", "target", "noted")
    require(not late and name_of(quantity) in ("exactly", "up_to"), "a count that comes too late")
    return ("counting", variable, amount, quantity)
