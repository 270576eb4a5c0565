% Counters (122).
%
% The actions are put_counters, remove_counters and annihilate_counters.
%
% Tasks:   enter_with/1, placed_by(Who, Instruction), put_counters(Selection, Counter, Amount),
%          remove_counters(Selection, Counter, Amount)
% Reads:   answers_for/2, departing/1, intended/2, paying_counters, pending/2,
%          performing/2, ruled/4, try_counter/2
% Derives: acts_on/1, built_in/4, describes/2, exempt/2, falls_short, futile/1, new_counters/4,
%          occurs/1, out_of_play/1, propose/2, putting/3
%          refuses(X, Counter): given try_counter(X, Counter), it can't get that kind
% Stores:  is/2

acts_on(Selection) :- task(put_counters(Selection, _, _); remove_counters(Selection, _, _)).
evaluate(here, Amount) :- task(put_counters(_, _, Amount); remove_counters(_, _, Amount)).

% 122.2: a trigger may have followed its object to a zone where its counters have no place.
out_of_play(X) :- zone(X, (hand; library; graveyard)).
putting(X, Counter, N) :-
    task(put_counters(Selection, Counter, Amount)), selected(here, Selection, X),
    value(here, Amount, N).
counter_cause(cost) :- paying_counters.
counter_cause(effect) :- not paying_counters.
propose(put_counters(X, Counter, Cause), N) :-
    putting(X, Counter, N), not out_of_play(X), counter_cause(Cause).
falls_short :- putting(X, _, _), out_of_play(X).

removing(X, Counter, N, Held) :-
    task(remove_counters(Selection, Counter, Amount)), selected(here, Selection, X),
    value(here, Amount, N), Held = #sum{K : is(X, counters(Counter, K))}.
propose(remove_counters(X, Counter), Least) :- removing(X, Counter, N, Held), Least = #min{N; Held}.
falls_short :- removing(_, _, N, Held), Held < N.

futile(put_counters(X, Counter, Cause)) :-
    intended(put_counters(X, Counter, Cause), _), not zone(X, _), not playing(X).

% 614.17b: nor can putting them there be paid as a cost.
try_counter(X, Counter) :- putting(X, Counter, _).
try_counter(X, Counter) :- intended(put_counters(X, Counter, _), _).
refuses(X, Counter) :-
    try_counter(X, Counter), ruled(X, (cant_get_counters(Counter); cant_get_any_counters), _, _).
futile(put_counters(X, Counter, Cause)) :-
    intended(put_counters(X, Counter, Cause), _), refuses(X, Counter).
falls_short :- putting(X, Counter, N), N > 0, refuses(X, Counter).
% 702.136a: nor can it be chosen that a permanent enters with them.
try_counter(New, Counter) :- task(enter_with(with_counters(Counter, _))), bound(entrant, New).
falls_short :- task(enter_with(_)), refuses(_, _).

% 614.16: counters that are a cost or a result of damage are not put by an effect.
put_by(effect, effect; (cost; rule), none).
put_by(damage(Player), none) :- seat(Player).
describes(put_counters(X, Counter, Cause), event(Kind, X, By, Player, N)) :-
    seen_as(put_counters(X, Counter, Cause), Kind, _, N), put_by(Cause, By), answers_for(X, Player).

% Each kind of counter is replaced by itself, but to a trigger they are all one event (603.2c).
seen_as(put_counters(X, Counter, Cause), gets_counters(Counter), places(Counter), N) :-
    pending(put_counters(X, Counter, Cause), N).
seen_as(put_counters(X, Counter, Cause), gets_any_counters, places_any, N + Others) :-
    pending(put_counters(X, Counter, Cause), N),
    Others = #sum{M, Kind : performing(put_counters(X, Kind, Cause), M), Kind != Counter}.

% 122.6a, 120.3b, 120.3d
placer(put_counters(X, Counter, Cause), Player) :-
    pending(put_counters(X, Counter, Cause), _), zone(X, entering), has(X, controller(Player)).
placer(put_counters(X, Counter, rule), Player) :-
    pending(put_counters(X, Counter, rule), _), answers_for(X, Player).
placer(put_counters(X, Counter, Cause), Player) :-
    pending(put_counters(X, Counter, Cause), _), Cause = (effect; cost), not zone(X, entering),
    bound(you, Player).
placer(put_counters(X, Counter, damage(Player)), Player) :-
    pending(put_counters(X, Counter, damage(Player)), _).
% The event would name the ability's controller, and not the player who is told to put them.
next(1, Instruction) :- task(placed_by(_, Instruction)).
select(here, Who) :- task(placed_by(Who, _)), mentioned(places; places_any).
undecided(counters_put_by_another_player) :-
    task(placed_by(Who, _)), selected(here, Who, Player), not bound(you, Player).
describes(put_counters(X, Counter, Cause), event(Kind, X, none, Player, N)) :-
    watched(places; places_any), seen_as(put_counters(X, Counter, Cause), _, Kind, N),
    placer(put_counters(X, Counter, Cause), Player).

counter_change(X, Counter, Cause, N) :- performing(put_counters(X, Counter, Cause), N).
counter_change(X, Counter, removal, -N) :- performing(remove_counters(X, Counter), N).
% 704.5q, 704.8: what is leaving keeps its counters as last-known information.
counter_change(X, pt(Sign, Sign), annihilation, -Least) :-
    performing(annihilate_counters(X), _), not departing(X), Sign = (1; -1),
    Least = #min{N : is(X, counters((pt(1, 1); pt(-1, -1)), N))}.
occurs(event(loses_counters(Counter), X, none, Player, -Change)) :-
    counter_change(X, Counter, annihilation, Change), watched(loses_counters),
    answers_for(X, Player).

new_counters(X, Counter, Held, Total) :-
    counter_change(X, Counter, _, _), Held = #sum{N : is(X, counters(Counter, N))},
    Change = #sum{N, Why : counter_change(X, Counter, Why, N)}, Total = #max{0; Held + Change}.
del(is(X, counters(Counter, Held))) :- new_counters(X, Counter, Held, _).
add(is(X, counters(Counter, Total))) :- new_counters(X, Counter, _, Total), Total > 0.
note("122.1", counters_change(X, Counter, Held, Total)) :- new_counters(X, Counter, Held, Total).

% 122.1c, 122.1d, 122.1h: counters that are replacement effects.
counter_effect("shield", destroyed, instead(remove_counters(self, named("shield"), 1))).
counter_effect("shield", damage, also_once(prevent_all, remove_counters(self, named("shield"), 1))).
counter_effect("stun", becomes_untapped, instead(remove_counters(self, named("stun"), 1))).
counter_effect("finality", moves(battlefield, graveyard), divert(exile)).
built_in(counter(Object, Name, Kind), env(self, Object, env(you, Player, empty)),
         where(subject, is(self), Kind), Replacement) :-
    is(Object, counters(named(Name), _)), counter_effect(Name, Kind, Replacement),
    zone(Object, battlefield), has(Object, controller(Player)).
exempt(destroy(Object, lethal), counter(Object, "shield", destroyed)) :-
    pending(destroy(Object, lethal), _).
