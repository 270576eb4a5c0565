"""Runs the encodings one task at a time. It knows the step protocol, and no rule of the game."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import fields, replace
from functools import lru_cache
from typing import Any, TypeVar

from pychecker.errors import EncodingError
from pychecker.solver.bulk import BulkWriter, Lists
from pychecker.solver.clauses import Shape
from pychecker.solver.closed import ClosedSteps
from pychecker.solver.encodings import Answers, Encodings
from pychecker.solver.facts import FactTable, members
from pychecker.solver.grounding import (
    answer_sets,
    program_text,
    some_answer_sets,
)
from pychecker.solver.groups import Groups
from pychecker.solver.objects import OBJECT, ObjectIndex
from pychecker.solver.programs import Program, SlicedProgram
from pychecker.solver.shapes import STRING
from pychecker.solver.steps import Agenda, Branch, Branches, State, Task
from pychecker.solver.weights import classes_of, weight_of
from pychecker.terms import Term, parse, render

Result = TypeVar("Result")

# clingo's integers wrap at 32 bits. Below a million, no sum that one step makes can get there.
_TOO_LARGE = re.compile(r"\d{7}")
_ONLY_LEGAL = ":- illegal(_, _), not unsure.\n"
_NEAR = """:- #count { Label : _near(Label), not chose(Label) } > 1.
:- #count { Label : chose(Label), not _near(Label) } > 1.
"""

_term = lru_cache(1 << 14)(parse)


class Machine:
    """Steps states of one game, `without` some reductions: docs/search.md has their names."""

    def __init__(self, encodings: Encodings, without: Collection[str] = ()) -> None:
        self.encodings = encodings
        self.table = FactTable(encodings.shapes)
        self.writer = BulkWriter(self.table)
        # Makes each call to clingo. A caller with a time limit puts its own in place of this.
        self.guard: Callable[[Callable[[], Any]], Any] = lambda call: call()
        self._sliced = "slicing" not in without
        self._finds_twins = "symmetry" not in without
        self._objects = ObjectIndex(self.table)
        self._tasks: dict[str, Task] = {}
        self._programs: dict[tuple[Shape, frozenset[Shape] | None], Program] = {}
        self.closed_steps = ClosedSteps(self, without)
        reuses = self._sliced and "reuse" not in without and not encodings.stand_in
        self._groups = Groups(self, self._closed_step) if reuses else None
        self._indifferent: dict[tuple[Task, int, int], bool] = {}
        self._small: set[str] = set()
        self._local = 0
        self._steering = 0

    def start(self, facts: Iterable[Term]) -> State:
        """An idle state."""
        known = len(self.table.texts)
        mask = self.table.mask_of_terms(facts)
        self._classify(known)
        return State(mask, None)

    def push(self, state: State, *tasks: Term) -> State:
        """Put tasks on the agenda, to be done in the order given."""
        agenda = state.agenda
        for task in reversed(tasks):
            agenda = (self._task(render(task)), agenda)
        return State(state.facts, agenda)

    def read(self, state: State, predicate: str) -> list[Term]:
        """The state's facts of one predicate."""
        numbers = members(state.facts & self.table.by_predicate[predicate])
        return [self.table.term(number) for number in numbers]

    def branches(self, state: State) -> Branches:
        """Every way in which the top task can go."""
        task, program, read = self._inputs(state)
        found = task.results.get(read)
        if found is not None:
            return found
        if self._groups:
            return self._groups.branches(task, program, read, self._local, self._steering)
        return self._closed_step(task, program, read)[0]

    def past_plain_steps(
        self, state: State, stops: Collection[str], most: int, unread: int = 0
    ) -> tuple[State, int]:
        """Takes at `most` so many steps that are cached and `is_plain`, and says how many.

        It ends before a task that `stops` names, or whose rules would read an `unread` fact.
        """
        steering, after, (facts, agenda), steps = self._steering, self._after, state, 0
        while steps < most and agenda is not None:
            task = agenda[0]
            assert isinstance(task, Task)
            program = task.program or task.programs.get(facts & steering)
            if program is None or program.reads_twins or task.name in stops:
                break
            if (held := facts | unread if unread else facts) & program.seen != held:
                program = self._program_for(task, held)
            if program.reads_twins or (unread and unread & program.read):
                break
            found = task.results.get(read := facts & program.read)
            if found is None and self._groups:
                found = self._groups.known(task, program, read, self._local, steering)
            if found is None or len(found) != 1 or not found[0].is_plain:
                break
            facts, agenda = after(facts, agenda[1], found[0])
            steps += 1
        return State(facts, agenda), steps

    def branches_near(self, state: State, chose: Sequence[Term]) -> Branches:
        """Of a step with very many, those whose labels are these but for one more or one fewer."""
        task, program, read = self._inputs(state)
        near = "".join(f"_near({render(label)}).\n" for label in chose) + _NEAR
        return self._as_written(program, self._text(task, program, read) + near, 0)

    def is_indifferent(self, state: State, facts: int) -> bool:
        """Whether, with any of these facts added, the top task has no other legal branch."""
        task, program, _ = self._inputs(State(state.facts | facts, state.agenda))
        free = facts & program.read & ~state.facts
        if not free:
            return True
        key = task, (read := self._inputs(state)[2]), free
        if key not in self._indifferent:
            usual = {_effect(branch, free) for branch in self.branches(state)}
            lists = Lists()
            text = program.text + task.fact + self.writer.facts(read, lists) + _ONLY_LEGAL
            text += "".join(f"{{ {self.table.texts[number]} }}.\n" for number in members(free))
            rules, most = program.rules, 2 * len(usual) + 2
            found = self.guarded(lambda: some_answer_sets(self.encodings, rules, text, lists, most))
            others = {_effect(branch, free) for branch in map(self._branch, found)}
            self._indifferent[key] = len(found) < most and others <= usual
        return self._indifferent[key]

    def objects_in_frame(self, state: State) -> set[str]:
        """Those that the top task or the local facts mention."""
        task, _, _ = self._inputs(state)
        return {*task.objects, *OBJECT.findall(self.table.program(state.facts & self._local))}

    def twin_classes(self, state: State) -> list[list[Term]]:
        """The objects that are interchangeable in the next step."""
        twins = self._inputs(state)[2] & self.table.by_predicate["twin"]
        return classes_of(map(self.table.term, members(twins)))

    def apply(self, state: State, branch: Branch) -> State:
        """The state after a branch of its top task."""
        facts, agenda = state
        assert agenda is not None
        return State(*self._after(facts, agenda[1], branch))

    def _after(self, facts: int, agenda: Agenda, branch: Branch) -> tuple[int, Agenda]:
        if branch.deleted:
            facts ^= facts & branch.deleted
        if branch.forgets:
            facts ^= facts & self.table.of_predicates(branch.forgets)
        if branch.opens_frame:
            agenda = (facts & self._local, agenda)
            facts &= ~self._local
        if branch.added:
            facts |= branch.added
        if branch.halt:
            agenda = None
            facts &= ~self._local
        for task in reversed(branch.tasks):
            agenda = (task, agenda)
        while agenda is not None and isinstance(agenda[0], int):
            facts = facts & ~self._local | agenda[0]
            agenda = agenda[1]
        if branch.collects and facts & self.table.by_predicate["former"]:
            frames, pinned = _suspended(agenda)
            for frame in frames:
                pinned.update(OBJECT.findall(self.table.program(frame)))
            facts &= ~self._objects.forgotten(facts, pinned)
        return facts, agenda

    def program(self, state: State) -> str:
        """The whole program of the next step, as stock clingo runs it."""
        rules = program_text(self.encodings, range(len(self.encodings.rules)))
        return f"{self.given(state)}\n{rules}"

    def given(self, state: State) -> str:
        """All the facts of the next step, whether its rules read them or not."""
        task, _, _ = self._inputs(state)
        frames, pinned = _suspended(state.agenda)
        twins = self._objects.twins([state.facts, *frames], pinned) if self._finds_twins else 0
        return task.fact + self.table.program(state.facts | twins)

    def _inputs(self, state: State) -> tuple[Task, Program, int]:
        facts, agenda = state
        assert agenda is not None
        task = agenda[0]
        assert isinstance(task, Task)
        program = task.program or task.programs.get(facts & self._steering)
        if program is None or facts | program.seen != program.seen or not facts:
            program = self._program_for(task, facts)
        read = facts & program.read
        if program.reads_twins and self._finds_twins:
            frames, pinned = _suspended(agenda)
            read |= self._objects.twins([facts, *frames], pinned)
        return task, program, read

    def _program_for(self, task: Task, facts: int) -> Program:
        """Steering facts say what a task is about, so each shape of them has its own slice.

        Until a task's rules are seen to read any of them, one slice serves for all.
        """
        steering = facts & self._steering
        if not (program := self._program(task, None)).is_steered:
            program.allow_for(facts & ~program.seen)
            program.is_steered = bool(program.read & self._steering)
        task.program = None if program.is_steered else program
        if program.is_steered:
            if steering not in task.programs:
                shapes = frozenset(self.table.shapes[number] for number in members(steering))
                task.programs[steering] = self._program(task, shapes)
            program = task.programs[steering]
            program.allow_for(facts & ~program.seen)
        return program

    def _program(self, task: Task, steering: frozenset[Shape] | None) -> Program:
        if (key := (task.shape, steering)) not in self._programs:
            self._programs[key] = (
                SlicedProgram(self.encodings, self.table, task.name, task.shape)
                if self._sliced
                else Program(self.encodings)
            )
        return self._programs[key]

    def _closed_step(self, task: Task, program: Program, read: int) -> tuple[Branches, int]:
        """The branches of a step that is not cached, and how many facts it took to ground it."""
        if isinstance(program, SlicedProgram) and not self.encodings.stand_in:
            found, size = self.closed_steps.branches(task, program, read)
        else:
            found, size = self._as_written(program, self._text(task, program, read), read), 0
        task.results[read] = found
        return found, size

    def _as_written(self, program: Program, text: str, read: int) -> Branches:
        solve = self.encodings.stand_in or answer_sets
        return self.decode(self.guarded(lambda: solve(self.encodings, program.rules, text)), read)

    def decode(self, found: Answers, read: int) -> Branches:
        """The branches of a step that has read those facts."""
        if len(found) > 1:
            found.sort(key=lambda atoms: sorted(a for a in atoms if a.startswith("chose(")))
        branches = tuple(map(self._branch, found))
        if len(branches) > 1:
            self._require_one_decider(found, branches)
        twins = read & self.table.by_predicate["twin"]
        for branch in branches:
            if branch.chose:
                branch.weight = weight_of(branch, map(self.table.term, members(twins)))
        return branches

    def guarded(self, call: Callable[[], Result]) -> Result:
        result: Result = self.guard(call)
        return result

    def _text(self, task: Task, program: Program, read: int) -> str:
        return program.text + task.fact + self.table.program(read)

    def _require_one_decider(self, found: Answers, branches: Branches) -> None:
        """Otherwise a strategy could be credited with a choice that is another's to make."""
        pairs = zip(found, branches, strict=True)
        options = [atoms for atoms, branch in pairs if not branch.illegal and not branch.undecided]
        deciders = [{atom for atom in atoms if atom.startswith("decider(")} for atoms in options]
        named = sorted(set[str]().union(*deciders))
        if len(options) > 1 and (len(named) != 1 or not all(deciders)):
            labels = [atom for atoms in options for atom in atoms if atom.startswith("chose(")]
            problem = f"has {' and '.join(named)}" if len(named) > 1 else "lacks a decider"
            cause = (
                f"the choice among {', '.join(labels[:2]) or 'unlabelled answer sets'} {problem}"
            )
            advice = "Derive the same one decider(Player) in each of its answer sets."
            raise EncodingError(cause, str(self.encodings.directory), suggestion=advice)

    def _branch(self, atoms: list[str]) -> Branch:
        if not self._small.issuperset(atoms):
            unseen = "".join(set(atoms) - self._small)
            if _TOO_LARGE.search(unseen) and _TOO_LARGE.search(STRING.sub("", unseen)):
                return Branch(undecided=("number_too_large",))
            self._small.update(atoms)
        outputs: dict[str, list[str]] = defaultdict(list)
        for atom in atoms:
            name, _, inner = atom.partition("(")
            outputs[name].append(inner[:-1])
        deciders = outputs.get("proxy") or outputs.get("decider")
        return Branch(
            added=self._intern(outputs["add"]),
            deleted=self._intern(outputs["del"]),
            forgets=tuple(outputs["forget"]),
            tasks=tuple(map(self._task, outputs["next"])),
            opens_frame="open_frame" in outputs,
            halt="halt" in outputs,
            collects="collect" in outputs,
            decider=parse(min(deciders)) if deciders else None,
            chose=tuple(map(parse, sorted(outputs["chose"]))),
            notes=_cited(outputs["note"]),
            illegal=() if "unsure" in outputs else _cited(outputs["illegal"]),
            undecided=tuple(map(_term, sorted(outputs["undecided"]))),
            signals=tuple(map(_term, sorted(outputs["signal"]))),
        )

    def _intern(self, texts: Iterable[str]) -> int:
        known = len(self.table.texts)
        mask = self.table.mask(texts)
        if len(self.table.texts) > known:
            self._classify(known)
        return mask

    def _classify(self, known: int) -> None:
        """Take note of the facts that have come into the table since it held that many."""
        for predicate in {shape[0][0] for shape in self.table.shapes[known:]}:
            if not self.encodings.slicer.may_be_stored(predicate):
                raise self._fault(f"{predicate} is both stored and derived; declare it #defined")
            if predicate in self.encodings.local:
                self._local |= self.table.by_predicate[predicate]
            if predicate in self.encodings.steering:
                self._steering |= self.table.by_predicate[predicate]

    def _task(self, text: str) -> Task:
        if text not in self._tasks:
            shape = self.encodings.shapes.of_parts("task", [text])
            task = Task(text, frozenset(OBJECT.findall(text)), shape)
            if not self.encodings.slicer.handles(task.name):
                raise self._fault(f"no rule reads the task {task.name}")
            self._tasks[text] = task
        return self._tasks[text]

    def _fault(self, cause: str) -> EncodingError:
        return EncodingError(cause, str(self.encodings.directory))


def _suspended(agenda: Agenda) -> tuple[list[int], set[str]]:
    """The local facts of the frames that are waiting, and the objects that tasks mention."""
    frames: list[int] = []
    objects: set[str] = set()
    while agenda is not None:
        entry, agenda = agenda
        if isinstance(entry, int):
            frames.append(entry)
        else:
            objects |= entry.objects
    return frames, objects


def _effect(branch: Branch, ignored: int) -> tuple[object, ...]:
    """All that play goes on from, apart from the deletion of some facts."""
    told = replace(branch, deleted=branch.deleted & ~ignored, notes=(), weight=1)
    return tuple(getattr(told, field.name) for field in fields(told))


def _cited(pairs: list[str]) -> tuple[tuple[str, Term], ...]:
    parts = (pair.partition(",") for pair in sorted(pairs))
    return tuple((rule.strip('"'), _term(what)) for rule, _, what in parts)
