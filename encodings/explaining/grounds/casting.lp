% What allows a spell, an ability or a land to be played, and what goes into its cost (601, 602).
%
% Tasks:   activate/2, announce_trigger/1, begin_cast_now/1, cast_picked/4, finish_activation/2,
%          finish_announcing/0, finish_cast/1, make_stack_copy/3, pay_due/1, unmask/3
% Reads:   ability_priced/3, activated_key/1, activating/3, activating_for_mana/0, activation/3,
%          adventure_spell/1, bad_moment/2, base_taken/2, card_to_cast/1, cast_term/1, charged/2,
%          charged_mana/3, cost_due/2, cost_paid/1, cut_to_one/1, explaining/0, generic_change/2,
%          generic_total/1, instant_speed/0, item_binding/2, lands_so_far/2, layout/2, least_mana/1,
%          loyalty_ability/1, mana_waived/0, mode_taken/1, paid_with_help/2, performing/2,
%          permission_taken/1, played_under/1, price_change/5, printed_ability/3, proposed_spell/2,
%          repeated/2, ruled/4, special_action/4, spell_to_pay/2, stacked/3, surcharge/4,
%          timed_spell/2, to_cast/2, to_play/2, turns_up/2, unbestowed/1, x_goes_unpaid/0
% Derives: paying_to_play/0

note("601.3", permitted(Player, Card, Zone, Id)) :-
    explaining, permission_taken(Id), to_cast(Card, Player), zone(Card, Zone), Zone != hand.
note("305.1", permitted(Player, Card, Zone, Id)) :-
    explaining, played_under(Id), to_play(Card, Player), zone(Card, Zone), Zone != hand.
note("305.2", additional_land(Player, Id)) :-
    explaining, lands_so_far(Player, Played), Played > 0, ruled(Player, extra_lands(_), _, Id).
note("608.2g", cast_while_resolving(Card, Terms)) :-
    explaining, task(begin_cast_now(Terms)), card_to_cast(Card).
note("608.2g", has_it_cast(Card)) :- explaining, task(cast_picked(_, Card, _, _)).
note("708.4", cast_face_down(Card, Name)) :-
    explaining, permission_taken(face_down(_, _)), card_to_cast(Card),
    ability(Card, _, morph(Name, _, _, _)).
face_rule("split", "709.3"; "adventure", "715.3"; "modal_dfc", "712.11b").
note(Rule, cast_as(Spell)) :-
    explaining, proposed_spell(Spell, _), face(Spell, f(Name, _)), layout(Name, Layout),
    face_rule(Layout, Rule), not is(Spell, paid("fuse")).
note("702.102d", fused(Spell)) :- explaining, proposed_spell(Spell, _), is(Spell, paid("fuse")).
note("702.8a", as_an_instant(Spell)) :-
    explaining, timed_spell(Spell, Player), bad_moment(Player, _), instant_speed,
    not has(Spell, type(instant)), not cast_term(at_any_time).

% 601.2b
note("118.9", pays_instead(Spell, Name)) :-
    explaining, proposed_spell(Spell, _), base_taken(Name, _), Name != "normal".
note("118.8", pays_besides(Spell, Name)) :-
    explaining, proposed_spell(Spell, _), cost_paid(Name), not base_taken(Name, _).
note("118.8", pays_besides(Spell, Name)) :- explaining, repeated(Name, _), bound(self, Spell).
note("118.8", additional_cost_of(Spell, Cost)) :-
    explaining, proposed_spell(Spell, _), ability(Spell, _, additional_cost(Cost)).
note("107.3b", x_is_zero(Spell)) :- explaining, x_goes_unpaid, proposed_spell(Spell, _).
mode_of(Source, Number) :- explaining, mode_taken(Number), bound(self, Source).
note("700.2a", mode_announced(Source, Number)) :-
    mode_of(Source, Number), not task(announce_trigger(_)).
note("700.2b", mode_announced(Source, Number)) :- mode_of(Source, Number), task(announce_trigger(_)).
note("115.3", targeted_for_both(X)) :-
    explaining, task(finish_announcing), bound(target(Number), X), bound(target(Other), X),
    Number < Other.

% 601.2f
being_priced(Source) :- explaining, task(pay_due(spell; ability)), bound(self, Source), not mana_waived.
price_moved(Id, N) :- being_priced(_), generic_change(change(Id, _, _), N).
price_moved(Id, N) :- being_priced(_), ability_priced(Id, _, _), generic_change(Id, N).
price_moved(Id, -N) :- being_priced(_), ability_priced(Id, to_one, _), cut_to_one(N).
price_moved(of(Source, Key, discount), N) :-
    being_priced(Source), charged(Key, discount(_, _)), generic_change(Key, N).
