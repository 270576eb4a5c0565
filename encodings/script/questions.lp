% What a script and its checks ask to have kept or counted.
%
% Tasks:   count_controlled(Player, Filter)
% Reads:   counts_triggers/1, designate/1, on_hand/3, pinned/1, times_triggered/2, trigger_source/2
% Derives: designated/2
% Stores:  controlled_count(N), trigger_count(Card, N)

controlled(Player, all(and(zone(battlefield), and(controlled_by(you), Filter)))) :-
    task(count_controlled(Player, Filter)).
select(env(you, Player, empty), Selection) :- controlled(Player, Selection).
add(controlled_count(Count)) :-
    controlled(Player, Selection),
    Count = #count { Permanent : selected(env(you, Player, empty), Selection, Permanent) }.

% A card's count goes on from one zone to the next.
counted_trigger(Card, Key, Times) :-
    counts_triggers(Card), trigger_source(Key, obj(Card, _)), times_triggered(Key, Times).
del(trigger_count(Card, Before)) :- counted_trigger(Card, _, _), trigger_count(Card, Before).
add(trigger_count(Card, Total)) :-
    counted_trigger(Card, _, _),
    Total = #sum { Times, Key : counted_trigger(Card, Key, Times); N : trigger_count(Card, N) }.

% The search tells whose choice it is by the source, so that is kept where a choice is pinned.
pack(Key, self, obj(Card, N)) :- on_hand(Key, self, obj(Card, N)), pinned(card(Card)).
pack(Key, self, Source) :-
    on_hand(Key, self, Source), has(Source, name(Name)), pinned(named(Name); copy_named(Name)).

designated(copy_named(Name), Object) :-
    designate(copy_named(Name)), has(Object, name(Name)), zone(Object, _),
    is(Object, (token; spell_copy)).
