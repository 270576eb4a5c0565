% What a replacement effect does to the event (614). See also prevention.lp, redirection.lp.
%
% Tasks:   apply_replacements, happen, perform, settle_rival_moves(Env, Instruction, Object)
% Reads:   pending/2, prevents/2, replacement_rule/2, replacing/4, round/1, shield_share/2, spends/1
%          calls_off(Action): a replacement leaves nothing of it
%          in_vain(Action): the effect applied to it can prevent or redirect none of it
%          turns_into(Action, New, Amount): what a replacement makes of the action
%          follows(Action, Env, Instruction): what a replacement has done after it
% Derives: altered(Action), replacement_amount(Id, Replacement, Action, Amount, N), has_amount/2
%          rewrite(Id, Env, Replacement, Action, Amount): it is applied in this step
% Stores:  effect/5, had_its_turn/2, proposed/2, sequel(Rank, Env, Instruction)

local(sequel).

forget(replacing) :- task(apply_replacements).
rewrite(Id, Env, Replacement, Action, Amount) :-
    task(apply_replacements), replacing(Id, Env, Replacement, Action), proposed(Action, Amount).
rewrite(Id, Env, Inner, Action, Amount) :- rewrite(Id, Env, also(Inner, _), Action, Amount).

context(Env) :- rewrite(_, Env, _, _, _).
note(Rule, replaces(Source, Replacement, Action, Amount)) :-
    task(apply_replacements), replacing(Id, Env, Replacement, Action), proposed(Action, Amount),
    binding(Env, self, Source), replacement_rule(Id, Rule).
note(Rule, replaces(Id, Replacement, Action, Amount)) :-
    task(apply_replacements), replacing(Id, Env, Replacement, Action), proposed(Action, Amount),
    Id = resolved(_, _, _), not binding(Env, self, _), replacement_rule(Id, Rule).

% 614.6: the replaced event never happens. Actions that come out alike add up.
altered(Action) :- turns_into(Action, _, _).
altered(Action) :- calls_off(Action).
revised(Action) :- turns_into(_, Action, _).
revised(Action) :- altered(Action).
del(proposed(Action, Amount)) :- revised(Action), proposed(Action, Amount).
add(proposed(Action, Total)) :-
    revised(Action), Total > 0,
    Total = #sum{N, from(Old) : turns_into(Old, Action, N), N > 0;
                 N, kept : proposed(Action, N), not altered(Action)}.
add(had_its_turn(New, Id)) :- turns_into(Old, New, _), had_its_turn(Old, Id).

turns_into(Action, Action, Amount * Factor) :- rewrite(_, _, multiply(Factor), Action, Amount).

% A replacement's own number may depend on the event's.
has_amount(increase(Formula), Formula) :- rewrite(_, _, increase(Formula), _, _).
has_amount(reduce(Formula), Formula) :- rewrite(_, _, reduce(Formula), _, _).
has_amount(prevent(Formula), Formula) :- rewrite(_, _, prevent(Formula), _, _).
has_amount(prevent_next(Formula), Formula) :- rewrite(_, _, prevent_next(Formula), _, _).
has_amount(redirect_next(Formula, To), Formula) :- rewrite(_, _, redirect_next(Formula, To), _, _).
evaluate(env(event_amount, Amount, Env), not_below_zero(Formula)) :-
    rewrite(_, Env, Replacement, _, Amount), has_amount(Replacement, Formula).
replacement_amount(Id, Replacement, Action, Amount, N) :-
    rewrite(Id, Env, Replacement, Action, Amount), has_amount(Replacement, Formula),
    value(env(event_amount, Amount, Env), not_below_zero(Formula), N), not shield_share(Action, _).
turns_into(Action, Action, Amount + N) :- replacement_amount(_, increase(_), Action, Amount, N).
turns_into(Action, Action, Amount - N) :- replacement_amount(_, reduce(_), Action, Amount, N).

turns_into(move(Object, From, Cause), move(Object, To, Cause), 1) :-
    rewrite(_, _, divert(To), move(Object, From, Cause), _).
turns_into(enter(Old, New, Cause), move(Old, To, Cause), 1) :-
    rewrite(_, _, divert(To), enter(Old, New, Cause), _).
% How it enters is read in the frame, which would hand it to whoever caused the replaced event.
undecided(rule_not_encoded("110.2a")) :-
    rewrite(_, Env, divert(battlefield(Arrival)), _, _), bound(you, Player),
    not binding(Env, you, Player), not mentions(divert(battlefield(Arrival)), under_owner).

calls_off(Action) :- rewrite(_, _, instead(_), Action, _).
follows(Action, env(event_amount, Amount, Env), Instruction) :-
    rewrite(_, Env, instead(Instruction), Action, Amount).
follows(Action, env(event_amount, Amount, Env), Instruction) :-
    rewrite(_, Env, also(_, Instruction), Action, Amount), not prevents(Action, _).

% Instructions are followed once the rest of the batch has happened; for damage, before its results
% (615.5, 120.4c).
of_damage(damage(Source, To, Kind)) :- follows(damage(Source, To, Kind), _, _).
add(sequel(45, Env, Instruction)) :- follows(Action, Env, Instruction), of_damage(Action).
add(sequel(70, Env, Instruction)) :- follows(Action, Env, Instruction), not of_damage(Action).
forget(sequel) :- task(perform).
next(Rank, within(Env, Instruction)) :- task(perform), sequel(Rank, Env, Instruction).

% 400.6: if the instruction moves its own source while the batch does too, the controller says
% which.
context(Env) :- task(happen), sequel(70, Env, _).
rival_move(Env, Instruction, Object) :-
    task(happen), sequel(70, Env, Instruction), mentions(Instruction, move),
    mentions(Instruction, self), binding(Env, self, Object), pending(move(Object, _, _), _).
next(at_once, settle_rival_moves(Env, Instruction, Object)) :-
    round(perform), rival_move(Env, Instruction, Object).
decider(Player) :- task(settle_rival_moves(_, _, Object)), has(Object, controller(Player)).
option(moved_by(batch; replacement)) :- task(settle_rival_moves(_, _, _)).
pick_between(1, 1) :- task(settle_rival_moves(_, _, _)).
del(proposed(move(Object, To, Cause), 1)) :-
    task(settle_rival_moves(_, _, Object)), picked(moved_by(replacement)),
    proposed(move(Object, To, Cause), 1).

% An effect for "the next time" ends when it is used. 609.7b, 615.12a: one that could do nothing is
% not used up, but has had its turn.
spends(Id) :-
    rewrite(Id, _, _, Action, _), Id = resolved(effect(_, _, _, once(_)), _, _),
    not in_vain(Action).
add(had_its_turn(Action, Id)) :- rewrite(Id, _, _, Action, _), in_vain(Action).
spent(Effect) :- spends(resolved(Effect, _, _)).
del(effect(Time, Env, Effect, Duration, Copies)) :-
    spent(effect(Time, Env, Effect, Duration)), effect(Time, Env, Effect, Duration, Copies).
add(effect(Time, Env, Effect, Duration, Copies - 1)) :-
    spent(effect(Time, Env, Effect, Duration)), effect(Time, Env, Effect, Duration, Copies),
    Copies > 1.
next(9, refresh) :- spent(_).
