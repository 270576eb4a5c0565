"""Text boxes that are divided into sections: Sagas, Classes, levelers, Cases and station cards."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator

from pychecker.compiler.build import SELF_ENTERS, both, join, named, rewrite
from pychecker.compiler.printed import subtype
from pychecker.compiler.templates import fill
from pychecker.terms import Term, Text, arguments, name_of, parse

#: Compiles a paragraph, given its line number and its text.
ParagraphReader = Callable[[int, str], list[Term]]

_NUMERALS = ("I", "II", "III", "IV", "V", "VI", "VII")
_NUMERAL = f"(?:{'|'.join(_NUMERALS)})"
_CHAPTER = re.compile(
    rf"({_NUMERAL}(?:, {_NUMERAL})*) — (?:(?!Choose)[A-Z.][^—•:.]{{0,45}} — )?(.+)"
)
_CLASS_LEVEL = re.compile(r"(?:\{[^{}]+\})+: Level (\d)")
_LEVELS = re.compile(r"LEVEL (\d{1,2})(?:-(\d{1,2})|\+)")
_LEVEL_SIZE = re.compile(r"(\d{1,2})/(\d{1,2})")
_STATION = re.compile(r"(\d{1,2})\+ \| (.+)")
_DIE_RESULTS = re.compile(r"^\d{1,2}(?:[—-]\d{1,2}| or less) \| ", re.MULTILINE)
_GATED = re.compile(r"(Solved|Max speed|∞) — (.+)")
_ANCHORED = re.compile(r"As this \w+ enters, choose (\w+) or (\w+)\. • \1 — ([^•]+) • \2 — ([^•]+)")
_GATES = {
    "Solved": parse("fits(self,marked(solved))"),  # 702.169a
    "Max speed": parse("compare(stat_of(tally(speed),you),eq,4)"),  # 702.178a
    "∞": parse("fits(self,marked(harnessed))"),  # 702.186b
}


# 310.11b
_DEFEATED = parse(
    'triggered(where(subject,and(is(self),stat(counters(named("defense")),eq,0)),'
    'loses_counters(named("defense"))),seq(move(self,exile),may(you,cast_now(you,'
    'and(zone(exile),is(self)),anything,and(for_cost("free",free),transformed)),nothing,nothing)))'
)


def read_sections(
    paragraphs: list[tuple[int, str]], qualities: list[Term], read: ParagraphReader
) -> list[Term]:
    """A permanent's abilities, each working only when its section of the text box does."""
    abilities = list(_abilities(paragraphs, read))
    reads_ahead = ("keyword", named("read ahead")) in abilities
    if reads_ahead:
        abilities = _reading_ahead(abilities)
    if subtype("Siege") in qualities:
        abilities.append(_DEFEATED)
    if subtype("Saga") in qualities and not reads_ahead:  # 714.3a
        lore: Term = ("arrive", ("with_counters", named("lore"), 1))
        abilities.append(("static", ("replace", SELF_ENTERS, lore)))
    return abilities


def _reading_ahead(abilities: list[Term]) -> list[Term]:
    """702.155a, 702.155b"""
    chapters = [arguments(each)[0] for each in abilities if name_of(each) == "chapter"]
    older = "negated(fits(self,took_part(subject,past(moves(anywhere,battlefield)))))"

    def gated(part: Term) -> Term:
        if name_of(part) != "reaches_chapter":
            return part
        exact = _counted("lore", "eq", str(arguments(part)[0]))
        return ("provided", ("or", parse(older), exact), part)

    start = fill(
        "seq(choose_number(v(1),you,between(1,$1)),enter_with(with_counters($2,v(1))))",
        [chapters[-1] if chapters else 1, named("lore")],
    )
    entering: Term = ("static", ("replace", SELF_ENTERS, ("as_it_enters", start)))
    return [*(rewrite(ability, gated) for ability in abilities), entering]


