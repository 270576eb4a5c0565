"""Wordings and the terms that they compile to."""

from __future__ import annotations

import pytest

from pychecker.compiler.cards import compile_card, compile_effect
from pychecker.compiler.model import OracleCard, OracleFace
from pychecker.language import check, is_supported
from pychecker.terms import render

# Abbreviations that keep the expected terms on one line.
SHORT = {
    "and(zone(battlefield),type(creature))": "CREATURE",
    "where(subject,is(self),moves(anywhere,battlefield))": "ENTERS",
    "zone(battlefield)": "HERE",
    "exactly(1)": "ONE",
}


def short(term):
    text = render(term)
    for long, abbreviation in SHORT.items():
        text = text.replace(long, abbreviation)
    return text


def abilities(text, type_line="Creature — Bear", name="Test Bear", cost="{1}"):
    face = OracleFace(name, cost, type_line, text, "2", "2")
    compiled = compile_card(OracleCard(name, "normal", (face,))).faces[0].abilities
    for ability in compiled:
        check(ability, "Ability")
    return compiled


def effect(text):
    instruction = compile_effect(text)
    check(instruction, "Instruction")
    return short(instruction)


@pytest.mark.parametrize(
    ("kind", "expected"),
    [
        ("creature", "CREATURE"),
        ("artifact or enchantment", "and(HERE,or(type(artifact),type(enchantment)))"),
        ("white or blue creature", "and(HERE,and(type(creature),or(color(w),color(u))))"),
        ("nonland permanent", "and(HERE,non(type(land)))"),
        (
            "colorless spell or artifact spell",
            "and(zone(stack),and(spell,or(colorless,type(artifact))))",
        ),
        (
            "basic land or Desert",
            'and(HERE,or(and(type(land),supertype(basic)),subtype(land,"Desert")))',
        ),
        ("spell or permanent", "or(and(zone(stack),spell),HERE)"),
        (
            "nontoken artifact or creature",
            "and(HERE,and(non(token),or(type(artifact),type(creature))))",
        ),
        (
            "artifact or tapped creature",
            "and(HERE,or(type(artifact),and(type(creature),tapped)))",
        ),
        (
            "artifact or creature with flying",
            "and(HERE,or(type(artifact),and(type(creature),keyword(flying))))",
        ),
        (
            "creature or planeswalker with mana value 3 or less",
            "and(HERE,and(or(type(creature),type(planeswalker)),stat(mana_value,le,3)))",
        ),
        (
            "instant or sorcery card from a graveyard",
            "and(card,and(or(type(instant),type(sorcery)),zone(graveyard)))",
        ),
    ],
)
def test_descriptions(kind, expected):
    assert effect(f"Exile target {kind}.") == f"targeting(1,ONE,{expected},move(target(1),exile))"


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (
            "For each token, create a token that's a copy of that permanent.",
            "create_copy(you,1,all(and(HERE,token)),exact,plain)",
        ),
        (
            "Double the number of +1/+1 counters on each creature.",
            "together(for_each(v(2),all(CREATURE),"
            "put_counters(v(2),pt(1,1),stat_of(counters(pt(1,1)),v(2)))),nothing)",
        ),
        ("Draw two cards, then scry 1.", "seq(draw(you,2),scry(you,1))"),
        ("DRAW A CARD", "draw(you,1)"),
        ("Each opponent loses 2 life.", "lose_life(opponents,2)"),
        (
            "Destroy all creatures. They can't be regenerated.",
            "destroy_without_regeneration(all(CREATURE))",
        ),
        (
            "Untap all creatures. They gain haste.",
            "seq(let(v(1),all(CREATURE)),seq(untap(all(CREATURE)),"
            "apply(modify(v(1),gain(keyword(haste))),forever)))",
        ),
        (
            "Each player discards a card.",
            "seq(choose(v(2),players,ONE,and(card,and(zone(hand),owned_by(chooser)))),"
            "discard(v(2)))",
        ),
        (
            "You gain X life and draw X cards, where X is the number of cards in your hand.",
            "seq(let_number(v(1),stat_of(hand_size,you)),seq(gain_life(you,v(1)),draw(you,v(1))))",
        ),
        (
            "You may pay 2 life. If you do, draw a card. If you don't, scry 1.",
            "pay(you,perform(pay_life(you,2)),draw(you,1),scry(you,1))",
        ),
        (
            "You may scry 1. If you do, you may scry 2. If you do, scry 3.",
            "may(you,scry(you,1),may(you,scry(you,2),scry(you,3),nothing),nothing)",
        ),
        (
            "Draw a card and gain 1 life. If it's your turn, draw two cards instead.",
            "seq(if(fits(active_player,is(you)),draw(you,2),draw(you,1)),gain_life(you,1))",
        ),
        (
            "If it's your turn, tap target creature. It gains haste.",
            "targeting(1,ONE,CREATURE,if(fits(active_player,is(you)),seq(tap(target(1)),"
            "apply(modify(target(1),gain(keyword(haste))),forever)),nothing))",
        ),
        (
            "Choose one —\n• Tap target creature.\n• Untap target creature.",
            "modal(ONE,or(mode(1,targeting(1,ONE,CREATURE,tap(target(1)))),"
            "mode(2,targeting(2,ONE,CREATURE,untap(target(2))))))",
        ),
    ],
)
def test_instructions(text, expected):
    assert effect(text) == expected


