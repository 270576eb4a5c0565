"""The typed language that cards are compiled to. The TOML files beside this one define it."""

from pychecker.language.english import describe
from pychecker.language.sorts import Construct, IllTyped, check, constructs, constructs_in
from pychecker.language.support import is_supported, unread_parts

__all__ = [
    "Construct",
    "IllTyped",
    "check",
    "constructs",
    "constructs_in",
    "describe",
    "is_supported",
    "unread_parts",
]