def station_body(text: str, power: int | None, toughness: int | None) -> Term | None:
    """721.2b: the last station symbol makes a card that has a printed size a creature."""
    symbols = [match for line in text.splitlines() if (match := _STATION.match(line))]
    if not symbols or power is None or toughness is None:
        return None
    if _DIE_RESULTS.search(text):  # 706.3a: "20+ |" is then the last row of a table.
        return None
    body = both(("add", ("type", "creature")), ("set_power", power), ("set_toughness", toughness))
    return ("static", ("while", _counted("charge", "ge", symbols[-1][1]), ("modify", "self", body)))


def _abilities(paragraphs: list[tuple[int, str]], read: ParagraphReader) -> Iterator[Term]:
    condition: Term | None = None
    for line, text in paragraphs:
        if match := _CHAPTER.fullmatch(text):
            for numeral in match[1].split(", "):
                yield from _chapter(_NUMERALS.index(numeral) + 1, line, match[2], read)
        elif match := _CLASS_LEVEL.fullmatch(text):  # 716.2a
            yield from read(line, text)
            condition = ("fits", "self", ("marked", ("level", int(match[1]))))
        elif match := _LEVELS.fullmatch(text):  # 711.2
            most = _counted("level", "le", match[2]) if match[2] else None
            condition = both(_counted("level", "ge", match[1]), most)
        elif condition and (match := _LEVEL_SIZE.fullmatch(text)):
            size = both(("set_power", int(match[1])), ("set_toughness", int(match[2])))
            yield ("static", ("while", condition, ("modify", "self", size)))
        elif match := _STATION.fullmatch(text):  # 721.2a
            condition = _counted("charge", "ge", match[1])
            yield from _only_while(condition, read(line, match[2]))
        elif match := _ANCHORED.fullmatch(text):
            yield from _anchored(line, match.groups(), read)
        elif match := _GATED.fullmatch(text):
            yield from _only_while(_GATES[match[1]], read(line, match[2]))
        elif condition:
            yield from _only_while(condition, read(line, text))
        else:
            yield from read(line, text)


def _anchored(line: int, parts: tuple[str, ...], read: ParagraphReader) -> Iterator[Term]:
    """614.12c"""
    words, texts = parts[:2], parts[2:]
    options = join("or", [("word", Text(word.lower())) for word in words])
    choice: Term = ("as_it_enters", ("name_a", "you", ("one_among", options)))
    yield ("static", ("replace", SELF_ENTERS, choice))
    for offset, (word, text) in enumerate(zip(words, texts, strict=True), 1):
        chosen: Term = ("fits", "self", ("source_chose", Text(word.lower())))
        yield from _only_while(chosen, read(line + offset, text))


def _counted(counter: str, comparison: str, number: str) -> Term:
    return ("compare", ("stat_of", ("counters", named(counter)), "self"), comparison, int(number))


def _only_while(condition: Term, abilities: list[Term]) -> Iterator[Term]:
    gains: list[Term] = []
    for ability in abilities:
        if name_of(ability) == "static":
            yield ("static", ("while", condition, *arguments(ability)))
        elif name_of(ability) == "from":  # 702.178b: it is had where it works
            place, inner = arguments(ability)
            effect = arguments(inner)[0] if name_of(inner) == "static" else None
            effect = effect or ("modify", "self", ("gain", ability))
            yield ("from", place, ("static", ("while", condition, effect)))
        else:
            gains.append(("gain", ability))
    if gains:
        yield ("static", ("while", condition, ("modify", "self", join("and", gains))))


def _chapter(number: int, line: int, effect: str, read: ParagraphReader) -> Iterator[Term]:
    """714.2b. "Then" keeps a leading "if" from being read as part of the trigger condition."""
    yield ("chapter", number)
    then = "then " if effect.startswith("If ") else ""
    for ability in read(line, f"When this Saga reaches chapter {number}, {then}{effect}"):
        if name_of(ability) == "triggered":
            trigger, instruction = arguments(ability)
            yield ("triggered", trigger, ("seq", instruction, ("chapter_ends", "self")))
        else:
            yield ability
