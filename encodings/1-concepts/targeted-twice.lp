% One object chosen for several instances of the word "target" (115.3).
%
% 400.7j lets an effect find what it has moved. Only the target through which it was moved does so:
% to the others it is a new object (400.7).
%
% Tasks:   follow_effect/1
% Reads:   acts_on/1, countering/2, rechecked/3
% Stores:  targeted_twice(Object)
%          bypassed(Target, Object): it was last acted on as another of the targets

local(targeted_twice; bypassed).

resolves_on(N, Object) :- rechecked(N, _, Object).
resolves_on(N, Object) :- task(follow_effect(_)), bound(target(N), Object).
add(targeted_twice(Object)) :-
    resolves_on(First, Object), resolves_on(Second, Object), First < Second, zone(Object, _).

acted_part(Selection) :- targeted_twice(_), acts_on(Selection).
acted_part(Selection) :- targeted_twice(_), countering(Selection, _).
acted_part(First; Second) :- acted_part(both(First, Second)).
acted_through(target(N), Object) :-
    acted_part(target(N)), bound(target(N), Object), targeted_twice(Object), zone(Object, _).

del(bypassed(Target, Object)) :- acted_through(Target, Object), bypassed(Target, Object).
add(bypassed(target(N), Object)) :-
    acted_through(_, Object), bound(target(N), Object), not acted_through(target(N), Object).
