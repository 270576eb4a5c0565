% Designations of permanents: monstrous (701.37b), renowned (702.112b), saddled (702.171b), solved
% (719.3b), suspected (701.60b), a Ring-bearer (701.54b), and a Class's levels (716.2b), of which it
% keeps each that it has reached. And of players: the city's blessing (702.131c).
%
% The test is `marked`, and the event is becomes(Designation).
%
% Tasks:   ascend, expire/1, mark(Selection, Designation), refresh, unmark(Selection, Designation)
% Reads:   answers_for/2, arriving/3, changes_hands/1, look_up/2, subtest/3
% Derives: ascends/1, occurs/1, passes/3, refers/3, unmarked/2
% Stores:  is(X, marked(Designation))

select(here, Selection) :- task(mark(Selection, _); unmark(Selection, _)).

to_mark(X, Designation) :- task(mark(Selection, Designation)), selected(here, Selection, X).
newly_marked(Permanent, Designation) :-
    to_mark(Permanent, Designation), zone(Permanent, battlefield),
    not is(Permanent, marked(Designation)).
newly_marked(Player, Designation) :-
    to_mark(Player, Designation), playing(Player), not is(Player, marked(Designation)).

add(is(X, marked(Designation))) :- newly_marked(X, Designation).
occurs(event(becomes(Designation), X, none, Player, none)) :-
    newly_marked(X, Designation), answers_for(X, Player), Designation != monstrous.
% 701.37c: what watches for it may use the X.
occurs(event(becomes(monstrous), X, none, Player, Amount)) :-
    newly_marked(X, monstrous), answers_for(X, Player), Amount = #sum { N : bound(x, N) }.

passes(Context, marked(Designation), X) :-
    subtest(Context, marked(Designation), X), is(X, marked(Designation)).

unmarked(X, Designation) :- task(unmark(Selection, Designation)), selected(here, Selection, X).
% 702.171b, 701.54a
unmarked(Permanent, saddled) :- task(expire(end_of_turn)), is(Permanent, marked(saddled)).
unmarked(Permanent, ring_bearer) :- changes_hands(Permanent), is(Permanent, marked(ring_bearer)).

del(is(X, marked(Designation))) :- unmarked(X, Designation).
next(1, refresh) :- unmarked(_, _).

% 701.54e
refers(Context, ring_bearer, Creature) :-
    look_up(Context, ring_bearer), binding(Context, you, Player), is(Creature, marked(ring_bearer)),
    has(Creature, controller(Player)), zone(Creature, battlefield).

% 702.131b: this happens at once, so every refresh looks for it.
next(refresh_designations, ascend) :- task(refresh), mentioned(ascend).
ascends(Player) :-
    task(ascend), ability(Object, _, ascend), zone(Object, battlefield),
    has(Object, controller(Player)), not is(Player, marked(blessed)),
    #count { Permanent : zone(Permanent, battlefield), has(Permanent, controller(Player)) } >= 10.
add(is(Player, marked(blessed))) :- ascends(Player).
note("702.131b", becomes(Player, blessed)) :- ascends(Player).
next(1, refresh) :- ascends(_).

% 614.1c
add(is(New, marked(Designation))) :- arriving(New, _, marked(Designation)).
