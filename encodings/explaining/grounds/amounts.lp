% The numbers and conditions that an instruction reads, as they were when it read them (608.2h).
%
% Like all of this folder, it is guarded by `explaining`, which is supplied only when a line is played
% again for a ruling. So the search neither grounds these rules nor is steered by them.
%
% Tasks:   apply_replacements/0, choose_targets/3, choose_x/1, confirm_triggers/0, divide/2, if/3,
%          pay_due/1, rechecking/2
% Reads:   arriving/3, ask/2, candidate_trigger/5, dealt/3, evaluate/2, evaluate_part/2,
%          explaining/0, layout/2, look_up/2, nominee/2, price_change/5, restricting_condition/2,
%          role/3, stat/3, subtest/3, token_original/2
% Derives: read_early/1, read_in/1, read_under/1

#defined explaining/0.
slices_by(explaining).

% The contexts in which a spell or ability reads its own words.
read_in(here) :- explaining.
read_in(env(chooser, Player, here)) :- explaining, seat(Player).
read_in(Env) :- explaining, candidate_trigger(_, Env, _, _, _).
read_in(Env) :- explaining, arriving(_, Env, with_counters(_, _)).
read_in(Env) :- explaining, price_change(_, Env, _, _, _).
read_in(Env) :- explaining, restricting_condition(Env, _).

read_early("601.2f") :- explaining, task(pay_due(_); choose_x(_)).
read_early("601.2c") :- explaining, task(choose_targets(_, _, _); divide(_, _)).
read_early("603.4") :- explaining, task(confirm_triggers; rechecking(_, _)).
read_early("614.12") :- explaining, task(apply_replacements).
read_under(Rule) :- read_early(Rule).
read_under("608.2h") :- explaining, not read_early(_).

note(Rule, amount_is(Amount, N)) :- read_in(Context), value(Context, Amount, N), read_under(Rule).
x_of_permanent :- explaining, bound(self, Source), is(Source, x(_)), not zone(Source, stack).
x_of_permanent :- explaining, arriving(_, _, with_counters(_, _)).
note("107.3a", x_is(N)) :- read_in(Context), value(Context, x, N), not x_of_permanent.
note("107.3m", x_is(N)) :- read_in(Context), value(Context, x, N), x_of_permanent.
note("107.1b", below_zero(Amount, N)) :-
    read_in(Context), evaluate(Context, not_below_zero(Amount)), value(Context, Amount, N), N < 0.

stat_read(X, Stat) :-
    read_in(Context), evaluate_part(Context, stat_of(Stat, Reference)),
    refers(Context, Reference, X).
note("608.2h", stat_was(X, Stat, N)) :-
    stat_read(X, Stat), former(X, battlefield), N = #sum{Value : stat(X, Stat, Value)}.
note("608.2h", judged_as_it_was(X)) :-
    read_in(Context), ask(Context, fits(Reference, _)), refers(Context, Reference, X),
    former(X, battlefield).
note("608.2h", judged_as_it_was(Source)) :-
    explaining, dealt(Source, _, _), former(Source, battlefield).
note("608.2h", judged_as_it_was(Source)) :-
    explaining, look_up(here, host), bound(self, Source), former(Source, battlefield).
note("608.2h", judged_as_it_was(Original)) :-
    explaining, token_original(Original, _), former(Original, battlefield).

% Mana value, of an object that is measured or singled out.
singled_out(X) :- explaining, bound(Variable, X), Variable != self.
singled_out(X) :- explaining, nominee(_, X).
singled_out(X) :- explaining, role(_, subject, X).
singled_out(X) :- explaining, is(X, referenced).
valued(X) :- stat_read(X, (mana_value; card_mana_value)).
valued(X) :- singled_out(X), subtest(_, stat(mana_value, _, _), X).
valued_by(X, "202.3e") :- valued(X), has(X, symbol(x, _)).
valued_by(X, "202.3d") :- valued(X), face(X, f(Name, _)), layout(Name, "split").
valued_by(X, "202.3b") :- valued(X), face(X, f(Name, 2)), layout(Name, "transform").
valued_by(X, "202.3a") :- valued(X), has(X, mana_value(0)), not has(X, symbol(_, _)).
note(Rule, mana_value_is(X, N)) :- valued_by(X, Rule), has(X, mana_value(N)).
note("202.3", mana_value_is(X, N)) :- valued(X), has(X, mana_value(N)), not valued_by(X, _).

note("608.2h", condition_met(Condition)) :-
    explaining, task(if(Condition, _, _)), holds(here, Condition).
note("608.2h", condition_unmet(Condition)) :-
    explaining, task(if(Condition, _, _)), not holds(here, Condition).
note("603.4", condition_still_holds(Condition)) :-
    explaining, task(rechecking(Condition, _)), holds(here, Condition).
