"""Facts in, answer sets out: runs one task of the encodings."""

from pychecker.solver.encodings import Encodings, load_encodings
from pychecker.solver.machine import Machine
from pychecker.solver.steps import Branch, State

__all__ = ["Branch", "Encodings", "Machine", "State", "load_encodings"]
