% Effects that last until a player pays to end them, which is a special action (116.2c).
%
% A script takes it by activating the object that the effect changes.
% Tasks:   apply/2, end_effect/1, pay_to_end/2, script_activate
% Reads:   classify_change/1, effect/5, effect_duration/1, for_real, granted/4, lister/1,
%          several_uses, undergoes/3, usable_source/1, use_taken/2
% Derives: alters/2, on_hand/3, possible_use/2, runs_out/1, special_source/1
% Stores:  cost_due/2

on_hand(kept(duration), you, Player) :- effect_duration(until_paid(_)), bound(you, Player).
% Each of two such effects would have to be paid for.
undecided(two_effects_to_end) :-
    task(apply(_, until_paid(_))), bound(self, Object),
    effect(_, _, modify(Object, _), until_paid(_), _).

may_end(Player, Object, Cost) :-
    effect(_, env(you, Player, empty), modify(Object, _), until_paid(Cost), _).
special_source(Object) :- lister(Player), may_end(Player, Object, _).
possible_use(Object, pay_to_end(Object, Cost)) :-
    task(script_activate), usable_source(Object), may_end(_, Object, Cost),
    not bound(given(ability), _), not bound(given(worded), _).
chose(takes_special_action(Object)) :- several_uses, use_taken(Object, pay_to_end(_, _)).

illegal("116.2", not_controller(Player, Object)) :-
    task(pay_to_end(Object, Cost)), bound(you, Player), not may_end(Player, Object, Cost).
note("116.2", takes_special_action(Player, Object)) :-
    task(pay_to_end(Object, _)), bound(you, Player).
add(cost_due(special, Cost)) :- task(pay_to_end(_, Cost)).
next(1, pay_due(special); 2, end_effect(Object)) :- task(pay_to_end(Object, _)).
idle :- task(end_effect(_)).
runs_out(effect(Timestamp, Env, modify(Object, Change), until_paid(Cost), Copies)) :-
    task(end_effect(Object)),
    effect(Timestamp, Env, modify(Object, Change), until_paid(Cost), Copies).

% "Loses this ability", which only the ability itself says.
alters(lose_this_ability, keywords) :- classify_change(lose_this_ability).
del(ability(Object, Key, activated(Cost, Instruction, Restriction))) :-
    for_real, undergoes(Object, _, lose_this_ability),
    ability(Object, Key, activated(Cost, Instruction, Restriction)),
    mentions(Instruction, lose_this_ability).
undecided(rule_not_encoded("613.1f")) :-
    undergoes(Object, _, lose_this_ability), granted(Object, _, _, activated(_, Instruction, _)),
    mentions(Instruction, lose_this_ability).
