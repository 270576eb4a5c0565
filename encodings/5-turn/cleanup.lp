% The cleanup step (514).
%
% Tasks:   begin_cleanup, clean_up, close_turn, discard_excess, discard_to_hand_size
% Reads:   hand_limit/1, heading/1, pool/4, ruled/4
%          unsettled: `settle` has something to do
% Derives: cleaning_up(Player), gone_past/1, priority_in/1, propose/2
% Stores:  cleanup_disturbed: until the step ends
%          over_hand_size(Object): chosen to be discarded

% 514.1, 402.2
cleaning_up(Player) :- task(discard_to_hand_size), active(Player).
in_active_hand(Object) :- cleaning_up(Player), zone(Object, hand), is(Object, owner(Player)).

excess_cards(Count - Kept) :-
    hand_limit(Size), Kept = #max { 0; Size }, Count = #count { Object : in_active_hand(Object) },
    Count > Kept.
decider(Player) :- excess_cards(_), active(Player).
option(Object) :- excess_cards(_), in_active_hand(Object).
pick_between(Count, Count) :- excess_cards(Count).
add(over_hand_size(Object)) :- excess_cards(_), picked(Object).
next(1, discard_excess) :- excess_cards(_).
propose(move(Object, graveyard, discarded), 1) :- task(discard_excess), over_hand_size(Object).
forget(over_hand_size) :- task(discard_excess).

% 514.2
del(is(Object, damage(Amount))) :-
    task(clean_up), is(Object, damage(Amount)), not ruled(Object, keeps_damage, _, _).
next(1, expire(end_of_turn); 2, refresh; 3, settle; 4, close_turn) :- task(clean_up).

% 514.3a: players get priority only if a state-based action was performed or something triggered.
forget(cleanup_disturbed) :- task(begin_cleanup).
add(cleanup_disturbed) :- unsettled, step(cleanup).
priority_in(cleanup) :- task(close_turn), cleanup_disturbed.
gone_past(cleanup) :- task(close_turn), not cleanup_disturbed.
next(at_once, empty_pools) :- gone_past(cleanup), pool(_, _, _, _).
next(1, next_turn) :- gone_past(cleanup), not heading(end_of_turn).
next(1, arrive) :- gone_past(cleanup), heading(end_of_turn).
