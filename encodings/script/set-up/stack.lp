% A spell that is listed on the stack: it has been announced as the scenario says, and paid for.
%
% Tasks:   announce_listed, set_up_spell(Spell)
% Reads:   commander/2, has_part/2, read_anywhere/1
% Derives: spell_to_read(Spell)
% Stores:  is/2, zone/2

listed_spell(Spell, Player) :- task(set_up_spell(Spell)), is(Spell, default_controller(Player)).
add(zone(Spell, stack); bound(self, Spell); bound(you, Player)) :- listed_spell(Spell, Player).

cast_out_of(command) :- listed_spell(Spell, Player), is(Spell, card(Name)), commander(Player, Name).
listed_origin(Zone) :- cast_out_of(Zone).
listed_origin(hand) :- listed_spell(_, _), not cast_out_of(_).
add(bound(cast_from, Zone)) :- listed_origin(Zone).
add(is(Spell, (cast_from(Zone); cast_by(Player)))) :-
    listed_spell(Spell, Player), listed_origin(Zone), read_anywhere(casting_record).

% 601.2b
listed_cost("kicker") :- task(set_up_spell(_); announce_listed), bound(given(kicked), yes).
listed_cost(Name) :-
    task(set_up_spell(_); announce_listed), bound(given(cost), Name), Name != "normal".
add(is(Spell, paid(Name))) :- listed_spell(Spell, _), listed_cost(Name).
add(bound(x, X); is(Spell, x(X))) :- listed_spell(Spell, _), bound(given(x), X).
next(1, refresh; 2, announce_listed) :- task(set_up_spell(_)).

spell_to_read(Spell) :- task(announce_listed), bound(self, Spell).
spell_announced(Spell) :- task(announce_listed), bound(self, Spell).

has_cost(Name) :-
    spell_announced(Spell),
    ability(Spell, _, (alternative_cost(Name, _); optional_cost(Name, _); repeatable_cost(Name, _))).
illegal("118.9", no_such_cost(Spell, Name)) :-
    spell_announced(Spell), listed_cost(Name), not has_cost(Name).

% What was paid is not listed.
undecided(x_not_listed(Spell)) :- spell_announced(Spell), has(Spell, symbol(x, _)), not bound(x, _).
undecided(payment_not_listed(Spell)) :- spell_announced(Spell), read_anywhere(mana_spent).
spell_reads(Variable) :-
    spell_announced(Spell), ability(Spell, _, spell(Text)), has_part(spell(Text), Variable).
undecided(x_not_listed(Spell)) :- spell_announced(Spell), spell_reads(x), not bound(x, _).
undecided(payment_not_listed(Spell)) :-
    spell_announced(Spell), ability(Spell, _, additional_cost(Cost)),
    has_part(additional_cost(Cost), v(N)), spell_reads(v(N)).