note("601.2f", costs_more(Source, Id, N)) :- being_priced(Source), price_moved(Id, N), N > 0.
note("601.2f", costs_less(Source, Id, -N)) :- being_priced(Source), price_moved(Id, N), N < 0.
note("601.2f", costs_at_least(Spell, Id, N)) :-
    being_priced(Spell), least_mana(N), ruled(_, spells_cost_at_least(N), _, Id).
note("601.2f", price_unchanged(Spell, Id, Filter)) :-
    being_priced(Spell), price_change(Id, Env, Filter, _, _), not matches(Env, Filter, Spell).
note("601.2f", cost_altered(Spell, Id, Cost)) :-
    explaining, surcharge(Id, Env, Filter, Cost), bound(self, Spell), matches(Env, Filter, Spell).
note("118.7a", only_generic(Source)) :- being_priced(Source), generic_total(N), N < 0.
note("118.7a", only_generic(Source)) :-
    being_priced(Source), ability_priced(_, to_one, N), Cut < N : cut_to_one(Cut).
symbol_rule(snow, "107.4h"; c, "107.4c").
note(Rule, symbol_in_cost(Source, Symbol)) :-
    being_priced(Source), charged_mana(_, Symbol, _), symbol_rule(Symbol, Rule).
note("107.4f", symbol_in_cost(Source, phyrexian)) :-
    being_priced(Source), charged_mana(_, phyrexian(_), _).
note("107.3a", x_in_cost(Source, X, N * X)) :-
    being_priced(Source), charged_mana(_, x, N), bound(x, X), N > 1.
on_top_of_base :- being_priced(_), price_moved(_, _).
on_top_of_base :- explaining, spell_to_pay(_, _), cost_due(Origin, _), Origin != base.
note("118.9d", added_to_alternative(Spell)) :-
    on_top_of_base, spell_to_pay(Spell, _), cost_due(base, Cost), Cost != own_mana_cost.
note("601.2h", may_pay_by(Spell, Keyword)) :- being_priced(Spell), paid_with_help(_, Keyword).

% 602
ability_rule("605.3b") :- explaining, activating_for_mana.
ability_rule("606.3") :- explaining, loyalty_ability(_).
used_ability(Object, Player, Instruction) :-
    explaining, activating(Object, _, Player), activation(_, Instruction, _).
note(Rule, uses_ability(Object, Player, Instruction)) :-
    used_ability(Object, Player, Instruction), ability_rule(Rule).
note("602.2", uses_ability(Object, Player, Instruction)) :-
    used_ability(Object, Player, Instruction), not ability_rule(_).
note("113.10", granted_by(Source, Id)) :- explaining, task(activate(Source, key(3, by(_, Id, _)))).
note("602.2b", paid_first(Source, Instruction)) :-
    explaining, task(pay_due(ability)), charged(_, perform(Instruction)), bound(self, Source).
paying_to_play :- explaining, activated_key(_).
paying_to_play :- explaining, bound(cast_from, _).
note("302.6", tapped_though_new(Creature)) :-
    paying_to_play, performing(tap(Creature), _), is(Creature, summoning_sick),
    has(Creature, type(creature)), not has(Creature, keyword(haste)).

% 116.2
note("116.2b", turned_up_by_its_cost(Object)) :- explaining, task(unmask(Object, _, _)).
note("702.37e", way_to_turn_up(Object, Name)) :-
    explaining, turns_up(Object, Face), printed_ability(Face, _, morph(Name, _, _, _)).
note("116.2", special_action_of(Card, Player, Instruction)) :-
    explaining, special_action(Card, _, _, Instruction), bound(you, Player).

note("405.5", in_response(Source, Below)) :-
    explaining, task(finish_cast(_); finish_activation(_, _)), bound(self, Source),
    stacked(Level, item(_, Below, _, _, _), _), Level >= Other : stacked(Other, _, _).
note("707.10c", keeps_targets(Original)) :-
    explaining, task(make_stack_copy(_, item(_, Original, _, _, _), new_targets)),
    item_binding(target(_), _).
note("702.103e", enters_unbestowed(Spell)) :- explaining, unbestowed(Spell), zone(Spell, stack).
note("702.103f", stays_unbestowed(Aura)) :- explaining, unbestowed(Aura), zone(Aura, battlefield).
note("715.3d", goes_on_adventure(Spell)) :- explaining, adventure_spell(Spell).
note("715.3d", adventure_falls_through(Spell)) :-
    explaining, performing(move(Spell, graveyard, Cause), _), Cause != resolved, zone(Spell, stack),
    face(Spell, f(Name, 2)), layout(Name, "adventure").
