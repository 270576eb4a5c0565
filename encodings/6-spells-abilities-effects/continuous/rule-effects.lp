% The last step of a refresh: effects on the rules and on players (613.10, 613.11), and the
% replacement effects that now exist (614.1).
%
% It also forgets the refresh's own facts.
%
% Tasks:   rule_effects
% Reads:   conjunct/3, effect/5, in_scope/3, qualified_by/3, static_ability/3, static_env/2
% Derives: find_scope/2, offered/4, operative(Id, Env, Part), outside_layers/3,
%          reading_abilities_of/1, take_apart/1, unlocked/2
% Stores:  in_force(Id, Env, Effect), ruled(X, Rule, Env, Id)

forget(static_ability; keyword_counter; modifier; due; aimed_at; proviso; senses; started;
        applied_to) :-
    task(rule_effects).

take_apart(Effect) :- task(rule_effects), static_ability(_, _, Effect).

outside_layers(Effect, Path, rule(Selection, Rule)) :-
    task(rule_effects), conjunct(Effect, Path, rule(Selection, Rule)).
outside_layers(Effect, Path, replace(Pattern, Replacement)) :-
    task(rule_effects), conjunct(Effect, Path, replace(Pattern, Replacement)).

reading_abilities_of(Source) :- static_ability(Source, _, Effect), outside_layers(Effect, _, _).

% The Id, the environment, and where in which effect the part is.
offered(of(Source, Key, Part), Env, Effect, Path) :-
    static_ability(Source, Key, Effect), outside_layers(Effect, Path, Part),
    static_env(Source, Env).

% `unlocked` effects are those that 611.2c does not tie to a set of objects.
unlocked(effect(Timestamp, Env, rule(Selection, Rule), Duration), Copies) :-
    task(rule_effects), effect(Timestamp, Env, rule(Selection, Rule), Duration, Copies).
unlocked(effect(Timestamp, Env, replace(Pattern, Replacement), Duration), Copies) :-
    task(rule_effects), effect(Timestamp, Env, replace(Pattern, Replacement), Duration, Copies).
unlocked(effect(Timestamp, Env, while(Condition, Effect), Duration), Copies) :-
    task(rule_effects), effect(Timestamp, Env, while(Condition, Effect), Duration, Copies).

take_apart(Effect) :- unlocked(effect(_, _, Effect, _), _).
offered(resolved(effect(Timestamp, Env, Effect, Duration), 1..Copies, Part), Env, Effect, Path) :-
    unlocked(effect(Timestamp, Env, Effect, Duration), Copies), outside_layers(Effect, Path, Part).

ask(Env, Condition) :- offered(_, Env, Effect, Path), qualified_by(Effect, Path, Condition).

operative(Id, Env, Part) :-
    offered(Id, Env, Effect, Path), outside_layers(Effect, Path, Part),
    holds(Env, Condition) : qualified_by(Effect, Path, Condition).

add(in_force(Id, Env, replace(Pattern, Replacement))) :-
    operative(Id, Env, replace(Pattern, Replacement)).

find_scope(Env, Selection) :-
    offered(_, Env, Effect, Path), outside_layers(Effect, Path, rule(Selection, _)).

% 614.12: the abilities of a permanent that is about to enter apply only to itself.
confined_to(of(Source, Key, Part), Source) :-
    offered(of(Source, Key, Part), _, _, _), zone(Source, entering).

add(ruled(X, Rule, Env, Id)) :-
    operative(Id, Env, rule(Selection, Rule)), in_scope(Env, Selection, X),
    X = Source : confined_to(Id, Source).
