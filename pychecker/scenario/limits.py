"""The sizes past which a scenario file is refused."""

FILE_BYTES = 4_000_000
LINES_PER_FILE = 300_000
SCENARIOS_PER_FILE = 10_000
SCENARIO_LENGTH = 20_000
"""In lines and commas."""
NESTING = 40
VALUES_PER_FILE = 300_000
"""Counted after aliases are expanded."""
CARDS_PER_SCENARIO = 10_000
CARDS_PER_FILE = 200_000
NAME_LENGTH = 200
WORDING_LENGTH = 2_000
PLAYERS = 8
MANA = 10_000
NUMBER = 1_000_000
"""On the board or in a step, so that sums stay far inside clingo's 32-bit integers."""
COMPARED_NUMBER = 2**31 - 1
COUNT_DIGITS = 4_000
"""Of an expected number of orders or outcomes."""
