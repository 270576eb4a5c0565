% Changes of control: exchanging it (701.12), and what follows from a change (302.6, 506.4).
%
% A permanent that is not under its default controller is(Permanent, taken_by(Player)), so that a
% refresh can tell when control has changed. The fact `under_way` says that there has been a
% refresh: what is true of the starting board is no change.
%
% Reads has(_, controller(_)). Derives changes_hands(Permanent). Stores is.

next(6, note_control) :- task(refresh).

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

note("613.1b", controls(Player, Permanent)) :- changes_hands(Permanent), has(Permanent, controller(Player)).
add(is(Permanent, summoning_sick)) :- changes_hands(Permanent).

% 701.12a, 701.12b: both permanents must be there, under different players.
select(here, (First; Second)) :- task(exchange_control(First, Second)).

exchanged(One, Other) :-
    task(exchange_control(First, Second)), selected(here, First, One), selected(here, Second, Other),
    zone(One, (battlefield; stack)), zone(Other, (battlefield; stack)),
    has(One, controller(Player)), not has(Other, controller(Player)).
exchanged(Other, One) :- exchanged(One, Other).

falls_short :- task(exchange_control(_, _)), not exchanged(_, _).

begins_effect(empty, modify(One, controlled_by(Player)), forever, exchange) :-
    exchanged(One, Other), has(Other, controller(Player)).
