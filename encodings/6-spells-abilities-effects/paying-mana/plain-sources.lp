% Using plain sources together, in the step that spends the mana (601.2g).
%
% Tasks:   gather_mana/1
% Reads:   bag_total/2, group_number/1, mana_left/3, mana_watched/1, may_be_spare/1, may_keep_mana,
%          payer/1, plain_offer/4, portion/3, sacrificed_for/2, serves/3, shortfall/2, spending,
%          stops_gathering, symbols_due/1, tapping_noticed, tapping_noticed_by/1, twin/2
% Derives: fresh_mana(Source, Type, Tag, N), mana_at_hand/2, mana_event/1, measured/1, paid_with/2,
%          propose/2
% Stores:  is/2

offered_mana(Bag, Tag) :- payer(_), plain_offer(_, _, Bag, Tag).
measured(Bag) :- offered_mana(Bag, _).
mana_at_hand(Type, Tag) :- offered_mana(Bag, Tag), portion(Bag, Type, N), N > 0.
bag_worth(Bag, Tag, Group, Worth) :-
    offered_mana(Bag, Tag), wanted_group(Group), Worth > 0,
    Worth = #sum { N, Type : portion(Bag, Type, N), serves(Group, Type, Tag) }.
wanted_group(Group) :- shortfall(Group, _).
wanted_group(Group) :- may_keep_mana, group_number(Group).

worth_tapping(Source, Key, Bag, Tag) :-
    plain_offer(Source, Key, Bag, Tag), bag_worth(Bag, Tag, _, _).
worth_tapping(Source, Key, Bag, Tag) :- plain_offer(Source, Key, Bag, Tag), may_be_spare(Source).
{ tapping(Source, Key, Bag, Tag) : worth_tapping(Source, Key, Bag, Tag) } 1 :-
    stops_gathering, plain_offer(Source, _, _, _).
tapping_source(Source) :- tapping(Source, _, _, _).
fresh_mana(Source, Type, Tag, N) :- tapping(Source, _, Bag, Tag), portion(Bag, Type, N), N > 0.
:- tapping_source(Source), twin(Earlier, Source), not tapping_source(Earlier).

% A minimal payment taps no source that it could do without.
needed(Source) :-
    tapping_source(Source), shortfall(Group, Short), not may_keep_mana,
    #sum { Worth, Other :
        tapping(Other, _, Bag, Tag), bag_worth(Bag, Tag, Group, Worth), Other != Source } < Short.
:- tapping_source(Source), not needed(Source), not may_keep_mana.

% One that keeps mana spends some of each source's, apart from those that may be spare.
left_over(Type, Tag, N) :-
    may_keep_mana, offered_mana(Bag, Tag), portion(Bag, Type, N), N > 0,
    mana_left(Type, Tag, Left), Left >= N.
:- task(gather_mana(outer)), spending, may_keep_mana, tapping(Source, _, Bag, Tag),
    not may_be_spare(Source), left_over(Type, Tag, N) : portion(Bag, Type, N), N > 0.
:- symbols_due(Symbols),
    #count { Source : tapping_source(Source), not may_be_spare(Source) } > Symbols.

% Mana that is spent later has to cover the cost now.
:- stops_gathering, not spending, shortfall(Group, Short),
    #sum { Worth, Source :
        tapping(Source, _, Bag, Tag), bag_worth(Bag, Tag, Group, Worth) } < Short.

paid_with(Source, Key) :- tapping(Source, Key, _, _).
chose(tap_for_mana(Source)) :- tapping_source(Source).
chose(tap_for(Source, Bag)) :- tapping(Source, _, Bag, _), mana_watched(_).

% 106.12. Tapping is an event only if some card could notice.
sacrificed_source(Source) :- tapping(Source, Key, _, _), sacrificed_for(Source, Key).
propose(move(Source, graveyard, sacrificed), 1) :- sacrificed_source(Source).
seen_tapping(Source) :- tapping_source(Source), tapping_noticed.
seen_tapping(Source) :- tapping_source(Source), tapping_noticed_by(Source).
propose(tap(Source), 1) :- seen_tapping(Source).
add(is(Source, tapped)) :-
    tapping_source(Source), not seen_tapping(Source), not sacrificed_source(Source).
next(with_events - 1, refresh) :- tapping_source(_), not tapping_noticed, continuously_read(tapped).
mana_event(event((tapped_for_mana; produces_mana), Source, Bag, Player, Total)) :-
    tapping(Source, _, Bag, _), bag_total(Bag, Total), payer(Player).
