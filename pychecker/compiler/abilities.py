"""Splits a text box into paragraphs, and compiles each to abilities."""

from __future__ import annotations

import re
from collections.abc import Iterator
from copy import copy

from pychecker.compiler import quoting, spell_text, tokenizer, unread
from pychecker.compiler.audit import note_refusal
from pychecker.compiler.build import seq, without_unread_names
from pychecker.compiler.grammar.effects import roles, tokens
from pychecker.compiler.grammar.keyword_abilities.keywords import marker
from pychecker.compiler.grammar.structure.lines import read_line
from pychecker.compiler.labels import without_labels
from pychecker.compiler.parser import Ambiguity, read
from pychecker.compiler.printed import CARD_TYPES
from pychecker.compiler.scope import Refusal, Scope, Source
from pychecker.compiler.sections import read_sections
from pychecker.compiler.subtypes import SUBTYPES
from pychecker.language import is_supported
from pychecker.terms import Term, Text, arguments, name_of

_LISTED_TYPES = {"creature ": {"creature"}, "basic land ": {"land"}, "card ": set(CARD_TYPES)}
_NAMED_TOKEN = re.compile(r'([Cc]reates? ([A-Z][\w ]+), a legendary [^."]+)("[^"]+")')
_KEYWORD_WITH_X = re.compile(r"(?m)^(Kicker|Madness|Freerunning) \{X\}")
_ROW_OF_RESULTS = re.compile(r"\d+([-—]\d+|\+| or \w+)? [|—] ")  # 706.3a
_LOYALTY = re.compile(r"^\[([+-]?(?:\d+|X))\]:")


def paragraphs(text: str) -> list[tuple[int, str]]:
    """Each paragraph with its first line's number. Modes and results belong to the line above."""
    found: list[tuple[int, str]] = []
    for number, line in enumerate(map(tokenizer.plain, text.splitlines()), 1):
        is_result = found and _ROW_OF_RESULTS.match(line) and _rolls(found[-1][1])
        if is_result or (found and line.startswith(("•", "{P}"))):
            found[-1] = (found[-1][0], f"{found[-1][1]} {line}")
        elif line:
            found.append((number, _LOYALTY.sub(r"\1:", line)))
    return found


def _rolls(paragraph: str) -> bool:
    return "roll" in paragraph.lower()


def spellings(text: str, source: Source) -> Iterator[str]:
    """The paragraph with the card's name as `~`; then as written, for names that are also words."""
    names = [source.name, source.name.removeprefix("A-")]
    if ("supertype", "legendary") in source.qualities:  # 201.5c
        names += [re.split(r",| the | of ", names[-1])[0], names[-1].split(" ")[0].rstrip(",")]
    marked = text = _with_tokens_unnamed(text)
    for name in map(tokenizer.plain, names):
        if name not in ("", "The") and name in marked:
            marked = _with_name_marked(marked, name)
    yield from dict.fromkeys((without_labels(marked), without_labels(text)))


def _with_tokens_unnamed(text: str) -> str:
    """201.5: in a token's own ability, its name means that token."""

    def unnamed(token: re.Match[str]) -> str:
        own_name = rf"(?<!named )\b{re.escape(token[2])}\b"
        return token[1] + re.sub(own_name, "this token", token[3])

    return _NAMED_TOKEN.sub(unnamed, text)


def _with_name_marked(text: str, name: str) -> str:
    marked, *pieces = text.split(name)
    for piece in pieces:
        inside_a_word = any(edge.isalnum() or edge == "-" for edge in marked[-1:] + piece[:1])
        marked += (name if inside_a_word else tokenizer.NAME) + piece
    return marked


def _chosen_type(text: str) -> str | None:
    if re.search(
        r"enters(?: the battlefield)?, choose (?:a|another) creature(?: you control)?\.", text
    ):
        return "creature"
    choices = set(re.findall(r"(?i)chooses? an? ((?:\w+ )+?)type", text))
    for listed in re.findall(r"enters, choose ((?:\w+,? )+or \w+)\.", text):
        owners = {SUBTYPES.get(word, word) for word in re.split(r",? or |, ", listed)}
        choices |= {kind for kind, allowed in _LISTED_TYPES.items() if owners <= allowed}
    return choices.pop().replace(" ", "_") + "type" if len(choices) == 1 else None


def source_of(name: str, text: str, qualities: list[Term], costs_x: bool) -> Source:
    costs_x |= bool(_KEYWORD_WITH_X.search(text))  # 107.3a
    return Source(name, tuple(qualities), costs_x, _chosen_type(text))


def read_abilities(name: str, text: str, qualities: list[Term], costs_x: bool) -> list[Term]:
    """The abilities of one face, in printed order."""
    source = source_of(name, text, qualities, costs_x)
    if source.is_spell:
        return quoting.completed(_read_spell(source, text))
    abilities = read_sections(
        paragraphs(text),
        qualities,
        lambda line, paragraph: read_paragraph(paragraph, source, line),
    )
    return quoting.completed(abilities)


def read_paragraph(paragraph: str, source: Source, line: int) -> list[Term]:
    """A permanent's paragraph, or one of a spell that is not among its instructions."""
    texts = list(spellings(paragraph, source))
    # What a spell's costs bind stays bound as it resolves, so they keep clear of its own variables.
    phrase, variables = ("spell_line", 50) if source.is_spell else ("line", 0)
    refusals: list[Refusal] = []
    partly_read: list[Term] = []
    for text in texts:
        try:
            abilities = read_line(text, Scope(source, line, variable_count=variables), phrase)
            if all(map(is_supported, abilities)):
                return abilities
            # A quoted ability is unread. It may use the name as a word: "a Gideon planeswalker".
            partly_read = partly_read or abilities
        except Ambiguity as ambiguity:
            refusals = [ambiguity]
            break
        except Refusal as refusal:
            refusals.append(refusal)
    if partly_read:
        return partly_read
    items = re.split(r"[,;] ", texts[0])
    if len(items) > 1 and all(map(unread.is_keyword, items)):
        return [ability for item in items for ability in read_paragraph(item, source, line)]
    note_refusal(refusals[0])
    return unread.unread_abilities(texts[0], Scope(source, line))


