import json

import pytest


def chain(cli, *arguments, you=(), opponent=()):
    """The lines of the answer, without the glossary."""
    flags = [word for card in you for word in ("--you", card)]
    flags += [word for card in opponent for word in ("--opponent", card)]
    run = cli("why", *flags, *arguments)
    assert run.status == 0, run.out + run.err
    return run.out.split("\n\n")[0].splitlines()


def test_a_type_is_traced_through_other_permanents(cli, example):
    assert chain(cli, example("could-produce"), "reflecting pool", "red") == [
        "Reflecting Pool could produce {R} (106.7)",
        "  it has “{T}: add one mana of any type that a land you control could produce”",
        "    Exotic Orchard could produce {R} (106.7)",
        "      it has “{T}: add one mana of any color that a land an opponent controls could"
        " produce”",
        "        Volcanic Island could produce {R} (106.7)",
        "          as a Mountain, it has “{T}: add {R}” (305.6)",
    ]


def test_a_land_type_that_was_added_is_told_where_it_is_used(cli, example):
    lines = chain(cli, example("could-produce"), "Gaea's Cradle")
    assert lines[1].startswith("  because of Urborg, Tomb of Yawgmoth, it is a Swamp")


def test_a_chain_never_leans_on_itself(cli):
    lines = chain(cli, "Reflecting Pool", "G", you=["2 Reflecting Pool", "Forest"])
    assert [line.strip() for line in lines if "could produce {G}" in line] == [
        "Reflecting Pool could produce {G} (106.7)",
        "Forest could produce {G} (106.7)",
    ]


def test_a_type_that_both_sides_of_an_unsupported_condition_give(cli, written):
    path = written("""
        cards:
          Odd Well: {type: Land, text: "{T}: Add {C}. If you hum a tune, add {C}{C} instead."}
        players: {Alice: {battlefield: [Odd Well, Reflecting Pool]}}
    """)
    assert "    Odd Well could produce {C} (106.7)" in chain(cli, path, "Reflecting Pool")


def test_a_loop_gives_nothing(cli):
    lines = chain(cli, "Exotic Orchard", you=["Exotic Orchard"], opponent=["Reflecting Pool"])
    assert lines[0] == "Exotic Orchard could produce no mana (106.7)"
    assert "Reflecting Pool is already being asked about" in lines[-1]


def test_a_dependency_is_named(cli, example):
    lines = chain(cli, example("blood-moon-urborg"), "Forest", "B")
    assert lines[0] == "Forest could not produce {B} (106.7)"
    assert "Urborg, Tomb of Yawgmoth depends on that of Blood Moon" in lines[1]
    assert lines[2].startswith("  Urborg, Tomb of Yawgmoth has lost the ability")


def test_lost_and_granted_abilities_are_told_in_layer_order(cli, example):
    assert chain(cli, example("blood-moon-urborg"), "Ancient Tomb", "W")[2:] == [
        "  because of Blood Moon, it is a Mountain (613.1d)",
        "  so it loses “{T}: add {C}{C}; this deals 2 damage to you” (305.7)",
        "  Urborg, Tomb of Yawgmoth has lost the ability that says it is a Swamp in addition to"
        " its other land types (604.2)",
        "  from Chromatic Lantern, it has “{T}: add one mana of any color” (613.1f)",
    ]


def test_an_ability_lost_in_layer_6(cli):
    lines = chain(cli, "Llanowar", you=["Llanowar Elves"], opponent=["Humility"])
    assert lines[2:] == [
        "  so it loses “{T}: add {G}” (613.1f)",
        "  it has no ability that adds mana",
    ]


def test_the_order_of_replacement_effects_is_given(cli):
    lines = chain(cli, "Forest", "U", you=["Forest", "Pulse of Llanowar", "Contamination"])
    assert lines[2] == "    replacement effects turn {G} into {U}, in this order (616.1)"
    assert [line.split()[0] for line in lines[3:]] == ["Contamination", "Pulse"]


@pytest.mark.parametrize(
    ("you", "opponent", "wanted", "reason"),
    [
        (["Forest"], ["Contamination"], "G", "turns {G} into {B} (106.12b)"),
        (["Gaea's Cradle"], [], "G", "the number of creatures you control is 0 just now"),
        (["Command Tower"], [], "G", "is undefined just now, so no mana is added (106.5)"),
        (["River of Tears"], [], "B", "just now it is not so that"),
        (["Exotic Orchard"], ["Wastes"], "C", "colorless is not one (106.1a)"),
        (["Exotic Orchard"], [], "G", "nothing for it to take a type from"),
        (["Forest"], [], "W", "that adds only {G}"),
    ],
)
def test_why_not(cli, you, opponent, wanted, reason):
    lines = chain(cli, you[0], wanted, you=you, opponent=opponent)
    assert "could not produce" in lines[0]
    assert any(reason in line for line in lines), lines


def test_json(cli, example):
    run = cli("why", example("mana-replacement"), "--json", "Forest", "{B}")
    document = json.loads(run.out)
    [forest] = document["permanents"]
    assert (document["asked"], forest["could_produce"]) == (["B"], ["B"])
    [top] = forest["why"]
    assert (top["rule"], top["parts"][0]["rule"]) == ("106.7", "305.6")


def test_unsupported_text_is_quoted_and_not_to_be_ignored_where_it_is_the_question(cli, written):
    path = written("""
        cards: {Odd Land: {type: Land, text: "{T}: Add one mana of the flavor of the month."}}
        players: {Alice: {battlefield: [Odd Land]}}
    """)
    run = cli("why", path, "Odd Land")
    assert run.status == 3
    assert "line 1 of Odd Land (“{T}: Add one mana of the flavor of the month.”)" in run.out
    assert "ignore:" not in run.out


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (["Forrest"], 'Did you mean "Forest"?'),
        (["Island"], "On the battlefield: Forest; Forbidden Orchard."),
        (["Forest", "purple"], '"purple" is not a type of mana'),
        (["Fo"], "could mean several permanents"),
        ([], "name one permanent"),
    ],
)
def test_bad_questions(cli, words, message):
    run = cli("why", "--you", "Forest", "--you", "Forbidden Orchard", *words)
    assert run.status == 2
    assert message in run.err
