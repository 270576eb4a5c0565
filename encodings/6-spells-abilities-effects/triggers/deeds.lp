% Events that say who did a thing, or what sort of ability was activated (603.2).
%
% Tasks:   activate/2, report_on/3, report_activation(Name, Source, Player), tap/1
% Reads:   activating/3, fights/1, is_activation/4, pending/2, restriction/1
% Derives: describes/2, judge_activation/4, occurs/1

activated_as(Name) :- restriction(labeled(Name)).
activated_as("boast") :- restriction(boast).
judge_activation(empty, keyword_ability("embalm"; "eternalize"; "ninjutsu"; "outlast"), Source, Key) :-
    task(activate(Source, Key)), watched(activates_as).
activated_as(Name) :-
    task(activate(Source, Key)), is_activation(empty, keyword_ability(Name), Source, Key).
next(5, report_activation(Name, Source, Player)) :-
    activating(Source, _, Player), watched(activates_as), activated_as(Name).
occurs(event(activates_as(Name), Source, none, Player, none)) :-
    task(report_activation(Name, Source, Player)).

describes(tap(Object), event(taps, Object, none, Player, none)) :-
    pending(tap(Object), _), watched(taps), bound(you, Player).
% An instruction does not say who taps, and what a player has chosen may be theirs to tap.
undecided(rule_not_encoded("701.26a")) :-
    task(tap(v(N))), watched(taps), bound(v(N), Object), bound(you, Player),
    not has(Object, controller(Player)).

% 701.14a
occurs(event(fights, Creature, none, Player, none)) :-
    fights((Creature, _)), watched(fights), has(Creature, controller(Player)).

% A keyword action with a second party: what was devoured or exploited.
select(here, Other) :- task(report_on(_, _, Other)).
look_up(here, Reference) :- task(report_on(_, Reference, _)).
occurs(event(performs(Name), X, Y, Player, none)) :-
    task(report_on(Name, Reference, Other)), refers(here, Reference, X), selected(here, Other, Y),
    bound(you, Player), watched(performs).
