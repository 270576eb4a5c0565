from pychecker.scenario.card_facts import fixed_facts
from pychecker.scenario.facts import referenced_cards, starting_facts
from pychecker.scenario.tasks import step_task
from pychecker.terms import render


def rendered(facts):
    return set(map(render, facts))


def test_the_starting_state(read, everything):
    facts = rendered(starting_facts(read(everything)))
    assert facts >= {
        "active(p(2))",
        "step(upkeep)",
        "life(p(2),40)",
        "pool(p(1),g,plain,2)",
        'commander(p(1),"Kinnan, Bonder Prodigy")',
        'is(p(1),counters(named("poison"),3))',
        "library_size(p(1),3)",
        "position(obj(16,0),3)",
        'face(obj(4,0),f("Grizzly Bears",1))',
        "is(obj(4,0),owner(p(2)))",
        "is(obj(4,0),default_controller(p(1)))",
        "is(obj(4,0),counters(pt(1,1),2))",
        "is(obj(4,0),damage(1))",
        "is(obj(5,0),attached_to(obj(4,0)))",
        "zone(obj(7,0),exile)",
        "is(obj(7,0),exiled_with(obj(6,0)))",
        "is(obj(8,0),chosen(color(r)))",
        'is(obj(8,0),chosen(subtype(creature,"Elf")))',
        "is(obj(8,0),chosen(p(2)))",
        "is(obj(9,0),token)",
        "is(obj(13,0),card(unknown))",
        'is(obj(17,0),counters(named("loyalty"),3))',
        'face(obj(18,0),f("Delver of Secrets // Insectile Aberration",2))',
        "is(obj(19,0),attached_to(p(1)))",
    }
    assert not any(fact.startswith("face(obj(13,0)") for fact in facts)


def test_given_loyalty_replaces_the_printed(read):
    board = "players: {A: {battlefield: [{card: Jace Beleren, counters: {loyalty: %d}}]}}"
    for given, expected in ((5, {'is(obj(1,0),counters(named("loyalty"),5))'}), (0, set())):
        facts = rendered(starting_facts(read(board % given)))
        assert {fact for fact in facts if "loyalty" in fact} == expected


def test_a_reference_to_every_card_of_a_name_singles_none_out(read):
    board = "players: {A: {battlefield: [2 Forest, 2 Island, {card: Island, id: i}, Swamp]}}\n"
    scenario = read(board + "play: [tap: Forest, tap: Island, tap: Swamp]")
    assert referenced_cards(scenario) == {3, 4, 6}


def test_ignore_drops_only_what_is_not_understood(read, everything):
    def abilities(text):
        facts = rendered(fixed_facts(read(text)))
        return {fact for fact in facts if fact.startswith('printed_ability(f("Test Relic"')}

    whole = abilities(everything.replace("ignore: [Test Relic]", ""))
    kept = abilities(everything)
    assert kept == {fact for fact in whole if "unread" not in fact} != whole


def test_the_words_of_cards_and_checks_are_listed(read):
    scenario = read("""
        players: {A: {battlefield: [Soul Warden], commanders: ["Kinnan, Bonder Prodigy"]}}
        expect: [always: {Soul Warden: {is_not: [Goblin]}}]""")
    facts = rendered(fixed_facts(scenario))
    assert facts >= {
        'printed(f("Soul Warden",1),power(1))',
        'listed_identity("Kinnan, Bonder Prodigy",u)',
        'mentioned_quality(subtype(creature,"Cleric"))',
        'mentioned_quality(subtype(creature,"Goblin"))',
        "mentioned(triggered)",
    }
    assert any(fact.startswith("mentions(") and fact.endswith(",gain_life)") for fact in facts)


def test_steps_as_tasks(read, everything):
    play = read(everything).play
    assert render(step_task(play[0])) == (
        "within(env(given(source),card(1),env(given(source),card(2),env(given(by),p(1),"
        "env(given(ability),1,env(given(mana),bag(0,0,0,0,1,0),env(given(free),no,empty)))))),"
        "script_tap)"
    )
    assert "env(given(targets),1,env(given(target(1)),p(2)," in render(step_task(play[1]))
    assert "given(face),2," in render(step_task(play[1]))
    assert "given(pair(2,against)),card(17)," in render(step_task(play[4]))
    assert [render(step_task(step)) for step in (*play[7:10], play[-1])] == [
        "script_resolve(2)",
        "script_resolve(all)",
        "script_advance(p(1),end)",
        "script_concede(p(2))",
    ]
