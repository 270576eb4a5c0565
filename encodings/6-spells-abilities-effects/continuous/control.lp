% Changes of control: exchanging it (701.12), and what follows from a change (302.6, 506.4).
%
% Tasks:   exchange_control(First, Second), hand_over(Spell), note_control, refresh
% Reads:   new_effect/3
% Derives: begins_effect/4, changes_hands(Permanent), falls_short
% Stores:  stacked/3
%          is(Permanent, taken_by(Player)): it is not under its default controller; by this a
%              refresh can tell when control has changed
%          under_way: there has been a refresh; what is true of the starting board is no change

next(refresh_control, note_control) :- task(refresh).

held_by(Permanent, Player) :-
    task(note_control), has(Permanent, controller(Player)), zone(Permanent, battlefield),
    not is(Permanent, default_controller(Player)).

control_changed(Permanent) :- held_by(Permanent, Player), not is(Permanent, taken_by(Player)).
control_changed(Permanent) :-
    task(note_control), is(Permanent, taken_by(Player)), zone(Permanent, battlefield),
    not held_by(Permanent, Player).

del(is(Permanent, taken_by(Player))) :- control_changed(Permanent), is(Permanent, taken_by(Player)).
add(is(Permanent, taken_by(Player))) :- held_by(Permanent, Player).
add(under_way) :- task(note_control).

changes_hands(Permanent) :- control_changed(Permanent), under_way.

note("613.1b", controls(Player, Permanent)) :-
    changes_hands(Permanent), has(Permanent, controller(Player)).
add(is(Permanent, summoning_sick)) :- changes_hands(Permanent).

% 701.12a, 701.12b: both permanents must be there, under different players.
select(here, (First; Second)) :- task(exchange_control(First, Second)).

exchanged(One, Other) :-
    task(exchange_control(First, Second)), selected(here, First, One),
    selected(here, Second, Other), zone(One, (battlefield; stack)),
    zone(Other, (battlefield; stack)), has(One, controller(Player)),
    not has(Other, controller(Player)).
exchanged(Other, One) :- exchanged(One, Other).

falls_short :- task(exchange_control(_, _)), not exchanged(_, _).

begins_effect(empty, modify(One, controlled_by(Player)), forever, exchange) :-
    exchanged(One, Other), has(Other, controller(Player)).

% 109.5: "you" in a spell is whoever controls it now.
next(with_events + 1, hand_over(Spell)) :-
    new_effect(_, modify(Spell, controlled_by(_)), _), zone(Spell, stack).

spell_to_hand_over(Level, item(Spell, Spell, Before, Env, Instruction), Player) :-
    task(hand_over(Spell)), stacked(Level, item(Spell, Spell, Before, Env, Instruction), 1),
    has(Spell, controller(Player)).

context(Env) :- spell_to_hand_over(_, item(_, _, _, Env, _), _).
pack(handed_over, you, Player) :- spell_to_hand_over(_, _, Player).
pack(handed_over, Variable, Value) :-
    spell_to_hand_over(_, item(_, _, _, Env, _), _), binding(Env, Variable, Value), Variable != you.

del(stacked(Level, Item, 1)) :- spell_to_hand_over(Level, Item, _).
add(stacked(Level, item(Spell, Spell, Player, Env, Instruction), 1)) :-
    spell_to_hand_over(Level, item(Spell, Spell, _, _, Instruction), Player),
    packed(handed_over, Env).
