"""`pychecker completion`: a script by which the shell asks the parsers what may come next."""

from __future__ import annotations

import argparse


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("shell", choices=["bash", "zsh", "fish"])
    parser.epilog = (
        'In bash or zsh: eval "$(pychecker completion bash)". '
        "In fish: pychecker completion fish | source."
    )


def run(args: argparse.Namespace) -> int:
    from argcomplete.shell_integration import shellcode

    print(shellcode(["pychecker"], shell=args.shell))
    return 0
