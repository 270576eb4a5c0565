% Effects that last until, or apply during, a player's next step of some kind (500.4, 502.3).
%
% The duration is your_next(Step).
%
% Tasks:   expire/1, freeze_all(Filter, Who), untap_permanents
% Reads:   beginning/1, delayed/5, effect/5, effect_duration/1, in_own_untap_step/1, timed/3
% Derives: misses_this_untap/2, on_hand/3, runs_out/1
% Stores:  frozen(Player, Filter)

% 500.4
on_hand(kept(duration), you, Player) :- effect_duration(your_next(_)), bound(you, Player).
next(before_events, expire(step_begins(Step))) :-
    beginning(Step), effect(_, _, _, your_next(Step), _).
next(before_events, expire(step_begins(Step))) :-
    beginning(Step), delayed(_, _, your_next(Step), _, _).
awaits_step(Env, Step, Fact) :- task(expire(_)), timed(Env, your_next(Step), Fact).
context(Env) :- awaits_step(Env, _, _).
runs_out(Fact) :-
    task(expire(step_begins(Step))), awaits_step(Env, Step, Fact), binding(Env, you, Player),
    active(Player).

% 800.4m
runs_out(Fact) :-
    task(expire(turn_begins(Player))), awaits_step(Env, _, Fact), binding(Env, you, Player),
    not playing(Player).

% 611.2c: this changes the rules, so it also applies to permanents that arrive later.
select(here, Who) :- task(freeze_all(_, Who)).
add(frozen(Player, Filter)) :- task(freeze_all(Filter, Who)), selected(here, Who, Player).
thawing(Player, Filter) :- task(untap_permanents), active(Player), frozen(Player, Filter).
del(frozen(Player, Filter)) :- thawing(Player, Filter).
test(empty, Filter, Object) :- thawing(_, Filter), in_own_untap_step(Object).
misses_this_untap(Object, Player) :- thawing(Player, Filter), matches(empty, Filter, Object).
