% Excess damage (120.10).
%
% The events are excess_damage and excess_noncombat_damage.
%
% Reads:   evaluate/2, dealt/3, lethal_damage/2, performing/2
% Derives: value/3, occurs/1

% 120.6, 702.2c
enough_damage(Creature, Lethal - Marked) :-
    dealt(_, Creature, _), has(Creature, type(creature)), lethal_damage(Creature, Lethal),
    Marked = #sum { N : is(Creature, damage(N)) }.
enough_damage(Creature, 1) :-
    dealt(Source, Creature, _), has(Source, keyword(deathtouch)), has(Creature, type(creature)).
enough_damage(Planeswalker, Loyalty) :-
    dealt(_, Planeswalker, _), has(Planeswalker, type(planeswalker)),
    Loyalty = #sum { N : is(Planeswalker, counters(named("loyalty"), N)) }.

excess(Permanent, Player, Total - Enough) :-
    watched(excess_damage; excess_noncombat_damage),
    enough_damage(Permanent, Least), Least <= Other : enough_damage(Permanent, Other);
    Enough = #max { 0; Least }, Total = #sum { N, Source : dealt(Source, Permanent, N) },
    Total > Enough, has(Permanent, controller(Player)).
occurs(event(excess_damage, Permanent, none, Player, N)) :- excess(Permanent, Player, N).
occurs(event(excess_noncombat_damage, Permanent, none, Player, N)) :-
    excess(Permanent, Player, N), performing(damage(_, Permanent, noncombat), _).

% 120.4a: what would be lethal, for an effect that sends the excess elsewhere.
look_up(Context, (Source; Victim)) :- evaluate(Context, lethal_damage(Source, Victim)).
to_be_dealt(Context, lethal_damage(Source, Victim), Dealer, Permanent) :-
    evaluate(Context, lethal_damage(Source, Victim)),
    refers(Context, Source, Dealer), refers(Context, Victim, Permanent).
would_be_enough(Context, Amount, Lethal - Marked) :-
    to_be_dealt(Context, Amount, _, Creature), lethal_damage(Creature, Lethal),
    Marked = #sum { N : is(Creature, damage(N)) }.
would_be_enough(Context, Amount, 1) :-
    to_be_dealt(Context, Amount, Dealer, _), has(Dealer, keyword(deathtouch)).
undecided(rule_not_encoded("120.4a")) :-
    to_be_dealt(_, _, _, Permanent), has(Permanent, type(planeswalker; battle)).
value(Context, lethal_damage(Source, Victim), Least) :-
    evaluate(Context, lethal_damage(Source, Victim)),
    Least = #min { N : would_be_enough(Context, lethal_damage(Source, Victim), N);
        0 : not would_be_enough(Context, lethal_damage(Source, Victim), _) }.
