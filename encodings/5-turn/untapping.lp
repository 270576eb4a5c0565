% The untap step (502.3), and what keeps a permanent tapped through it, such as exerting (701.43).
%
% Tasks:   exert(Objects), freeze(Objects), freeze_for(Objects, Who), untap_chosen, untap_permanents
% Reads:   misses_this_untap/2, ruled/4
% Derives: falls_short, in_own_untap_step/1, occurs/1, propose/2
% Stores:  is(Object, misses_untap(Whose)): Whose is a player or `controller`
%          to_untap(Object): between choosing and untapping

select(here, Objects) :- task(freeze(Objects); freeze_for(Objects, _); exert(Objects)).
add(is(Object, misses_untap(controller))) :- task(freeze(Objects)), selected(here, Objects, Object).
select(here, Who) :- task(freeze_for(_, Who)).
add(is(Object, misses_untap(Player))) :-
    task(freeze_for(Objects, Who)), selected(here, Objects, Object), selected(here, Who, Player).

% 701.43a, 701.43c
exerting(Player, Object) :-
    task(exert(Objects)), selected(here, Objects, Object), zone(Object, battlefield),
    bound(you, Player).
add(is(Object, misses_untap(Player))) :- exerting(Player, Object).
occurs(event(exerted, Object, none, Player, none)) :- exerting(Player, Object).
falls_short :- task(exert(_)), not exerting(_, _).

% 502.3
in_own_untap_step(Object) :-
    task(untap_permanents), active(Player),
    zone(Object, battlefield), has(Object, controller(Player)).
misses_this_untap(Object, controller) :-
    in_own_untap_step(Object), is(Object, misses_untap(controller)).
misses_this_untap(Object, Player) :-
    task(untap_permanents), active(Player), is(Object, misses_untap(Player)).
del(is(Object, misses_untap(Whose))) :- misses_this_untap(Object, Whose).

due_to_untap(Object) :- in_own_untap_step(Object), not ruled(Object, doesnt_untap, _, _).
due_to_untap(Object) :-
    task(untap_permanents), ruled(Object, untaps_in_other_untap_steps, _, _),
    not in_own_untap_step(Object).
would_untap(Object) :- due_to_untap(Object), is(Object, tapped), not misses_this_untap(Object, _).

% The active player determines what untaps where that is optional, or limited to some number.
untap_limit(Id, Most, Env, Filter) :-
    task(untap_permanents), active(Player), ruled(Player, untaps_at_most(Most, Filter), Env, Id).
test(Env, Filter, Object) :- untap_limit(_, _, Env, Filter), in_own_untap_step(Object).
rationed(Object, Id, Most) :-
    untap_limit(Id, Most, Env, Filter), in_own_untap_step(Object), matches(Env, Filter, Object).
untap_in_question(Object) :- would_untap(Object), rationed(Object, _, _).
untap_in_question(Object) :-
    would_untap(Object), in_own_untap_step(Object), ruled(Object, may_stay_tapped, _, _).
propose(untap(Object), 1) :- would_untap(Object), not untap_in_question(_).

decider(Player) :- untap_in_question(_), active(Player).
option(Object) :- untap_in_question(Object).
pick_between(0, #sup) :- untap_in_question(_).
:- untap_limit(Id, Most, _, _), #count { Object : picked(Object), rationed(Object, Id, _) } > Most.
crowded_out(Object) :-
    rationed(Object, Id, Most), #count { Other : picked(Other), rationed(Other, Id, _) } >= Most.
:- untap_in_question(Object), not picked(Object), not crowded_out(Object),
    not ruled(Object, may_stay_tapped, _, _).

add(to_untap(Object)) :- untap_in_question(Object), picked(Object).
add(to_untap(Object)) :- would_untap(Object), untap_in_question(_), not untap_in_question(Object).
next(1, untap_chosen) :- untap_in_question(_).
propose(untap(Object), 1) :- task(untap_chosen), to_untap(Object).
forget(to_untap) :- task(untap_chosen).
