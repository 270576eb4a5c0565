"""The filter for minimal payments, on small made-up graphs."""

from pychecker.search.paying.payments import minimal_payments
from pychecker.solver import Branch

OPENING = Branch(signals=(("payment_begins", "payer"),))


def using(*abilities, ends=True, decider="payer", **more):
    signals = [("paid_with", ability, "key") for ability in abilities] + ["payment_ends"] * ends
    return Branch(decider=decider, chose=abilities, signals=tuple(signals), **more)


def pay(graph):
    return minimal_payments(OPENING, "start", graph.__getitem__)


def ends_of(graph):
    return [state for _, state in pay(graph)]


def test_a_set_that_contains_another_is_dropped_whichever_is_found_first():
    graph = {
        "start": [(using("a", "b"), "both"), (using("a", ends=False), "on"), (using("c"), "c")],
        "on": [(using(), "a")],
    }
    assert ends_of(graph) == ["c", "a"]


def test_an_ability_that_is_used_twice_counts_twice():
    graph = {"start": [(using("a", "a"), "twice"), (using("a", "b"), "each")]}
    assert ends_of(graph) == ["twice", "each"]
    graph["start"].append((using("a"), "once"))
    assert ends_of(graph) == ["once"]


def test_lines_that_end_alike_are_one_way_and_no_choice():
    ((branch, _),) = pay({"start": [(using("a"), "end"), (using("b"), "end")]})
    assert (branch.decider, branch.chose) == (None, ())


def test_the_rule_that_forbids_a_payment_is_given_only_if_none_is_legal():
    refused = (using(ends=False, illegal=(("601.2h", "no"),)), "stuck")
    ((branch, _),) = pay({"start": [refused]})
    assert branch.illegal == (("601.2h", "no"),)
    assert ends_of({"start": [refused, (using("a"), "end")]}) == ["end"]


def test_an_undecided_line_stays_unless_it_could_not_be_minimal():
    def doubtful(*abilities):
        return using(*abilities, ends=False, undecided=("why",)), "unknown"

    assert ends_of({"start": [(using("a"), "end"), doubtful("b")]}) == ["end", "unknown"]
    assert ends_of({"start": [(using("a"), "end"), doubtful("a", "b")]}) == ["end"]


def test_a_choice_of_another_player_is_not_folded_into_the_payers():
    graph = {
        "start": [(using("a", ends=False), "on"), (using("b"), "end")],
        "on": [(using(decider="chance"), "heads"), (using(decider="chance"), "tails")],
    }
    assert pay(graph) is None
