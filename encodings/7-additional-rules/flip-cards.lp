% Flip cards (710). Being flipped is kept as the designation `flipped`, which showing.lp reads.
%
% Tasks:   set_up/0, timestamps/0
% Reads:   layout/2
% Derives: needs_timestamp/1
% Stores:  face/2, is/2

% A scenario may list one by its lower half, which is a status and no copiable value (707.2).
listed_flipped(Object, Name) :-
    task(set_up), face(Object, f(Name, 2)), layout(Name, "flip"), zone(Object, battlefield).
del(face(Object, f(Name, 2))) :- listed_flipped(Object, Name).
add(face(Object, f(Name, 1)); is(Object, marked(flipped))) :- listed_flipped(Object, Name).

% 613.7a: the abilities of the lower half date from when the permanent entered.
needs_timestamp(Object) :-
    task(timestamps), face(Object, f(Name, _)), layout(Name, "flip"), zone(Object, battlefield).
