% Whether a permanent has no abilities, as the layers stand (113.12).
%
% The test is no_abilities.
%
% Reads:   face_ability/3, static_ability/3, subtest/3
% Derives: examine_face/1, passes/3

shows_no_ability(X) :-
    subtest(_, no_abilities, X), zone(X, (battlefield; entering)), not has(X, keyword(_)),
    not ability(X, _, _), not static_ability(X, _, _).

% A static ability that does nothing on the battlefield is not kept track of.
examine_face(Face) :- subtest(_, no_abilities, X), face(X, Face), zone(X, (battlefield; entering)).
printed_idle(X) :-
    shows_no_ability(X), face(X, Face),
    face_ability(Face, _,
        (from(_, static(_)); static(replace(where(subject, is(self), moves(_, battlefield)), _));
         static(replace(provided(_, where(subject, is(self), moves(_, battlefield))), _)))).
undecided(rule_not_encoded("113.12")) :-
    printed_idle(X), has(X, type(creature)), mentioned(lose_all_abilities; lose_nonmana_abilities).

passes(Context, no_abilities, X) :-
    subtest(Context, no_abilities, X), shows_no_ability(X), not printed_idle(X).
