% An amount in a change of power or toughness (613.4), which may differ from object to object.
%
% Reads:   evaluate_change(Context, Amount): the question
% Derives: change_value(Context, Amount, N)
%          change_value_for(Context, Amount, Permanent, N): in place of change_value,
%              if it mentions `affected`

evaluate(Context, Amount) :- evaluate_change(Context, Amount), not mentions(Amount, affected).
change_value(Context, Amount, N) :- evaluate_change(Context, Amount), value(Context, Amount, N).

% Every permanent is tried, as a question may not depend on which ones a selection finds.
evaluate(env(affected, Object, Context), Amount) :-
    evaluate_change(Context, Amount), mentions(Amount, affected),
    zone(Object, (battlefield; entering)).
change_value_for(Context, Amount, Object, N) :-
    evaluate_change(Context, Amount), value(env(affected, Object, Context), Amount, N).
