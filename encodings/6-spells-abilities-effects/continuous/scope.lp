% What a continuous effect applies to just now (611.3a), objects about to enter included (614.12).
%
% Reads:   find_scope(Env, Selection): the question
% Derives: in_scope(Env, Selection, X), scope_context/3, scope_part/2, tolerates_doubt/1

asked_by_card(layer, look_up; layer, evaluate_part; layer, tests_face).
asked_by_card(rule_effects, look_up; rule_effects, evaluate_part; rule_effects, tests_face).

% An unknown card stays unknown whatever is done to it, so doubt about one does no harm here.
scope_context(Env, Selection, env(scoping, yes, Env)) :- find_scope(Env, Selection).
tolerates_doubt(Context) :- scope_context(_, _, Context).

select(Context, Selection) :- scope_context(_, Selection, Context).
in_scope(Env, Selection, X) :-
    scope_context(Env, Selection, Context), selected(Context, Selection, X).

scope_part(Selection, Selection) :- find_scope(_, Selection).
scope_part(Selection, (Left; Right)) :- scope_part(Selection, both(Left, Right)).

test(Context, Filter, Object) :-
    scope_context(_, Selection, Context), scope_part(Selection, all(Filter)),
    zone(Object, entering).
in_scope(Env, Selection, Object) :-
    scope_context(Env, Selection, Context), scope_part(Selection, all(Filter)),
    zone(Object, entering), matches(Context, Filter, Object).
