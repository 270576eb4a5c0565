% One-shot effects that last until an opponent is crowned (610.3), or keep a permanent phased out
% (610.4).
%
% Tasks:   await_monarch(Selection), exile_until_crowned(Selection), phase_back,
%          phase_out_for_now(Selection, Arrival), return_for(Monarch), set_up_links
% Reads:   carried_out/2, departing/1, has_part/2, new_monarch/1, phases_out/1, source_ability/2
% Derives: held_out(Permanent), let_back(Permanent), propose/2
% Stores:  is/2, this_turn/1

next(1, move(Selection, exile); 2, await_monarch(Selection)) :-
    task(exile_until_crowned(Selection)).
select(here, Selection) :- task(await_monarch(Selection)).
add(is(Card, awaits_monarch(Player))) :-
    task(await_monarch(Selection)), selected(here, Selection, Card), zone(Card, exile),
    bound(you, Player).
add(is(Card, awaits_monarch(Player))) :-
    task(set_up_links), is(Card, exiled_with(Source)), source_ability(Source, Ability),
    has_part(Ability, exile_until_crowned(_)), has(Source, controller(Player)).

% 610.3b: nothing is exiled if that has happened since the ability triggered, which is not kept.
add(this_turn(crowned(Player))) :- new_monarch(Player), mentioned(exile_until_crowned).
undecided(rule_not_encoded("610.3b")) :-
    task(exile_until_crowned(_)), this_turn(crowned(Player)), not bound(you, Player).

% 610.3c
next(main_action, return_for(Monarch)) :-
    new_monarch(Monarch), is(_, awaits_monarch(Player)), Player != Monarch.
freed(Card, Player) :-
    task(return_for(Monarch)), is(Card, awaits_monarch(Player)), Player != Monarch.
del(is(Card, awaits_monarch(Player))) :- freed(Card, Player).
propose(move(Card, battlefield(under_owner), rule), 1) :- freed(Card, _), zone(Card, exile).

% 610.4c: nothing phases out if the source has already left.
select(here, Selection) :- task(phase_out_for_now(Selection, _)).
held_out(Permanent) :-
    task(phase_out_for_now(Selection, _)), selected(here, Selection, Permanent),
    zone(Permanent, battlefield), bound(self, Source), zone(Source, (battlefield; phased_out)).
add(is(Permanent, (phased_out_until(Source, Arrival); phases_in_with(Permanent)))) :-
    task(phase_out_for_now(_, Arrival)), phases_out(Permanent), not carried_out(Permanent, _),
    bound(self, Source).

% What the text goes on to count is what has phased out.
del(bound(v(N), Object)) :-
    task(phase_out_for_now(v(N), _)), bound(v(N), Object), not phases_out(Object).

next(main_action, phase_back) :- departing(Source), is(_, phased_out_until(Source, _)).
wait_over(Permanent, phased_out_until(Source, Arrival)) :-
    task(phase_back), is(Permanent, phased_out_until(Source, Arrival)), former(Source, _).
del(is(Permanent, Status)) :- wait_over(Permanent, Status).
let_back(Permanent) :- wait_over(Permanent, _), zone(Permanent, phased_out).
add(is(Permanent, tapped)) :-
    let_back(Permanent), wait_over(Permanent, phased_out_until(_, tapped)).
