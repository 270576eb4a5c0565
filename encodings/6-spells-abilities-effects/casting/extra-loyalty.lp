% Activating more loyalty abilities than one a turn (606.3), where the permissions add up.
%
% Reads:   loyalty_ability/1, ruled/4
% Derives: has_extra_use(Object)
% Stores:  this_turn/1

loyalty_uses(Object, Count) :-
    loyalty_ability(Object), mentioned(extra_loyalty_ability),
    Count = #sum { N : this_turn(loyalty_uses(Object, N)) }.
del(this_turn(loyalty_uses(Object, Count))) :- loyalty_uses(Object, Count).
add(this_turn(loyalty_uses(Object, Count + 1))) :- loyalty_uses(Object, Count).

has_extra_use(Object) :-
    loyalty_uses(Object, Count), bound(you, Player), has(Object, type(planeswalker)),
    Count <= #count { Id : ruled(Player, extra_loyalty_ability, _, Id);
                      twice : ruled(Object, loyalty_twice, _, _) }.
