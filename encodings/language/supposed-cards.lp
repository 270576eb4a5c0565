% Unknown cards under the setting `supposing`, in which a test of one comes out both ways.
%
% A step that hangs on such a test signals it, and the search does `suppose` first. Answers need not
% agree with each other, and are soon forgotten, so these lines include those of any real cards. They
% can show only that it makes no difference what the cards are (docs/search.md).
%
% Tasks:   find/4, identify(Card), search_by/5, settle, suppose(Card, Test)
% Reads:   concealed/2, unanswered/2, loose_unknown/2, passes/3, printed/2, search_bounds/2,
%          search_depth/2, searched_library/1, setting/1, subtest/3, to_enter/3,
%          tolerates_doubt/1, unmade/2, for_any_card
% Derives: matches/3, stand_ins_suffice: no unlisted card of the library need be tried
% Stores:  face/2, is/2

% The answer to any other test depends on who asks.
plain_test(type(Type)) :- subtest(_, type(Type), _).
plain_test(supertype(Type)) :- subtest(_, supertype(Type), _).
plain_test(subtype(Type, Name)) :- subtest(_, subtype(Type, Name), _).
plain_test(color(Color)) :- subtest(_, color(Color), _).
plain_test(name(Name)) :- subtest(_, name(Name), _).
plain_test(keyword(Word)) :- subtest(_, keyword(Word), _).
plain_test(stat(Stat, Comparison, N)) :- subtest(_, stat(Stat, Comparison, N), _), N = 0..1000.
plain_test(Test) :- subtest(_, Test, _), Test = (permanent; colorless; monocolored; multicolored).

needs_answer(Context, Card) :-
    setting(supposing), unanswered(Context, Card), not tolerates_doubt(Context).
needs_answer(Context, Card) :-
    setting(supposing), unanswered(Context, Card), task(find(_, _, _, _)).
signal(hangs_on(suppose(Card, Test))) :-
    needs_answer(Context, Card), subtest(Context, Test, Card), plain_test(Test),
    concealed(Test, Card), not is(Card, supposed(Test, _)).

decider(chance) :- task(suppose(_, _); identify(_)).
pick_between(1, 1) :- task(suppose(_, _); identify(_)).
option(yes; no) :- task(suppose(_, _)).
add(is(Card, supposed(Test, Answer))) :- task(suppose(Card, Test)), picked(Answer).
% By then an effect may have changed the card.
del(is(Card, supposed(Test, Answer))) :- task(settle), is(Card, supposed(Test, Answer)).

matches(Context, Test, Card) :- subtest(Context, Test, Card), is(Card, supposed(Test, yes)).
matches(Context, non(Test), Card) :-
    subtest(Context, non(Test), Card), is(Card, supposed(Test, no)),
    not passes(Context, Test, Card).

% 701.23b: a search for a few cards needs no more unknown ones than it could find.
few(1..3).
next(main_action, make_unknown(Owner, Count)) :-
    setting(supposing), task(search_by(_, _, _, _, _)), not for_any_card, not search_depth(_, _),
    searched_library(Owner), search_bounds(_, Most), few(Most), unmade(Owner, Unmade),
    Made = #count { Card : loose_unknown(Owner, Card) },
    Count = #min { N : N = (Most - Made; Unmade) }, Count > 0.
stand_ins_suffice :-
    setting(supposing), task(find(_, _, _, Most)), few(Most), not search_depth(_, _),
    not unanswered(_, _).

% 205.4c: there are so few basic land cards that each can be tried.
signal(hangs_on(identify(Card))) :-
    to_enter(Card, _, _), is(Card, card(unknown)), is(Card, supposed(supertype(basic), yes)),
    is(Card, supposed(type(land), yes)).
basic_land_card(Name) :-
    task(identify(_)), printed(f(Name, 1), supertype(basic)), printed(f(Name, 1), type(land)).
lacks_supposed_type(Name) :-
    task(identify(Card)), basic_land_card(Name), is(Card, supposed(subtype(land, Type), yes)),
    not printed(f(Name, 1), subtype(land, Type)).
option(name(Name)) :- basic_land_card(Name), not lacks_supposed_type(Name).
del(is(Card, card(unknown))) :- task(identify(Card)).
del(is(Card, supposed(Test, Answer))) :- task(identify(Card)), is(Card, supposed(Test, Answer)).
add(is(Card, card(Name)); face(Card, f(Name, 1))) :- task(identify(Card)), picked(name(Name)).
next(1, refresh) :- task(identify(_)).
