% Excess damage (120.10).
%
% The events are excess_damage and excess_noncombat_damage.
%
% Reads:   dealt/3, performing/2
% Derives: occurs/1

% 120.6, 702.2c
enough_damage(Creature, Toughness - Marked) :-
    dealt(_, Creature, _), has(Creature, type(creature)), has(Creature, toughness(Toughness)),
    Marked = #sum { N : is(Creature, damage(N)) }.
enough_damage(Creature, 1) :-
    dealt(Source, Creature, _), has(Source, keyword(deathtouch)), has(Creature, type(creature)).
enough_damage(Planeswalker, Loyalty) :-
    dealt(_, Planeswalker, _), has(Planeswalker, type(planeswalker)),
    Loyalty = #sum { N : is(Planeswalker, counters(named("loyalty"), N)) }.

excess(Permanent, Player, Total - Enough) :-
    enough_damage(Permanent, Least), Least <= Other : enough_damage(Permanent, Other);
    Enough = #max { 0; Least }, Total = #sum { N, Source : dealt(Source, Permanent, N) },
    Total > Enough, has(Permanent, controller(Player)).
occurs(event(excess_damage, Permanent, none, Player, N)) :- excess(Permanent, Player, N).
occurs(event(excess_noncombat_damage, Permanent, none, Player, N)) :-
    excess(Permanent, Player, N), performing(damage(_, Permanent, noncombat), _).
