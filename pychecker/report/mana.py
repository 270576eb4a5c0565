"""The results of `mana` and `why`, as text and as JSON."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING, Any

from pychecker.checks.mana import ManaResult, Producer
from pychecker.report import shortfalls
from pychecker.report.english import sentence
from pychecker.report.outline import Item, flattened, outline_json, outline_text
from pychecker.report.rules import glossary
from pychecker.report.wording import Wording, mana_symbols
from pychecker.scenario.model import Mana
from pychecker.terminal import paint

if TYPE_CHECKING:
    from pychecker.checks.chains import Because
    from pychecker.checks.why import Explained


def mana_text(result: ManaResult) -> Iterator[str]:
    wording = Wording(result.scenario)
    width = max((len(permanent.name) for permanent in result.permanents), default=0) + 4
    for player in result.scenario.players:
        rows = Counter(
            (p.name, answer_words(wording, p))
            for p in result.permanents
            if p.controller == player.name
        )
        if rows:
            yield paint(player.name, "bold")
        for (name, answer), count in rows.items():
            label = f"{count} {name}" if count > 1 else name
            yield f"  {label:{width}} {answer}"
    if not result.permanents:
        yield "There are no permanents."
    yield from _caveats(wording, result.permanents)


def mana_json(result: ManaResult) -> dict[str, Any]:
    wording = Wording(result.scenario)
    permanents = [_permanent_json(wording, permanent) for permanent in result.permanents]
    return {"permanents": permanents, "ignored": list(result.scenario.ignore)}


def answer_words(wording: Wording, permanent: Producer) -> str:
    if permanent.could_produce is None:
        return "undecided: " + "; ".join(shortfalls.doubts_words(wording, permanent.doubts))
    return mana_symbols(permanent.could_produce) or "nothing"


def why_outline(
    wording: Wording, explained: Explained, permanent: Producer, wanted: Mana = ()
) -> list[Item]:
    def item(link: Because) -> Item:
        text = wording.say(link.what, "Why", explained.names)
        return Item(text, link.rule, parts=tuple(map(item, link.parts)))

    if permanent.could_produce is None:
        doubts = tuple(map(Item, shortfalls.doubts_words(wording, permanent.doubts)))
        return [Item(f"What {permanent.name} could produce is undecided", parts=doubts)]
    chains = map(item, explained.why(permanent, wanted))
    return [Item(sentence(top.text), top.rule, parts=top.parts) for top in chains]


def why_text(explained: Explained, permanents: list[Producer], wanted: Mana) -> Iterator[str]:
    wording = Wording(explained.survey.scenario)
    chains = (item for one in permanents for item in why_outline(wording, explained, one, wanted))
    items = list(dict.fromkeys(chains))
    yield from outline_text(items)
    yield from _caveats(wording, permanents)
    if rules := glossary(item.rule for item in flattened(items)):
        yield ""
        yield from (paint(f"{rule:8} {summary}", "dim") for rule, summary in rules.items())


def why_json(explained: Explained, permanents: list[Producer], wanted: Mana) -> dict[str, Any]:
    wording = Wording(explained.survey.scenario)
    found = [
        _permanent_json(wording, permanent)
        | {"why": outline_json(why_outline(wording, explained, permanent, wanted))}
        for permanent in permanents
    ]
    asked = [letter.upper() for letter in wanted]
    return {"asked": asked, "permanents": found, "ignored": list(wording.scenario.ignore)}


def _permanent_json(wording: Wording, permanent: Producer) -> dict[str, Any]:
    types = permanent.could_produce
    return {
        "name": permanent.name,
        "controller": permanent.controller,
        "could_produce": None if types is None else [letter.upper() for letter in types],
        "undecided": shortfalls.doubts_words(wording, permanent.doubts),
        "unsupported": shortfalls.unsupported_cards(permanent.doubts),
    }


def _caveats(wording: Wording, permanents: Iterable[Producer]) -> Iterator[str]:
    yield from shortfalls.ignored_words(wording)
    doubts = [(one.name, doubt) for one in permanents for doubt in one.doubts]
    asked = {name for name, doubt in doubts if name in shortfalls.unsupported_cards([doubt])}
    yield from shortfalls.advice(wording, (doubt for _, doubt in doubts), asked)
