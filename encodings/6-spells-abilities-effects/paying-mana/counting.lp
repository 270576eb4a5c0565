% The most mana that a player could get, which limits X (107.3a, 601.2g).
%
% Where no upper bound is known, the search tries the mana abilities in every order, takes the
% greatest `mana_at_most`, and comes back to the state as it was with the task `mana_counted`.
%
% Tasks:   count_mana, estimate_mana(Player), limit_mana, mana_counted(N)
% Reads:   bag_total/2, delvable/1, exchange_on_offer/3, gathering/1, graveyard_may_grow,
%          mana_ceiling/1, next_in_order/2, plain_offer/4, pool/4, sacrificed_for/2
% Derives: known_limit/1, mana_activation/2, mana_exchange/3, measured/1
% Stores:  gathering/1, most_mana(N)

open_frame :- task(estimate_mana(_)).
add(bound(you, Player)) :- task(estimate_mana(Player)).
add(bound(self, Source)) :- task(estimate_mana(_)), bound(self, Source).
next(1, compare_mana_abilities; 2, list_mana_sources; 3, limit_mana) :- task(estimate_mana(_)).

in_pool(Total) :-
    task(limit_mana; count_mana), bound(you, Player),
    Total = #sum { N, Type, Tag : pool(Player, Type, Tag, N) }.
known_limit(Pool + Sources) :- in_pool(Pool), mana_ceiling(Sources), not graveyard_may_grow.
add(most_mana(N)) :- task(limit_mana), known_limit(N).
add(most_mana(N)) :- task(mana_counted(N)).

% A count cannot begin inside another, or inside a payment.
must_count(Player) :- task(limit_mana), not known_limit(_), bound(you, Player).
undecided(unbounded_choice) :- must_count(_), gathering(_).
signal(count_begins) :- must_count(_), not gathering(_).
add(gathering(Player)) :- must_count(Player).
next(1, count_mana) :- must_count(_).

1 { stops_counting; mana_activation(Source, Key) : next_in_order(Source, Key), not known_limit(_);
    mana_exchange(Env, Cost, Mana) : exchange_on_offer(Env, Cost, Mana) } 1 :-
    task(count_mana).
decider(Player) :- task(count_mana), bound(you, Player).
next(4, count_mana) :- task(count_mana), not stops_counting.

measured(Bag) :- task(count_mana), plain_offer(_, _, Bag, _).
plain_most(Source, Most) :-
    task(count_mana), plain_offer(Source, _, _, _),
    Most = #max { N : plain_offer(Source, _, Bag, _), bag_total(Bag, N) }.
signal(mana_at_most(N)) :- stops_counting, known_limit(N).
signal(mana_at_most(Pool + More)) :-
    stops_counting, not known_limit(_), in_pool(Pool),
    More = #sum { N, Source : plain_most(Source, N); 1, Card, delved : delvable(Card);
                  1, Source, delved : sacrificed_for(Source, _), graveyard_may_grow }.

% Past this much, the abilities are taken to be a loop.
undecided(unbounded_choice) :- task(count_mana), not known_limit(_), in_pool(Pool), Pool > 64.