@pytest.mark.parametrize(
    ("text", "part"),
    [
        ("Whenever a creature dies, you gain life equal to its power.", "power,event(subject)"),
        (
            "Whenever a creature dies, this creature deals damage equal to its power to you.",
            "stat_of(power,self)",
        ),
        (
            "Whenever a creature attacks, this creature deals 1 damage to it.",
            "deal_damage(self,event(subject),1)",
        ),
        ("Whenever this creature blocks a creature, untap it.", "untap(self)"),
        ("Whenever this creature blocks a creature, tap that creature.", "tap(event(other))"),
        ("Whenever a creature deals damage to a player, destroy it.", "destroy(event(other))"),
        (
            "{1}: This creature deals 1 damage to target creature. It deals 2 damage to you.",
            "deal_damage(self,you,2)",
        ),
        (
            "{1}: Destroy target land an opponent controls. That player loses 1 life.",
            "lose_life(controller_of(target(1)),1)",
        ),
        ("{1}: Target creature fights another target creature.", "non(is(target(1)))"),
        ("Sacrifice a creature: Tap another target creature.", "non(is(self))"),
        (
            "Whenever a player casts a spell, that player draws a card at end of combat.",
            "seq(let(v(1),event(player)),delayed(",
        ),
        (
            "Whenever a creature you control becomes the target of a spell, draw a card.",
            "where(subject,and(HERE,",
        ),
        ("Whenever this creature is dealt damage, draw a card.", "once_per(subject,"),
        ("Whenever one or more creatures die, draw that many cards.", "one_or_more("),
        ("{B}: Return this card from your graveyard to your hand.", "from(graveyard,"),
        ("Landfall — Whenever a land enters, scry 1. (Reminder.)", "scry(you,1)"),
        ("When Test Bear enters, draw a card.", "triggered(ENTERS,draw(you,1))"),
    ],
)
def test_abilities(text, part):
    (ability,) = abilities(text)
    assert is_supported(ability)
    assert part in short(ability)


def test_a_new_choice_must_not_hide_an_earlier_one_of_another_kind():
    text = "{1}: Choose a color. Creatures of the chosen color can't block this turn."
    assert is_supported(abilities(text)[0])
    assert not is_supported(abilities(text + " The chosen player draws a card.")[0])


def test_all_cards_revealed_include_the_one_that_was_found():
    text = (
        "Reveal cards from the top of your library until you reveal a land card. Put all cards "
        "revealed this way into your graveyard."
    )
    assert "move(" in effect(text)
    assert "non(is(" not in effect(text)


