"""The most that unread wording can touch, where its words prove that.

A word that the lexicon does not account for may mean anything. The bounds are checked against
every ability that does compile, by `regression/withholding.py`.
"""

from pychecker.compiler.reach.events import risk_of, watched_by
from pychecker.compiler.reach.keywords import given_to, reaches_named
from pychecker.compiler.reach.sentences import reaches_of

__all__ = ["given_to", "reaches_named", "reaches_of", "risk_of", "watched_by"]
