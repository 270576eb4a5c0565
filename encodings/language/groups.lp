% What a group has in common (608.2c), a spell's X and targets, and what a creature attacks.
%
% These are the condition all_share, the stat announced_x, and the filters attacking_a and
% one_thing_targeted.
%
% Reads:   ask/2, aspect/3, consider/1, counted/3, has_target/3, measure/1
% Derives: aspect/3, consider/1, counts/2, matches/3, passes/3, satisfied/2, stat/3, subtest/3

aspect(X, owner, Player) :- consider(owner), is(X, owner(Player)).
aspect(X, mana_value, N) :- consider(mana_value), has(X, mana_value(N)).
aspect(X, controller, Player) :- consider(controller), has(X, controller(Player)).

counts(Context, Selection) :- ask(Context, all_share(_, Selection)).
consider(Aspect) :- ask(_, all_share(Aspect, _)).
satisfied(Context, all_share(Aspect, Selection)) :-
    ask(Context, all_share(Aspect, Selection)), #count { X : counted(Context, Selection, X) } < 2.
satisfied(Context, all_share(Aspect, Selection)) :-
    ask(Context, all_share(Aspect, Selection)), counted(Context, Selection, One),
    aspect(One, Aspect, Value), aspect(X, Aspect, Value) : counted(Context, Selection, X).

stat(Spell, announced_x, N) :- measure(announced_x), is(Spell, x(N)).

% 506.3
subtest(Context, Filter, Attacked) :-
    subtest(Context, attacking_a(Filter), X), is(X, attacking(Attacked)).
matches(Context, attacking_a(Filter), X) :-
    subtest(Context, attacking_a(Filter), X), is(X, attacking(Attacked)),
    matches(Context, Filter, Attacked).

% 115.9c. It stands only beside aimed_at, which asks for the targets.
passes(Context, one_thing_targeted, Item) :-
    subtest(Context, one_thing_targeted, Item), #count { X : has_target(Item, _, X) } = 1.