@pytest.mark.parametrize(
    ("text", "part"),
    [
        ("Whenever a creature is put into exile, scry 1.", "moves(battlefield,exile)"),
        ("{T}: Choose target opponent. The chosen player mills a card.", "mill(target(1),1)"),
        (
            "{T}: Each player may put a land card from their hand onto the battlefield.",
            "together(for_each(v(1),players,may(v(1),",
        ),
        (
            "{T}: Look at the top card of your library. You may reveal that card. If a land card "
            "is revealed this way, scry 1.",
            "let(v(2),v(1))),if(",
        ),
        (
            "When enchanted artifact is put into a graveyard, scry 1.",
            "moves(battlefield,graveyard)",
        ),
        ("When this creature dies or is put into exile, scry 1.", "moves(battlefield,exile)"),
        (
            "{T}: When target creature is put into your graveyard this turn, scry 1.",
            "moves(battlefield,graveyard)",
        ),
        (
            "{T}: Shuffle up to two target cards from your graveyard into your library.",
            "shuffle(you)",
        ),
        ("{T}: Shuffle this creature into its owner's library.", "shuffle(owner_of(self))"),
        (
            "Whenever you cast an Elf or Bear permanent spell, scry 1.",
            "and(spell,and(permanent,or(",
        ),
        (
            "{T}: Each equipped creature and Equipment gains flying until end of turn.",
            '),subtype(artifact,"Equipment")))',
        ),
        (
            "{T}: Exile this creature at end of combat, then return it to the battlefield.",
            "once(forever),seq(move(self,exile),move(self,battlefield(",
        ),
        (
            "{T}: Exile this creature. Return it to the battlefield at the beginning of your next"
            " upkeep. It gains haste.",
            "once(forever),seq(move(self,battlefield(plain)),apply(",
        ),
        (
            "{T}: Whenever a Bear attacks this turn, put a +1/+1 counter on it. It gains flying "
            "until end of turn.",
            "end_of_turn,seq(put_counters(event(subject)",
        ),
        (
            "{T}: Return target creature card from your graveyard to the battlefield. Exile it at"
            " the beginning of the next end step.",
            "move(all(and(HERE,is(target(1)))),exile)",
        ),
        (
            "{T}: You may untap this creature and remove it from combat.",
            "may(you,seq(try(untap(self),",
        ),
        (
            "{T}: You may sacrifice a land, then put a +1/+1 counter on this creature.",
            "try(put_counters(",
        ),
        (
            "{T}: You may tap this creature and sacrifice a land. If you do, scry 1.",
            "may(you,seq(tap(self),",
        ),
        (
            "{T}: Exile two cards from your graveyard. If you can't, scry 1.",
            "if(compare(count(v(1)),ge,2),move(",
        ),
        (
            "{T}: Destroy a creature with the least power among creatures you control.",
            "stat(power,eq,v(1)),controlled_by(you)",
        ),
        (
            "This creature has base power and toughness X/X, where X is your life total.",
            "set_power(stat_of(life,you))",
        ),
        (
            "{T}: Scry 1. Activate only during your turn, before attackers are declared.",
            "and(during(begin_combat),first_combat)",
        ),
        (
            "Whenever you gain life, you may draw a card. Do this only once each turn.",
            "triggered(provided(negated(fits(self,took_part(",
        ),
        (
            "Whenever another creature dies, draw a card if it's a Bear card.",
            "exists(all(and(zone(graveyard),and(is(event(subject))",
        ),
        (
            "{T}: Each opponent sacrifices a creature. Draw a card for each creature sacrificed "
            "this way.",
            "sacrifices),sacrifice(opponents,v(2))),draw(you,count(v(3)))",
        ),
        (
            "{T}: Exile the top card of your library. If it's a land card, create a Food token. "
            "Otherwise, you may cast it this turn.",
            "may_cast(is(v(1))",
        ),
        (
            "Whenever a land an opponent controls enters, that player loses 1 life.",
            "lose_life(event(player),1)",
        ),
        (
            "Whenever you cast a spell from your graveyard, scry 1.",
            "was_cast_from(graveyard),owned_by(you)",
        ),
        ("Whenever this creature and at least two Zombies attack, scry 1.", "non(is(self))"),
        ("Living weapon", "choose(v(1),you,ONE,is(created))"),
    ],
)
def test_wording_that_is_easily_misread(text, part):
    *_, ability = abilities(text)
    assert is_supported(ability)
    assert part in short(ability)


@pytest.mark.parametrize(
    ("text", "type_line"),
    [
        ("{1}: Return this card from your graveyard to the flumph.", "Land"),
        (
            "Whenever you cycle this card or cycle another card while this enchantment is on the "
            "battlefield, scry 1.",
            "Enchantment",
        ),
        ("If this spell was bargained, it has split second.", "Sorcery"),
    ],
)
def test_an_ability_that_works_in_an_unclear_zone_is_unread_everywhere(text, type_line):
    ability = abilities(text, type_line)[-1]
    assert not is_supported(ability)
    assert short(ability).startswith("from(anywhere,")


def test_them_is_not_read_as_half_of_what_was_named():
    assert is_supported(abilities("{1}: Tap this creature and all Elves.")[0])
    assert not is_supported(abilities("{1}: Tap this creature and all Elves, then exile them.")[0])


def test_other_is_set_against_what_was_chosen():
    assert "non(is(v(1)))" in effect("Choose a creature. Destroy all other creatures.")


def test_what_a_token_is_said_to_have_is_part_of_its_definition():
    compiled = effect('Create a 1/1 red Elf creature token. It has "{T}: Scry 1."')
    assert "ability(1,activated(" in compiled
    assert "apply" not in compiled