def _read_spell(source: Source, text: str) -> list[Term]:
    """An instant or sorcery: all its instructions are one ability, read in one scope."""
    scope = Scope(source, x="x" if source.costs_x else None)
    text, abilities = spell_text.spelt_out(text)
    instructions: list[tuple[int, str]] = []
    written_above: list[Term] = []
    for line, paragraph in paragraphs(text):
        first = next(spellings(paragraph, source))
        if not instructions:
            written_above = list(abilities)
        if _is_instruction(first, Scope(source, line)):
            instructions.append((line, paragraph))
        elif first.lower().startswith("as an additional cost"):
            # The instructions may refer to what was paid.
            scope.line = line
            try:
                abilities += read_line(first, scope, "spell_line")
            except Refusal:
                abilities += read_paragraph(paragraph, source, line)
        else:
            abilities += read_paragraph(paragraph, source, line)
    # 608.2c: a keyword's instruction, such as a gift's, is followed where it is written.
    keywords = [ability for ability in abilities if name_of(ability) == "spell"]
    before = [arguments(each)[0] for each in keywords if each in written_above]
    after = [arguments(each)[0] for each in keywords if each not in written_above]
    abilities = [ability for ability in abilities if name_of(ability) != "spell"]
    body = _read_versions(instructions, scope, abilities)
    for line, paragraph in () if is_supported(body) else instructions:
        abilities += unread.before_resolving(
            next(spellings(paragraph, source)), Scope(source, line)
        )
    return [("spell", seq(*before, body, *after)), *abilities]


def _read_versions(lines: list[tuple[int, str]], scope: Scope, abilities: list[Term]) -> Term:
    """The instructions, in both of their forms if a keyword changes the text."""
    keyword = next((name for name in ("overload", "cleave") if marker(name) in abilities), None)
    if keyword is None:
        return _read_announced(lines, scope)
    usual, changed = (
        _read_announced(
            [(n, spell_text.versions(t, keyword)[index]) for n, t in lines], copy(scope)
        )
        for index in (0, 1)
    )
    # Both forms number their targets from 1, which is safe as only one of them is announced.
    return ("if", ("paid", Text(keyword)), changed, usual)


def _read_announced(lines: list[tuple[int, str]], scope: Scope) -> Term:
    try:
        return spell_text.announced(_read_instructions(lines, scope))
    except Refusal:
        return unread.unread_instruction(" ".join(text for _, text in lines), scope)


def _is_instruction(text: str, scope: Scope) -> bool:
    if not unread.is_instruction(text):
        return False
    try:
        read_line(text, scope, "spell_line")
    except Refusal as refusal:
        return not isinstance(refusal, Ambiguity)
    return False


def _read_instructions(lines: list[tuple[int, str]], scope: Scope) -> Term:
    """Read the paragraphs as one text if possible, since a later one may amend an earlier."""
    if not lines:
        return "nothing"
    versions = [list(spellings(paragraph, scope.source)) for _, paragraph in lines]
    everything = " ".join(texts[0] for texts in versions)
    # As one text, what follows a list of modes would belong to its last mode.
    modes_end_early = any("•" in paragraph for _, paragraph in lines[:-1])
    for index in () if modes_end_early else (0, -1):
        scope.line = lines[0][0]
        whole = " ".join(_with_full_stop(texts[index]) for texts in versions)
        try:
            return without_unread_names(read("body", whole, scope))
        except Ambiguity as ambiguity:
            note_refusal(ambiguity)
            return unread.unread_instruction(everything, scope)
        except Refusal:
            continue
    parts = []
    for (scope.line, _), texts in zip(lines, versions, strict=True):
        try:
            parts.append(read("body", _with_full_stop(texts[0]), scope))
        except Refusal as refusal:
            note_refusal(refusal)
            # It may amend what came before, so none of the text can be played.
            return unread.unread_instruction(everything, scope)
    return without_unread_names(seq(*parts))


def _with_full_stop(text: str) -> str:
    return text if text.endswith((".", '"')) else f"{text}."


def read_effect(text: str) -> Term:
    """The instruction for loose wording, as if it were a sorcery's."""
    scope = Scope(Source(" ".join(text.split()), (("type", "sorcery"),)))
    unnamed = scope.source._replace(name="")
    lines = paragraphs(text)
    with scope.setting(source=unnamed):
        instruction = _read_instructions(lines, scope)
    if name_of(instruction) == "unread" or not lines:
        return unread.unread_instruction(text, scope)
    return instruction


def read_predefined_token(name: str) -> Term | None:
    """The token of that name (111.10). An ability that does not compile is kept as unread."""
    name = name.strip().capitalize()
    if (role := name.title().removesuffix(" Role")) in roles.ROLES:
        return roles.role(Text(role))
    if name == "Incubator":
        return roles.incubator()
    if name not in tokens.PREDEFINED:
        return tokens.walker() if name == "Walker" else None
    qualities = tokens.predefined_qualities(name)
    abilities = read_abilities(name, tokens.PREDEFINED[name][1], qualities, costs_x=False)
    return tokens.make_token(qualities, abilities)
