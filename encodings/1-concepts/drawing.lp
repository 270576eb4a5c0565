% Drawing cards (121).
%
% The action `draw` unfolds into take_top, and that into a move.
%
% Tasks:   draw(Who, Amount), draw_card(Player), draw_several/2, just_drawn/1
% Reads:   apnap/2, intended/2, moving/4, pending/2, performing/2, position/2, ruled/4, unfolding/2
% Derives: describes/2, falls_short, futile/1, has_drawn_enough, occurs/1, propose/2, unfolds/1,
%          unfolds_into/2
% Stores:  is/2

% 121.2, 121.2c: one at a time, the active player first.
select(here, Who) :- task(draw(Who, _)).
evaluate(here, Amount) :- task(draw(_, Amount)).
told_to_draw(Player, Rank, N) :-
    task(draw(Who, Amount)), selected(here, Who, Player), value(here, Amount, N),
    apnap(Player, Rank).
next((Rank, 1..N), draw_card(Player)) :- told_to_draw(Player, Rank, N), not draws_as_one(Player).

% 121.2a: the whole instruction is an event, if a card could replace it.
draws_as_one(Player) :-
    told_to_draw(Player, _, N), N > 1, watched(draws_several), not ruled(Player, cant_draw, _, _).
draws_as_one(Player) :-
    told_to_draw(Player, _, N), N > 0, watched(draws_cards), not ruled(Player, cant_draw, _, _).
next((Rank, 1), draw_several(Player, N)) :- told_to_draw(Player, Rank, N), draws_as_one(Player).
propose(draw_several(Player), N) :- task(draw_several(Player, N)).
describes(draw_several(Player), event(draws_several, none, none, Player, N)) :-
    pending(draw_several(Player), N), N > 1.
describes(draw_several(Player), event(draws_cards, none, none, Player, N)) :-
    pending(draw_several(Player), N).
next((1, 1..N), draw_card(Player)) :- performing(draw_several(Player), N).
undecided(rule_not_encoded("121.2b")) :-
    task(draw_several(Player, _)), ruled(Player, draw_limit(_), _, _).

propose(draw(Player), 1) :- task(draw_card(Player)), not has_drawn_enough.

% 121.2b
draws_limited(env(you, Player, empty), occurrences(History)) :-
    task(draw_card(Player)), ruled(Player, draw_limit(History), _, _).
evaluate(Env, Drawn) :- draws_limited(Env, Drawn).
has_drawn_enough :- draws_limited(Env, Drawn), value(Env, Drawn, N), N > 0.

futile(draw(Player)) :- intended(draw(Player), _), not playing(Player).
futile(draw(Player)) :- intended(draw(Player), _), ruled(Player, cant_draw, _, _).

% 121.6a: a draw can be replaced even if the library is empty.
describes(draw(Player), event(draws, none, none, Player, 1)) :- pending(draw(Player), _).
unfolds(draw(Player)) :- pending(draw(Player), _).
unfolds(take_top(Player)) :- pending(take_top(Player), _).
unfolds_into(draw(Player), take_top(Player)) :- unfolding(draw(Player), _).
next(1, expose(Player, 1)) :- unfolding(draw(Player), _).

% 121.1, 121.4
top_card(Player, Card) :-
    unfolding(take_top(Player), _), position(Card, 1), is(Card, owner(Player)).
unfolds_into(take_top(Player), move(Card, hand, drawn)) :- top_card(Player, Card).
draws_from_nothing(Player) :- unfolding(take_top(Player), _), not top_card(Player, _).
unfolds_into(take_top(Player), nothing) :- draws_from_nothing(Player).
add(is(Player, drew_from_empty_library)) :- draws_from_nothing(Player).
note("121.4", draws_from_empty_library(Player)) :- draws_from_nothing(Player).

occurs(event(draws, New, none, Player, none)) :-
    performing(move(Old, hand, drawn), _), moving(Old, _, _, New), is(Old, owner(Player)).

% 702.94a: once the draw is on record, and the card has the abilities that it has in a hand.
next(after_events + 2, just_drawn(New)) :-
    performing(move(Old, hand, drawn), _), moving(Old, _, _, New), mentioned(as_drawn).
next(Key, within(env(self, Card, env(you, Player, empty)), Instruction)) :-
    task(just_drawn(Card)), ability(Card, Key, as_drawn(Instruction)), is(Card, owner(Player)).

% 121.2b: a draw that is forbidden cannot be chosen, or paid as a cost.
falls_short :- has_drawn_enough.
falls_short :- task(draw_card(Player)), ruled(Player, cant_draw, _, _).