def test_the_rest_is_put_away_even_if_nothing_was_taken():
    text = (
        "Look at the top two cards of your library. You may put a land card from among them into "
        "your hand. Put the rest into your graveyard."
    )
    assert "nothing,nothing),move(all(and(is(v(1)),non(is(v(2))))),graveyard)" in effect(text)


@pytest.mark.parametrize(
    "text",
    [
        "Draw a card quickly.",
        "Tap it.",
        "That player draws a card.",
        "Draw that many cards.",
        "Draw X cards.",
        "Destroy target card.",
        "Target creature gets +1/+1.",
        "Target creature fights target creature. Tap it.",
        "If you do, draw a card.",
        "If it's your turn, you may scry 1. If you don't, draw a card.",
        "Destroy all other creatures.",
        "Discards a card.",
        "You may pay {1} and exile target creature. If you do, draw a card.",
        "Any number of target players each sacrifice a creature with the greatest power among "
        "creatures that player controls and lose 3 life.",
        "Create a token that's a copy of target token. If that token is an Elf, instead create two "
        "tokens that are copies of it.",
        "Exile target Elf card or card with flying from a graveyard.",
        "Draw half X cards.",
        "Each opponent may draw up to three cards.",
        "Each opponent may discard a card. Draw a card. Each opponent who does loses 1 life.",
        "Look at the top five cards of your library. Reveal up to two land cards from among "
        "them. Put all land cards revealed this way into your hand.",
        "For each Rat you control, create a Wicked Role token attached to that Rat.",
        "You may pay {X}. If you do, destroy target creature with mana value X.",
        "Tap target creature. Draw a card for each creature with toughness greater than its power.",
        "Whenever a creature attacks this turn, if you control a Swamp, draw a card.",
        "Each player discards any number of cards, then draws that many cards.",
        "Until end of turn, creature cards in your hand have warp {R}.",
        "If a creature would explore this turn, instead you draw a card.",
        "",
    ],
)
def test_uncertain_wording_is_refused(text):
    assert not is_supported(compile_effect(text))


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("{T}: Sing.", 'activated(tap_symbol,unread("Test Bear",1,harmless),anytime)'),
        (
            "Sing: Serenade target creature.",
            'activated(unread_cost("Test Bear",1),unread("Test Bear",1,announces),anytime)',
        ),
        (
            "{T}: Sing. Activate only at dawn.",
            'unread_cost("Test Bear",1)',
        ),
        ("When this creature enters, sing.", 'triggered(ENTERS,unread("Test Bear",1,harmless))'),
        ("When this creature enters, if you sang, draw a card.", '("Test Bear",1,ENTERS)'),
        ("When this creature enters singing, draw a card.", '("Test Bear",1,ENTERS)'),
        ("When this creature enters or sings, draw a card.", '("Test Bear",1,any_event)'),
        ("{1}: Sing to this card in your graveyard.", "from(anywhere,"),
        ("Bears sing.", 'static(unread_effect("Test Bear",1,everything))'),
        (
            "This creature can't attack unless it sings.",
            'unread_effect("Test Bear",1,governs(combat))',
        ),
        ("Creatures get +1/+1 and sing.", "1,everything)"),
    ],
)
def test_what_is_known_of_unread_text(text, expected):
    (ability,) = abilities(text)
    assert not is_supported(ability)
    assert expected in short(ability)


def test_one_unknown_keyword_does_not_hide_the_others():
    flying, bands, unread = abilities("Flying, bands with other Elves")
    assert short(flying) == "keyword(flying)"
    assert short(bands) == 'keyword(named("bands with other"))'
    assert "combat" in short(unread)


def test_a_legendary_card_goes_by_its_short_name():
    text = "When Boris enters, draw a card."
    assert is_supported(abilities(text, "Legendary Creature — Bear", "Boris, the Bear")[0])
    assert not is_supported(abilities(text, "Creature — Bear", "Boris, the Bear")[0])


def test_a_name_that_is_also_a_verb():
    (spell,) = abilities("Exile target creature.", "Instant", "Exile")
    assert short(spell) == "spell(targeting(1,ONE,CREATURE,move(target(1),exile)))"


@pytest.mark.parametrize(
    "text",
    ["Draw a card" + " and draw a card" * 5000, "(" * 999, '"' * 999, "artifact or " * 140, "\0"],
)
def test_absurd_text_is_merely_unread(text):
    assert not all(map(is_supported, abilities(text)))
