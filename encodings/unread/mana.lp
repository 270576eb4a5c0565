% How doubt reaches what permanents could produce (106.7).
%
% Tasks:   survey
% Reads:   doubt/2, doubted/3, doubted_rule/2, mirrored/5, one_mana/2, supposed/3
% Stores:  perhaps_produces/3, uncertain/2

% Nothing that was found for such a permanent stands, nor for whatever mirrors it.
unreliable(Object, Why) :-
    task(survey), doubted(Object, mana_abilities, Why), zone(Object, battlefield).
unreliable(Object, Why) :- supposed(_, Object, _), doubted(Object, (abilities; control), Why).
unreliable(Object, Why) :- supposed(_, Object, _), doubted_rule(production, Why).
unreliable(Object, unread_reach(Name, Line, Aspect)) :-
    supposed(Context, Object, _), doubt(Context, unread_reach(Name, Line, Aspect)).
unreliable(Object, Why) :-
    supposed(Context, Object, _), mirrored(Context, _, _, Other, _), unreliable(Other, Why).
add(perhaps_produces(Object, Type, Why); uncertain(Object, Why)) :-
    unreliable(Object, Why), one_mana(Type, _).
