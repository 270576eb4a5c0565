% Choosing again what a creature is attacking (508.7).
%
% Tasks:   reselect(Reference), turn_against(Creature, Against)
% Reads:   attackable/2
% Stores:  defending/2, is(Creature, attacking(Against)), under_attack/1

select(here, Reference) :- task(reselect(Reference)).
to_be_turned(Creature) :-
    task(reselect(Reference)), selected(here, Reference, Creature), is(Creature, attacking(_)).

% 508.7b, 508.7c: any defending player or permanent, whatever would restrict an attack on it.
decider(Player) :- to_be_turned(_), bound(you, Player).
option(Against) :- to_be_turned(_), attackable(Against, _).
pick_between(1, 1) :- to_be_turned(_).
next(1, turn_against(Creature, Against); 2, refresh) :-
    to_be_turned(Creature), picked(Against), not is(Creature, attacking(Against)).

% 508.7a: it stays in combat, and does not attack anew.
del(is(Creature, attacking(Old))) :- task(turn_against(Creature, _)), is(Creature, attacking(Old)).
del(defending(Creature, Old)) :-
    task(turn_against(Creature, Against)), defending(Creature, Old), not attackable(Against, Old).
add(is(Creature, attacking(Against)); defending(Creature, Player)) :-
    task(turn_against(Creature, Against)), attackable(Against, Player).
add(under_attack(obj(Card, N))) :- task(turn_against(_, obj(Card, N))).
