% Effects on a permanent that add to the cost of its abilities, or ban some of them (602.2b, 602.5).
% Tasks:   activate/2
% Reads:   activation/3, is_activation/4, numbered_part/3, ruled/4
% Derives: judge_activation/4
% Stores:  cost_due/2

further_cost(Id, Env, Activation, Cost) :-
    task(activate(Source, _)), ruled(Source, abilities_also_cost(Activation, Cost), Env, Id).
judge_activation(Env, Activation, Source, Key) :-
    task(activate(Source, Key)), further_cost(_, Env, Activation, _).
add(cost_due(Id, Cost)) :-
    task(activate(Source, Key)), further_cost(Id, Env, Activation, Cost),
    is_activation(Env, Activation, Source, Key).

illegal("602.5", cannot_activate(Source, Id)) :-
    task(activate(Source, _)), ruled(Source, tap_abilities_banned, _, Id),
    activation(Cost, _, _), numbered_part(Cost, _, tap_symbol).
