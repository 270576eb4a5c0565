% Prevention effects (615), and the damage that protection prevents (702.16e).
%
% Reads:   rewrite, value, ruled, ability
% Derives: prevents, built_in

evaluate(Env, not_below_zero(Most)) :- rewrite(_, Env, (prevent(Most); prevent_next(Most)), _, _).
would_prevent(Action, Amount) :- rewrite(_, _, prevent_all, Action, Amount).
would_prevent(Action, Least) :-
    rewrite(_, Env, (prevent(Most); prevent_next(Most)), Action, Amount),
    value(Env, not_below_zero(Most), N), Least = #min{N; Amount}.

% 615.12: the effect still applies, but prevents nothing.
unpreventable(damage(Source, To, Kind)) :-
    would_prevent(damage(Source, To, Kind), _), ruled(_, damage_cant_be_prevented, _, _).
unpreventable(damage(Source, To, Kind)) :-
    would_prevent(damage(Source, To, Kind), _), ruled(Source, deals_unpreventable_damage, _, _).
prevents(Action, N) :- would_prevent(Action, N), not unpreventable(Action).
prevents(Action, 0) :- unpreventable(Action).
turns_into(Action, Action, Amount - N) :- prevents(Action, N), proposed(Action, Amount).

% 615.5
follows(Action, env(event_amount, N, Env), Instruction) :-
    rewrite(_, Env, also(_, Instruction), Action, _), prevents(Action, N).

% 615.7: what is left of a shield stays as a smaller one.
draws_on_shield(Id, Size - N) :-
    rewrite(Id, Env, prevent_next(Most), Action, _), value(Env, not_below_zero(Most), Size),
    prevents(Action, N), not unpreventable(Action).
spends(Id) :- draws_on_shield(Id, _).
add(had_its_turn(Action, Id)) :- rewrite(Id, _, prevent_next(_), Action, _), unpreventable(Action).
shield_left(Time, Env, replace(Pattern, prevent_next(Left)), Duration) :-
    draws_on_shield(resolved(effect(Time, Env, replace(Pattern, prevent_next(_)), Duration), _, _), Left),
    Left > 0.
shield_left(Time, Env, replace(Pattern, also(prevent_next(Left), Rider)), Duration) :-
    draws_on_shield(resolved(effect(Time, Env, replace(Pattern, also(_, Rider)), Duration), _, _), Left),
    Left > 0.
undecided(shield_within_larger_effect) :- draws_on_shield(_, Left), Left > 0, not shield_left(_, _, _, _).
del(effect(Time, Env, Effect, Duration, Copies)) :-
    shield_left(Time, Env, Effect, Duration), effect(Time, Env, Effect, Duration, Copies).
add(effect(Time, Env, Effect, Duration, Copies + 1)) :-
    shield_left(Time, Env, Effect, Duration), Copies = #sum{N : effect(Time, Env, Effect, Duration, N)}.

% 702.16e
built_in(protection(Object, From), env(self, Object, env(you, Player, empty)),
         where(subject, is(self), where(other, From, damage)), prevent_all) :-
    pending(damage(_, Object, _), _), ability(Object, _, protection(From)), answers_for(Object, Player).
