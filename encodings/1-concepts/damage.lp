% Damage and its results (120), and fighting (701.14).
%
% The actions are `damage` and mark_damage.
%
% Tasks:   deal_damage(Sources, Recipients, Amount), fight(First, Second), remove_damage/1
% Reads:   answers_for/2, counted/3, damage_result/4, intended/2, pending/2, performing/2, ruled/4
% Derives: counts/2, damageable(X), dealt/3, describes/2, fights/1, futile/1, infects/2, propose/2,
%          results_in/2, withers/1
% Stores:  is/2

% 120.1a
damageable(Player) :- playing(Player).
damageable(Object) :- zone(Object, battlefield), has(Object, type(creature; planeswalker)).

% 113.7a: a source that has left still deals damage.
counts(here, Sources) :- task(deal_damage(Sources, _, _)).
select(here, Recipients) :- task(deal_damage(_, Recipients, _)).
evaluate(here, Amount) :- task(deal_damage(_, _, Amount)).
propose(damage(Source, X, noncombat), N) :-
    task(deal_damage(Sources, Recipients, Amount)), counted(here, Sources, Source),
    selected(here, Recipients, X), value(here, Amount, N).

% 701.14a-d
select(here, (First; Second)) :- task(fight(First, Second)).
in_fight(Reference, Creature) :-
    task(fight(Reference, _); fight(_, Reference)), selected(here, Reference, Creature),
    zone(Creature, battlefield), has(Creature, type(creature)).
fights((A, B); (B, A)) :- task(fight(First, Second)), in_fight(First, A), in_fight(Second, B).
propose(damage(A, B, noncombat), Power) :- fights((A, B)), A != B, has(A, power(Power)).
propose(damage(A, A, noncombat), 2 * Power) :- fights((A, A)), has(A, power(Power)).

futile(damage(Source, X, Kind)) :- intended(damage(Source, X, Kind), _), not damageable(X).
damage_kind(combat, (damage; combat_damage); noncombat, (damage; noncombat_damage)).
damage_kind(redirected(From, Kind), Seen) :-
    pending(damage(_, _, redirected(From, Kind)), _), damage_kind(Kind, Seen).
describes(damage(Source, X, Kind), event(Seen, X, Source, Player, N)) :-
    pending(damage(Source, X, Kind), N), damage_kind(Kind, Seen), answers_for(X, Player).

dealt(Source, X, N) :- performing(damage(Source, X, _), N).
note("120.4b", deals_damage(Source, X, N, Kind)) :- performing(damage(Source, X, Kind), N).

% 120.3a-f
infects(Source, X) :- dealt(Source, X, _), has(Source, keyword(infect)).
infects(Source, X) :- dealt(Source, X, _), ruled(X, damaged_as_by_infect, _, _).
withers(Source) :- dealt(Source, _, _), has(Source, keyword(infect; wither)).
withers(Source) :- dealt(Source, _, _), ruled(_, all_damage_withers, _, _).
damage_result(lose_life(p(Seat), damage), Source, p(Seat), N) :-
    dealt(Source, p(Seat), N), not infects(Source, p(Seat)),
    not ruled(p(Seat), loses_no_life_to_damage, _, _).
damage_result(put_counters(p(Seat), named("poison"), damage(Player)), Source, p(Seat), N) :-
    dealt(Source, p(Seat), N), infects(Source, p(Seat)), has(Source, controller(Player)).
damage_result(remove_counters(X, named("loyalty")), Source, X, N) :-
    dealt(Source, X, N), has(X, type(planeswalker)).
damage_result(put_counters(X, pt(-1, -1), damage(Player)), Source, X, N) :-
    dealt(Source, X, N), has(X, type(creature)), withers(Source), has(Source, controller(Player)).
damage_result(mark_damage(X), Source, X, N) :-
    dealt(Source, X, N), has(X, type(creature)), not withers(Source).
damage_result(gain_life(Player, Source), Source, X, N) :-
    dealt(Source, X, N), has(Source, keyword(lifelink)), has(Source, controller(Player)),
    playing(Player).
% 120.3g
damage_result(put_counters(p(Seat), named("poison"), damage(Player)), Source, Id, N) :-
    performing(damage(Source, p(Seat), combat), _), ruled(Source, toxic(N), _, Id),
    has(Source, controller(Player)).
results_in(Action, Total) :-
    damage_result(Action, _, _, _),
    Total = #sum{N, Source, X : damage_result(Action, Source, X, N)}.

% 702.2b
add(is(X, deathtouched)) :-
    dealt(Source, X, _), has(Source, keyword(deathtouch)), has(X, type(creature)).

del(is(X, damage(Marked))) :- performing(mark_damage(X), _), is(X, damage(Marked)).
add(is(X, damage(Marked + N))) :- performing(mark_damage(X), N), is(X, damage(Marked)).
add(is(X, damage(N))) :- performing(mark_damage(X), N), not is(X, damage(_)).

% 702.89a
select(here, Selection) :- task(remove_damage(Selection)).
del(is(Object, damage(N))) :-
    task(remove_damage(Selection)), selected(here, Selection, Object), is(Object, damage(N)).
