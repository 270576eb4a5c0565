"""Protection from a color or quality that the text does not name (702.16)."""

from __future__ import annotations

from pychecker.compiler import printed
from pychecker.compiler.build import both, seq, uses
from pychecker.compiler.grammar.effects.stack import player_protection
from pychecker.compiler.grammar.keyword_abilities.keywords import marker
from pychecker.compiler.grammar.replacing.entering_choices import of_parity
from pychecker.compiler.grammar.statics.continuous import apply, gain
from pychecker.compiler.parser import rule, rules
from pychecker.compiler.scope import Scope, require
from pychecker.terms import Term, arguments, name_of


@rule("protected_from", "each mana value of the chosen quality")
def of_the_chosen_parity(scope: Scope) -> Term:
    require(scope.subject == "self" and not scope.granted, "whose choice?")
    return of_parity(True)


@rule("your_choice", "the color of its controller 's choice")
def its_controllers_color(scope: Scope) -> Term:
    require(
        name_of(scope.subject) == "target" and not scope.is_plural(scope.subject), "whose choice?"
    )
    scope.hoist(("name_a", ("controller_of", scope.subject), "color"))
    return "color"


rules("colors_of_one", {"each of <its> colors": "$1", "the colors of <object>": "$1"})


@rule("behavior", "gains? protection from <colors_of_one> <duration>")
def protection_from_its_colors(scope: Scope, model: Term, duration: Term) -> Term:
    def guarded(color: Term) -> Term:
        guard = gain([marker("protection"), ("protection", ("color", color))])
        return (
            "if",
            ("fits", model, ("color", color)),
            apply(scope, ("modify", scope.subject, guard), duration),
            "nothing",
        )

    return seq(*map(guarded, printed.COLORS.values()))


@rule("effect", "you and <objects> have protection from <protected_from>")
def shared_protection(objects: Term, quality: Term) -> Term:
    """A choice is the one that was made for the source, not for what gains the ability."""
    change = gain([marker("protection"), ("protection", quality)])
    if name_of(quality) == "has_chosen":
        change = ("gain_protection_from_chosen", *arguments(quality))
    else:
        require(not uses(quality, "has_chosen", "chosen_player"), "whose choice?")
    return both(player_protection(quality), ("modify", objects, change))


rules(
    "protected_from",
    {
        "permanents that were cast this turn": (
            "and(was_cast,took_part(subject,past(moves(anywhere,battlefield))))"
        )
    },
)
