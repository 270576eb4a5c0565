"""The small vocabularies of a scenario: mana, steps, comparisons, counters and types."""

from __future__ import annotations

import re

from pychecker.compiler.printed import CARD_TYPES, COLORS, SUPERTYPES
from pychecker.compiler.subtypes import SUBTYPES
from pychecker.scenario import limits, nodes
from pychecker.scenario.model import MANA_TYPES, STEPS, Comparison, Counters, Mana
from pychecker.scenario.nodes import Node, Scalar
from pychecker.terms import Term, Text

COMPARISONS: dict[str, Comparison] = {
    ">=": "ge", "<=": "le", "!=": "ne", "==": "eq", ">": "gt", "<": "lt", "=": "eq",
    "≥": "ge", "≤": "le", "≠": "ne",
}  # fmt: skip

_MANA_WORDS = {**COLORS, "colorless": "c", "colourless": "c", "none": "", "0": "", "and": ""}
_STEP_NAMES = {
    "main1": "main main_1 first_main precombat_main pre_combat_main",
    "begin_combat": "combat beginning_of_combat begin_of_combat start_of_combat",
    "attackers": "declare_attackers attack",
    "blockers": "declare_blockers block",
    "damage": "combat_damage",
    "end_combat": "end_of_combat",
    "main2": "main_2 second_main postcombat_main post_combat_main",
    "end": "end_of_turn eot ending",
    "cleanup": "clean_up",
}
_STEP_SYNONYMS = {name: step for step, names in _STEP_NAMES.items() for name in names.split()}
_RULE_NUMBER = re.compile(r"[1-9][0-9]{2}(\.[0-9]{1,3}[a-z]{0,2})?")
_POWER_COUNTER = re.compile(r"([+-][0-9]{1,3}) ?/ ?([+-][0-9]{1,3})")
# A counter may have any name, so only a slip in one that the rules themselves read can be caught.
_RULES_COUNTERS = ("loyalty", "defense", "poison", "energy")


def mana(node: Node, what: str) -> Mana:
    """A bag of mana: `GGU`, `{G}{U}`, `green`, `none`, or a list of those."""
    letters = ""
    for part in nodes.items(node):
        if not isinstance(part, Scalar):
            raise nodes.wrong_type(part, what, "mana, such as GGU")
        for word in re.findall(r"\{0\}|[^\s,.{}]+", part.text.casefold()):
            symbols = _MANA_WORDS.get(word.strip("{}"), word)
            if not set(symbols) <= set(MANA_TYPES):
                hint = nodes.did_you_mean(word, _MANA_WORDS)
                hint = hint or "Write a letter for each mana: W, U, B, R, G, or C for colorless."
                raise nodes.wrong_type(part, what, "mana, such as GGU", hint)
            letters += symbols
            if len(letters) > limits.MANA:
                raise nodes.error(part, f"{what} is more than the limit of {limits.MANA:,} mana")
    return tuple(sorted(letters, key=MANA_TYPES.index))


def mana_types(node: Node, what: str) -> Mana:
    return tuple(dict.fromkeys(mana(node, what)))


def colors(node: Node, what: str) -> Mana:
    """A set of colors, in which "colorless" alone is the empty one."""
    found = mana_types(node, what)
    if "c" in found and len(found) > 1:
        raise nodes.error(node, f"{what} mixes colors with colorless, which is not a color (105.4)")
    return () if "c" in found else found


def step(node: Node) -> str:
    text = nodes.scalar(node, "the step")
    bare = re.sub(r"(?i)^the |[ _-](step|phase)\b", "", text.text)
    return nodes.choice(Scalar(bare, text.line), "step", STEPS, _STEP_SYNONYMS)


def comparison(node: Node, what: str, most: int) -> tuple[Comparison, int]:
    """A number, or a comparison with one: `>= 21`."""
    if isinstance(node, Scalar):
        text = node.text.strip()
        for sign, name in COMPARISONS.items():
            if text.startswith(sign):
                return name, nodes.integer(Scalar(text[len(sign) :], node.line), what, -most, most)
    return "eq", nodes.integer(node, what, -most, most)


def rule_numbers(node: Node | None) -> tuple[str, ...]:
    rules = []
    for item in nodes.items(node):
        for text in nodes.scalar(item, "a rule", limits.WORDING_LENGTH).text.split(","):
            number = re.sub(r"^(cr|rule) ?|\.$", "", text.strip().lower())
            if not _RULE_NUMBER.fullmatch(number):
                raise nodes.wrong_type(Scalar(text, item.line), "a rule", "a number such as 603.7e")
            rules.append(number)
    return tuple(rules)


def counter(node: Scalar) -> Term:
    text = nodes.scalar(node, "a kind of counter").text.casefold()
    text = re.sub(r" counters?$", "", re.sub("[−–—]", "-", text))
    if match := _POWER_COUNTER.fullmatch(text):
        return ("pt", int(match[1]), int(match[2]))
    if not re.fullmatch(r"[^\W\d_]+([ '-][^\W\d_]+)*", text):
        hint = "Write it as cards do: +1/+1, -1/-1, charge."
        raise nodes.error(node, f"unknown kind of counter {nodes.quoted(node.text)}", hint)
    if text not in _RULES_COUNTERS and any(_is_slip(text, name) for name in _RULES_COUNTERS):
        raise nodes.unknown(node, "kind of counter", _RULES_COUNTERS)
    return ("named", Text(text))


def _is_slip(word: str, name: str) -> bool:
    """Whether the two are the same once at most one letter is taken from each."""
    return not _short_of_a_letter(word).isdisjoint(_short_of_a_letter(name))


def _short_of_a_letter(word: str) -> set[str]:
    return {word[:at] + word[at + 1 :] for at in range(len(word) + 1)}


def by_counter(node: Node | None) -> dict[Term, Node]:
    """A mapping whose keys are kinds of counter."""
    found: dict[Term, Node] = {}
    for key, value in nodes.pairs(node, "`counters`"):
        kind = counter(key)
        if kind in found:
            raise nodes.duplicate(key, found[kind])
        found[kind] = value
    return found


def counters(node: Node | None) -> Counters:
    kinds = by_counter(node).items()
    return tuple((kind, nodes.integer(value, "a number of counters")) for kind, value in kinds)


def qualities(node: Node, own_subtypes: dict[str, Term]) -> list[Term]:
    """The types, supertypes and subtypes named in some text, such as `Legendary Creature`."""
    text = nodes.scalar(node, "a type").text.replace("’", "'")
    known: dict[str, Term] = {name: ("subtype", of, Text(name)) for name, of in SUBTYPES.items()}
    known |= own_subtypes
    known |= {name.title(): ("type", name) for name in CARD_TYPES}
    known |= {name.title(): ("supertype", name) for name in SUPERTYPES}
    known["Tribal"] = known["Kindred"]
    folded = {name.casefold(): quality for name, quality in known.items()}
    found = []
    for word in re.findall(r"(?i)time lord|\w[^\s,]*", text) or [text]:
        if word.casefold() not in folded:
            raise nodes.unknown(Scalar(word, node.line), "type", known)
        found.append(folded[word.casefold()])
    return found


def subtype_names(text: str) -> str | None:
    """The text in its proper letter case, if it is nothing but subtypes: a token's name."""
    spellings = {name.casefold(): name for name in SUBTYPES}
    words = text.casefold().split()
    return " ".join(spellings[word] for word in words) if set(words) <= set(spellings) else None
