"""`pychecker completion`: shell completion, generated from the parsers."""

from __future__ import annotations

import argparse
import shlex
from collections.abc import Iterator
from dataclasses import dataclass

from pychecker.cli import build_parser


@dataclass(frozen=True)
class _Level:
    """What may follow a run of command words, such as `cards show`."""

    path: tuple[str, ...]
    options: dict[str, str]
    words: dict[str, str]
    values: dict[str, list[str]]


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("shell", choices=list(_WRITERS))
    parser.epilog = (
        'In bash or zsh: eval "$(pychecker completion bash)". '
        "In fish: pychecker completion fish | source."
    )


def run(args: argparse.Namespace) -> int:
    print(_WRITERS[args.shell](list(_levels(build_parser(), ()))))
    return 0


def _levels(parser: argparse.ArgumentParser, path: tuple[str, ...]) -> Iterator[_Level]:
    level = _Level(path, {}, {}, {})
    # argparse has no public way to walk a parser.
    for action in parser._actions:
        choices = [str(choice) for choice in action.choices or ()]
        if action.help == argparse.SUPPRESS:
            continue
        if isinstance(action, argparse._SubParsersAction):
            level.words.update({entry.dest: entry.help or "" for entry in action._choices_actions})
            for name, child in action.choices.items():
                yield from _levels(child, (*path, name))
        elif action.option_strings:
            level.options.update(dict.fromkeys(action.option_strings, action.help or ""))
            if choices:
                level.values.update(dict.fromkeys(action.option_strings, choices))
        else:
            level.words.update(dict.fromkeys(choices, ""))
    yield level


def _cases(levels: list[_Level]) -> str:
    """A `case` statement, for bash and zsh, that sets `flags` and `names` from `typed`."""
    lines = ['    case "$typed" in']
    for level in levels:
        start = shlex.quote("".join(f"{word} " for word in level.path))
        lines += [
            f"        {start}*{option}' ') names={shlex.quote(' '.join(values))} ;;"
            for option, values in level.values.items()
        ]
        options, names = (shlex.quote(" ".join(group)) for group in (level.options, level.words))
        lines.append(f"        {start}*) flags={options} names={names} ;;")
    return "\n".join([*lines, "    esac"])


def _bash(levels: list[_Level]) -> str:
    return f"""_pychecker() {{
    local typed="${{COMP_WORDS[*]:1:COMP_CWORD-1}} " word="${{COMP_WORDS[COMP_CWORD]}}"
    local flags= names=
{_cases(levels)}
    [[ $word == -* ]] && names=$flags
    COMPREPLY=($(compgen -W "$names" -- "$word"))
}}
complete -o default -F _pychecker pychecker"""


def _zsh(levels: list[_Level]) -> str:
    return f"""#compdef pychecker
_pychecker() {{
    local typed="${{words[2,CURRENT-1]}} " flags= names=
{_cases(levels)}
    [[ $PREFIX == -* ]] && names=$flags
    if [[ -n $names ]]; then compadd -- ${{=names}}; else _files; fi
}}
compdef _pychecker pychecker"""


def _fish(levels: list[_Level]) -> str:
    lines = []
    for level in levels:
        tests = [f"__fish_seen_subcommand_from {word}" for word in level.path]
        if level.words:
            tests.append(f"not __fish_seen_subcommand_from {' '.join(level.words)}")
        start = f"complete -c pychecker -n {shlex.quote('; and '.join(tests))}"
        lines += [
            f"{start} -f -a {word} -d {shlex.quote(say)}" for word, say in level.words.items()
        ]
        for option, say in level.options.items():
            flag = f"-l {option[2:]}" if option.startswith("--") else f"-s {option[1:]}"
            if option in level.values:
                flag += f" -x -a {shlex.quote(' '.join(level.values[option]))}"
            lines.append(f"{start} {flag} -d {shlex.quote(say)}")
    return "\n".join(lines)


_WRITERS = {"bash": _bash, "zsh": _zsh, "fish": _fish}
