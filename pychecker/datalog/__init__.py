"""Evaluates stratified programs bottom-up, remembering what each rule made of its inputs.

clingo reads and prepares every rule again for each step, which is most of what a step costs. In a
long search the same rules meet nearly the same facts many thousands of times, so here a rule is
compiled once, and is run only on inputs that it has not seen. clingo stays the reference: whatever
is not plainly stratified, or has many choices, is `Declined` and left to it.
"""

from pychecker.datalog.evaluation import Evaluator
from pychecker.datalog.symbols import Declined

__all__ = ["Declined", "Evaluator"]
