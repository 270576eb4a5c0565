% A player leaves a game that goes on (800.4).
%
% What they own moves to the destination `gone`.
%
% Tasks:   choose/4, clear_departed, exile_stranded, may/4
%          leave_game: for every player who has just lost
% Reads:   ask/2, changes_hands/1, evaluate/2, one_pick/1, pool/4, result/2, stacked/3, subtest/3,
%          waiting/3
% Derives: departed(Player), departing/1, doubt/2, propose/2
% Stores:  library_size/2, parting_size(Player, Stat, N)

departed(Player) :- result(Player, lost).

% 800.4a: what they own leaves the game, and effects that give them control end. Then their
% abilities on the stack cease to exist.
abandoned_by_owner(Object) :- departed(Player), is(Object, owner(Player)), zone(Object, _).
propose(move(Object, gone, rule), 1) :-
    task(leave_game), abandoned_by_owner(Object), not is(Object, stack_ability).
next(before_events, refresh; main_action, clear_departed) :- task(leave_game).

del(stacked(Level, item(Identity, Source, Player, Env, Instruction), Copies)) :-
    task(clear_departed), departed(Player),
    stacked(Level, item(Identity, Source, Player, Env, Instruction), Copies).
departing(Ability) :- task(clear_departed), abandoned_by_owner(Ability), is(Ability, stack_ability).
% 800.4d: their triggered abilities are never put on the stack.
del(waiting(Part, item(Identity, Source, Player, Env, Instruction), Copies)) :-
    task(clear_departed), departed(Player),
    waiting(Part, item(Identity, Source, Player, Env, Instruction), Copies).

del(library_size(Player, Size)) :-
    task(clear_departed), departed(Player), library_size(Player, Size).
add(library_size(Player, 0)) :- task(clear_departed), departed(Player).
del(pool(Player, Type, Tag, Amount)) :-
    task(clear_departed), departed(Player), pool(Player, Type, Tag, Amount).

% 800.4i: the sizes of their zones are remembered, if some card reads them. What was in them is not.
leaving(Player) :- task(leave_game), departed(Player), not parting_size(Player, _, _).
zone_size(hand_size, hand; graveyard_size, graveyard).
add(parting_size(Player, Stat, N)) :-
    leaving(Player), zone_size(Stat, Zone), read_anywhere(zone_sizes),
    N = #count{Card : zone(Card, Zone), is(Card, owner(Player)), is(Card, card(_))}.
add(parting_size(Player, library_size, N)) :-
    leaving(Player), read_anywhere(zone_sizes), library_size(Player, N).
takes_stock :- evaluate(here, (count(all(_)); sum(_, all(_)); greatest(_, all(_)))).
takes_stock :- ask(here, exists(all(_))).
doubt(here, rule_not_encoded("800.4i")) :-
    takes_stock, subtest(here, (controlled_by(Who); owned_by(Who)), _), Who != you,
    refers(here, Who, Player), departed(Player).

% 800.4a: what they still control is exiled.
next(1, exile_stranded) :- task(clear_departed).
stranded(Object) :-
    departed(Player), has(Object, controller(Player)), zone(Object, (battlefield; stack)),
    not is(Object, owner(Player)), not is(Object, stack_ability).
propose(move(Object, exile, rule), 1) :- task(exile_stranded), stranded(Object).

% 800.4c: so is whatever falls back to them later.
next(2, within(empty, exile_stranded)) :- changes_hands(Object), stranded(Object).

% 800.4f: a player who has left takes no action that is a cost.
absent(Who, Player) :- asks_of(Who), refers(here, Who, Player), departed(Player).
asks_of(Who) :- task(may(Who, _, _, _)).
next(1, Else) :- task(may(Who, _, _, Else)), absent(Who, _).

% 800.4g, 800.4h: any other choice of theirs would be passed on to another player.
asks_of(Who) :- one_pick(Who).
asks_of(Who) :- task(choose(_, Who, _, _)).
select(env(chooser, Player, here), all(Filter)) :-
    task(choose(_, Who, _, Filter)), absent(Who, Player).
passed_on :- task(choose(_, _, _, Filter)), selected(env(chooser, _, here), all(Filter), _).
passed_on :- one_pick(Who), absent(Who, _).
passed_on :- task(may(Who, _, nothing, nothing)), absent(Who, _).
passed_on :- decider(Player), departed(Player), option(One), option(Other), One < Other.
undecided(choice_of_departed_player) :- passed_on.
