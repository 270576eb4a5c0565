"""The reach of an unread static ability: that of all its sentences together."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator
from itertools import pairwise

from pychecker.compiler import tokenizer
from pychecker.compiler.reach import lexicon, predicates
from pychecker.compiler.reach.clauses import without_conditions
from pychecker.compiler.reach.events import watched_by
from pychecker.compiler.reach.subjects import may_be_spells, subject_of
from pychecker.compiler.reach.terms import (
    ANYTHING,
    EVERYTHING,
    OWN_CASTING,
    OWN_ENTERING,
    concerns,
    governs,
    touches,
)
from pychecker.compiler.scope import Scope
from pychecker.terms import Term, name_of

#: Gives the reach of a quoted ability, once the objects of a selection have it.
QuotationReader = Callable[[str, Term], list[Term]]

_THIS = r"(?:~|this (?!turn|way|game)\w+)"
_QUOTATION = re.compile(r'"[^"]*"')
_ABOUT_ITS_CASTING = re.compile(
    rf"(?i)\bthis spell\b|\b(cast|play) {_THIS}|^{_THIS} (costs|can't be (cast|countered|copied))"
    r"|^spend only|^x can't be"
)
_AS_IT_ENTERS = re.compile(
    rf"(?i)(as {_THIS} enters,|you may have {_THIS} enter|if {_THIS} would enter,"
    rf"|({_THIS}|it|he|she) (enters|escapes))"
)
_REPLACES = re.compile(
    r"(?i)(?:if|the (?:first|next) time|as|after) ([^,]*(?:, [^,]*would[^,]*)?),"
)
# A sentence that only says what else happens with the event of the one before it.
_FOLLOWS_ON = re.compile(
    r"(?i)(then |otherwise(?!, [^,]* (has|have|gets?|is|are) )"
    r"|(if|when) (you|they|it|that \w+|a player) (do|does|don't|can't)\b"
    r"|this effect (can't )?reduce|(put|exile|shuffle|return|reveal|create|draw|sacrifice) "
    r"|you may (choose new targets|put)|do this only)|[^,]*\bthis way\b"
)
# A sentence that only takes back part of the one before it.
_LIMITS = re.compile(
    r"This (effect|ability) doesn't (remove(?! Auras)|affect) |(It's|They're) still "
)
_PRONOUNS = ("it", "he", "she", "they", "its", "his", "her", "their")
_OWNED = re.compile(r"('s|\bits|\btheir) (base )?(power|toughness|name)( and [\w ]+)?$")
_SAME_SUBJECT = re.compile(r"(\b(and|also|it|he|she|they|its \w+)|,) \S+$|\b(it|he|she)'s$")
_NO_MAIN_VERB_AFTER = ("that", "who", "which", "may", "can't", "don't", "doesn't", "would", "to")
# What follows is a noun or an adjective, or the verb of a relative clause.
_NO_MAIN_VERB_NEXT = re.compile(
    r"\b(an?|the|each|chosen|in|of|from|with|your|their|that|who|whose( \w+)?)$"
)
_OWN_OR_HOST = re.compile(rf"(?i)(?:as long as|if|while) ({_THIS}|(?:enchanted|equipped) \w+) ")


def reaches_of(text: str, scope: Scope, quoted: QuotationReader) -> list[Term]:
    """Terms of the sort `Reach`."""
    paragraph = _Paragraph(text, scope, quoted)
    found: list[Term] = []
    for sentence in paragraph.sentences:
        is_about_events = found and all(name_of(reach) != "touches" for reach in found)
        if not (is_about_events and _FOLLOWS_ON.match(sentence)) and not _LIMITS.match(sentence):
            found += paragraph.reaches(sentence) or [EVERYTHING]
    return [EVERYTHING] if EVERYTHING in found or not found else list(dict.fromkeys(found))


class _Paragraph:
    """Remembers the quotations, and what a pronoun would stand for."""

    def __init__(self, text: str, scope: Scope, quoted: QuotationReader) -> None:
        self._scope = scope
        self._quoted = quoted
        self._quotations = [each[1:-1] for each in _QUOTATION.findall(text)]
        self._subject = ANYTHING
        numbers = iter(range(len(self._quotations)))
        text = _QUOTATION.sub(lambda m: f'"{next(numbers)}"' + "." * m[0].endswith('."'), text)
        self.sentences = re.split(r"(?<=\.) (?=[A-Z~•])", text)

    def reaches(self, sentence: str) -> list[Term]:
        if re.match(r"(?i)(when|whenever|at) ", sentence):
            return concerns(watched_by(sentence.partition(", ")[0]))
        opening, main = without_conditions(sentence)
        if found := _OWN_OR_HOST.search(opening):
            self._subject = subject_of(found[1], self._scope) or ANYTHING
        if later := re.match(
            rf"(?i)({_THIS}) enters [^,.]* and (doesn't|can't|has|gets|is) ", main
        ):
            return [OWN_ENTERING, *self.reaches(f"{later[1]} {main[later.start(2) :]}")]
        if _AS_IT_ENTERS.match(main) or re.fullmatch(rf"it becomes \w+ as {_THIS} enters\.", main):
            return [OWN_ENTERING]
        if _ABOUT_ITS_CASTING.search(_QUOTATION.sub("", sentence)):
            is_given = re.match(r"(?i)this spell has ", main)
            return [OWN_CASTING, *(self._clauses(tokenizer.split(main)) if is_given else ())]
        if replaced := _REPLACES.match(main):
            return _replaced(replaced[1])
        if re.match(r"(?i)you control (?!your opponents|target (player|opponent))", main):
            return [EVERYTHING]
        if predicates.is_list_of_keywords(main):
            main = f"~ has {main}"
        return list(self._clauses(tokenizer.split(main)))

    def _clauses(self, written: list[str]) -> Iterator[Term]:
        words = [word.lower() for word in written]
        verbs = [at for at in range(len(words)) if _is_main_verb(words, at)]
        rest = words[: verbs[0]] if verbs else words
        for at, end in pairwise([*verbs, len(words)]):
            if at == verbs[0]:
                rest = self._take_subject(written[:at], words[at])
            elif not _SAME_SUBJECT.search(" ".join(words[: at + 1])):
                self._subject = ANYTHING
            changes = self._changes(words[at], words[at + 1 : end])
            # A change's own words are no cue: "has protection from spells".
            said = _after_conjunction(words[at:end]) if changes else words[at:end]
            if words[at] in predicates.IS and (owned := _OWNED.search(" ".join(words[:at]))):
                changes += touches(self._subject, *predicates.aspects_named(owned[0]))
                said = said[1:] if said[:1] == [words[at]] else said
            yield from changes
            rest += said
        yield from _cued(lexicon.words_of(" ".join(rest)), needs_a_cue=not verbs)

    def _take_subject(self, written: list[str], verb: str) -> list[str]:
        """Returns the words that the subject does not account for."""
        words = [word.lower() for word in written]
        if ("'" in verb and not words) or (words and words[0] in _PRONOUNS):
            return words
        owner = (
            written[: words.index("'s")]
            if _OWNED.search(" ".join(words)) and "'s" in words
            else written
        )
        found = subject_of(" ".join(owner).replace(" 's", "'s"), self._scope)
        self._subject = found or ANYTHING
        return words[len(owner) :] + _after_conjunction(words) if found else words

    def _changes(self, verb: str, words: list[str]) -> list[Term]:
        subject = self._subject
        if verb in predicates.IS and words and words[0] in lexicon.PROCEDURES | lexicon.EVENTS:
            return []  # A passive: "isn't removed".
        found = predicates.changed_by(verb, words, subject)
        for word in words:
            if _QUOTATION.fullmatch(word):
                found += self._quoted(self._quotations[int(word[1:-1])], subject)
        if {"copy", "copies", "text", "abilities"} & set(words) and not found:
            return [EVERYTHING]
        # A spell has what it is given while it is still being cast (601.2a).
        return found + governs("casting") * (bool(found) and may_be_spells(subject))


def _is_main_verb(words: list[str], at: int) -> bool:
    return words[at] in predicates.VERBS and not (at and words[at - 1] in _NO_MAIN_VERB_AFTER)


def _after_conjunction(words: list[str]) -> list[str]:
    """From the first point where another clause might begin."""
    starts = (at for at, word in enumerate(words) if word in ("and", ",", "but", ";"))
    return words[next(starts, len(words)) :]


def _replaced(condition: str) -> list[Term]:
    """What comes after the condition happens only with its event."""
    words = lexicon.words_of(condition)
    if {"trigger", "triggers"} & set(words):
        return governs("triggering")
    if {"mana", "tapped_for_mana"} & set(words):
        return governs("production", "emptying", "payment")
    watched = watched_by(condition)
    if name_of(watched) == "moves" and re.match(rf"(?i){_THIS} would ", condition):
        watched = ("where", "subject", ("is", "self"), watched)
    return concerns(watched)


def _cued(words: list[str], needs_a_cue: bool) -> list[Term]:
    """What some words are about, apart from characteristics."""
    found: list[Term] = []
    for at, word in enumerate(words):
        if word in lexicon.PROCEDURES:
            found += governs(*lexicon.PROCEDURES[word])
        elif word in lexicon.MEASURES:
            found += touches("self", lexicon.MEASURES[word])
        elif word in lexicon.EVENTS or word == "damage":
            found += concerns(lexicon.EVENTS.get(word, word))
        elif _is_unknown(word) and not _NO_MAIN_VERB_NEXT.search(" ".join(words[:at])):
            return [EVERYTHING]
    if ("governs", "casting") in found and {"may", "can"} & set(words):
        found += governs("permission")
    if not found:
        found = [reach for word in words for reach in governs(*lexicon.OTHERWISE.get(word, ()))]
    unexplained = needs_a_cue or any(word in predicates.VERBS for word in words)
    return found or [EVERYTHING] * unexplained


def _is_unknown(word: str) -> bool:
    return word not in lexicon.OTHERWISE and not lexicon.is_inert_in_static(word)
