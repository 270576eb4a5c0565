% What is asked about an ability on the stack by effects that copy it (113.7, 602.2a, 606.3).
%
% Reads:   activated/3, look_up/2, loyalty_ability/1, stacked/3, subtest/3, trigger_source/2
% Derives: matches/3, passes/3, refers/3, source_matters/1, subtest/3
% Stores:  is/2

add(bound(costs_loyalty, yes)) :- loyalty_ability(_), mentioned(loyalty_ability).
add(is(Ability, loyalty_ability)) :- activated(Ability, _, _), bound(costs_loyalty, yes).
passes(Context, loyalty_ability, X) :- subtest(Context, loyalty_ability, X), is(X, loyalty_ability).

% 113.7a: a source that has left is judged as it last was.
source_matters(Key) :- trigger_source(Key, _), mentioned(from_source; source_of).
source_in_question(Context, Filter, Ability, Source) :-
    subtest(Context, from_source(Filter), Ability), is(Ability, stack_ability),
    stacked(_, item(Ability, Source, _, _, _), _).
subtest(Context, Filter, Source) :- source_in_question(Context, Filter, _, Source).
matches(Context, from_source(Filter), Ability) :-
    source_in_question(Context, Filter, Ability, Source), matches(Context, Filter, Source).

look_up(Context, Reference) :- look_up(Context, source_of(Reference)).
refers(Context, source_of(Reference), Source) :-
    look_up(Context, source_of(Reference)), refers(Context, Reference, Ability),
    stacked(_, item(Ability, Source, _, _, _), _).
