% Names for new objects (400.7).
%
% The smallest unused are taken, so that a loop comes back to the same state.
%
% Reads:   make/1, make_many/2, reincarnate/1
% Derives: new_object(Key, Object), next_incarnation(Old, New)

number_in_use(N) :- zone(obj(made(N), _), _).
number_in_use(N) :- former(obj(made(N), _), _).

make_many(Key, 1) :- make(Key).
objects_wanted(Total) :- make_many(_, _), Total = #sum{Count, Key : make_many(Key, Count)}.

% Among the numbers up to the first argument, the second are unused.
scanned(0, 0) :- objects_wanted(_).
scanned(N + 1, Found) :-
    scanned(N, Found), objects_wanted(Total), Found < Total, number_in_use(N + 1).
unused_number(Found + 1, N + 1) :-
    scanned(N, Found), objects_wanted(Total), Found < Total, not number_in_use(N + 1).
scanned(N, Found) :- unused_number(Found, N).

share(Key, Before + 1..Before + Count) :-
    make_many(Key, Count), Before = #sum{N, Earlier : make_many(Earlier, N), Earlier < Key}.
new_object(Key, obj(made(N), 0)) :- share(Key, Index), unused_number(Index, N).

% 400.7
in_use(Card, N) :- reincarnate(obj(Card, _)), zone(obj(Card, N), _).
in_use(Card, N) :- reincarnate(obj(Card, _)), former(obj(Card, N), _).
incarnation_tried(Card, 0) :- reincarnate(obj(Card, _)).
incarnation_tried(Card, N + 1) :- incarnation_tried(Card, N), in_use(Card, N).
next_incarnation(obj(Card, Old), obj(Card, New)) :-
    reincarnate(obj(Card, Old)), incarnation_tried(Card, New), not in_use(Card, New).
