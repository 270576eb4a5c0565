% Targets that must fit together, and targets whose description has to be counted (601.2c, 608.2b).
%
% These are the Quantities `fitting` and `counting`. The latter binds its variable to the number,
% and formula(Variable) to the amount.
%
% Tasks:   check_targets(Condition), recount, settle, start_counting(Variable, Amount), targeting/4
% Reads:   no_legal_choice, keeping_choices, stacked/3, target_word/3
% Derives: bounds_of/2, kept_binding/2, same_bounds/3
% Stores:  stacked/3

same_bounds(Context, fitting(Quantity, Condition), Quantity) :-
    bounds_of(Context, fitting(Quantity, Condition)).
same_bounds(Context, counting(Variable, Amount, Quantity), Quantity) :-
    bounds_of(Context, counting(Variable, Amount, Quantity)).
bounds_of(Context, Quantity) :- bounds_of(Context, (fitting(Quantity, _); counting(_, _, Quantity))).

% 601.2c
next((Number, 3), check_targets(Condition)) :- target_word(Number, fitting(_, Condition), _).
ask(here, Condition) :- task(check_targets(Condition)).
illegal("601.2c", targets_do_not_fit_together) :-
    task(check_targets(Condition)), not holds(here, Condition), not no_legal_choice.

% 608.2b does not say which of them would be illegal.
ask(here, Condition) :- task(targeting(_, fitting(_, Condition), _, _)).
undecided(rule_not_encoded("608.2b")) :-
    task(targeting(_, fitting(_, Condition), _, _)), not holds(here, Condition).

next((Number, 0), start_counting(Variable, Amount)) :-
    target_word(Number, counting(Variable, Amount, _), _).
next(1, let_number(Variable, Amount)) :- task(start_counting(Variable, Amount)).
bind(formula(Variable), Amount) :- task(start_counting(Variable, Amount)).
kept_binding(formula(Variable), Amount) :- keeping_choices, bound(formula(Variable), Amount).

% 608.2b: the number is kept up to date on the stack, so that the target is checked against it.
next(at_once, recount) :- task(settle), mentioned(counting), stacked(_, _, _).
context(Env) :- task(recount), stacked(_, item(_, _, _, Env, _), _).
has_formula(Env, Variable, Amount) :- task(recount), binding(Env, formula(Variable), Amount).
evaluate(Env, Amount) :- has_formula(Env, _, Amount).
recounted(Env, Variable, N) :- has_formula(Env, Variable, Amount), value(Env, Amount, N).
out_of_date(Env) :- recounted(Env, Variable, N), not binding(Env, Variable, N).
pack(recounted(Env), Variable, N) :- out_of_date(Env), recounted(Env, Variable, N).
pack(recounted(Env), Variable, Value) :-
    out_of_date(Env), binding(Env, Variable, Value), not has_formula(Env, Variable, _).
del(stacked(Level, item(Identity, Source, Player, Env, Instruction), Copies)) :-
    out_of_date(Env), stacked(Level, item(Identity, Source, Player, Env, Instruction), Copies).
add(stacked(Level, item(Identity, Source, Player, New, Instruction), Copies)) :-
    packed(recounted(Env), New),
    stacked(Level, item(Identity, Source, Player, Env, Instruction), Copies).

same_bounds(Context, at_first(Quantity, Condition), Quantity) :-
    bounds_of(Context, at_first(Quantity, Condition)).
bounds_of(Context, Quantity) :- bounds_of(Context, at_first(Quantity, _)).
next((Number, 3), check_targets(Condition)) :- target_word(Number, at_first(_, Condition), _).
