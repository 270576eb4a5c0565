% Prevention effects (615), what is left of a shield, and protection (702.16e).
%
% Tasks:   perform, regardless(Instruction)
% Reads:   answers_for/2, replacement_amount/5, pending/2, plain_kind/2, proposed/2, rewrite/5,
%          ruled/4
%          draws_on_shield(Id, Left): so much of the shield is left
% Derives: built_in/4, follows/3, in_vain/1, prevents(Action, N), rewrite/5, spends/1, turns_into/3,
%          unpreventable/1
% Stores:  effect/5, prevented_by/5

would_prevent(Action, Amount) :- rewrite(_, _, prevent_all, Action, Amount).
would_prevent(Action, Least) :-
    replacement_amount(_, (prevent(_); prevent_next(_)), Action, Amount, N),
    Least = #min{N; Amount}.

% 615.12: the effect still applies, but prevents nothing.
unpreventable(damage(Source, To, Kind)) :-
    would_prevent(damage(Source, To, Kind), _), ruled(_, damage_cant_be_prevented, _, _).
unpreventable(damage(Source, To, Kind)) :-
    would_prevent(damage(Source, To, Kind), _), ruled(Source, deals_unpreventable_damage, _, _).
unpreventable(damage(Source, To, Kind)) :-
    would_prevent(damage(Source, To, Kind), _), plain_kind(Kind, combat),
    ruled(Source, deals_unpreventable_combat_damage, _, _).
prevents(Action, N) :- would_prevent(Action, N), not unpreventable(Action).
prevents(Action, 0) :- unpreventable(Action).
in_vain(Action) :- unpreventable(Action).
turns_into(Action, Action, Amount - N) :- prevents(Action, N), proposed(Action, Amount).

% 615.5: a rider is told how much was prevented. 615.12: one that speaks of the damage itself is
% told all of it, prevented or not.
follow_up(Action, Instruction) :-
    rewrite(_, _, (also(_, Instruction); also_once(_, Instruction)), Action, _).
of_the_damage(regardless(Instruction)) :- follow_up(_, regardless(Instruction)).
rider_amount(Action, Instruction, N) :-
    follow_up(Action, Instruction), prevents(Action, N), not of_the_damage(Instruction).
rider_amount(Action, Instruction, N) :-
    follow_up(Action, Instruction), would_prevent(Action, N), of_the_damage(Instruction).
next(1, Instruction) :- task(regardless(Instruction)).
follows(Action, env(event_amount, N, Env), Instruction) :-
    rewrite(_, Env, also(_, Instruction), Action, _), rider_amount(Action, Instruction, N).

% A rider that does not tell the sources apart is followed once, with the total.
local(prevented_by).
rewrite(Id, Env, Inner, Action, Amount) :- rewrite(Id, Env, also_once(Inner, _), Action, Amount).
add(prevented_by(Id, Instruction, Env, Action, N)) :-
    rewrite(Id, Env, also_once(_, Instruction), Action, _), rider_amount(Action, Instruction, N).
next(before_events + 5, within(env(event_amount, Total, Env), Instruction)) :-
    task(perform), prevented_by(Id, Instruction, _, _, _),
    Env = #min{Any : prevented_by(Id, _, Any, _, _)},
    Total = #sum{N, Action : prevented_by(Id, _, _, Action, N)}.
forget(prevented_by) :- task(perform), prevented_by(_, _, _, _, _).

% 615.7: what is left of a shield stays as a smaller one.
draws_on_shield(Id, Size - N) :-
    replacement_amount(Id, prevent_next(_), Action, _, Size), prevents(Action, N),
    not unpreventable(Action).
spends(Id) :- draws_on_shield(Id, _).
remnant(Id, prevent_next(Left)) :-
    draws_on_shield(Id, Left), Left > 0, rewrite(Id, _, prevent_next(_), _, _).
remnant(Id, redirect_next(Left, To)) :-
    draws_on_shield(Id, Left), Left > 0, rewrite(Id, _, redirect_next(_, To), _, _).
with_rider(Id, Rider) :- rewrite(Id, _, also(_, Rider), _, _).
renewed(Id, Remnant) :- remnant(Id, Remnant), not with_rider(Id, _).
renewed(Id, also(Remnant, Rider)) :- remnant(Id, Remnant), with_rider(Id, Rider).
shield_left(Time, Env, replace(Pattern, Renewed), Duration) :-
    renewed(resolved(effect(Time, Env, replace(Pattern, _), Duration), _, _), Renewed).
undecided(shield_within_larger_effect) :-
    draws_on_shield(_, Left), Left > 0, not shield_left(_, _, _, _).
del(effect(Time, Env, Effect, Duration, Copies)) :-
    shield_left(Time, Env, Effect, Duration), effect(Time, Env, Effect, Duration, Copies).
add(effect(Time, Env, Effect, Duration, Copies + 1)) :-
    shield_left(Time, Env, Effect, Duration),
    Copies = #sum{N : effect(Time, Env, Effect, Duration, N)}.

% 702.16e
built_in(protection(Object, From), env(self, Object, env(you, Player, empty)),
        where(subject, is(self), where(other, From, damage)), prevent_all) :-
    pending(damage(_, Object, _), _), ability(Object, _, protection(From)),
    answers_for(Object, Player).
