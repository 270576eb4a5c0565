% An upper bound on what any payment of mana could do (601.2g, 601.2h).
%
% Under the setting `free_payments` every cost in mana counts as paid. An ability that only taps its
% source and adds mana is not activated, but may have been. Any of the others can be, in any order.
% No mana is left over. So these lines have every end that a real line has, unless something could
% tell which mana there was: then there is no bound.
%
% Tasks:   limit_mana, pay_freely, pay_mana, sort_mana_abilities
% Reads:   doubted_rule/2, gathering/1, held_ability/3, mana_watched/1, owed/2,
%          pool/4, ruled/4, setting/1, tapping_noticed, tapping_noticed_by/1, taps_source/2,
%          twin/2, undivided/1
% Stores:  gathering/1, maybe_tapped/1
%          does_more(Source, Key): a mana ability that does more than tap and add mana

local(does_more).

free_payer(Player) :-
    task(pay_mana), setting(free_payments), not undivided(_), bound(you, Player), owed(_, N), N > 0.
add(gathering(Player)) :- free_payer(Player).
next(1, sort_mana_abilities; 2, pay_freely; 3, end_payment) :- free_payer(_).

sorted_ability(Source, Key, Cost, Instruction) :-
    task(sort_mana_abilities), held_ability(Source, Key, activated(Cost, Instruction, _)).

sorted_cost(Source, Key, Cost) :- sorted_ability(Source, Key, Cost, _).
sorted_cost(Source, Key, (Left; Right)) :- sorted_cost(Source, Key, and(Left, Right)).
only_taps_or_pays(tap_symbol) :- task(sort_mana_abilities).
only_taps_or_pays(mana(Symbol, N)) :- sorted_cost(_, _, mana(Symbol, N)).
only_taps_or_pays(and(Left, Right)) :- sorted_cost(_, _, and(Left, Right)).

doing_more(Source, Key) :- sorted_cost(Source, Key, Cost), not only_taps_or_pays(Cost).
doing_more(Source, Key) :- sorted_ability(Source, Key, _, Instruction), not footprint(Instruction).
doing_more(Source, Key) :-
    sorted_ability(Source, Key, _, Instruction), writes(Instruction, Aspect), Aspect != pool.
doing_more(Source, Key) :-
    sorted_ability(Source, Key, _, Instruction), causes(Instruction, Event), Event != production.
doing_more(Source, Key) :- sorted_ability(Source, Key, _, _), tapping_noticed_by(Source).
add(does_more(Source, Key)) :- doing_more(Source, Key).
add(maybe_tapped(Source)) :-
    sorted_ability(Source, Key, _, _), taps_source(Source, Key), not doing_more(Source, Key).

{ freely_activated(Source, Key) :
      does_more(Source, Key), not is(Source, tapped), not twin(_, Source) } 1 :- task(pay_freely).
decider(Player) :- task(pay_freely), bound(you, Player).
chose(activate_for_mana(Source, Key)) :- freely_activated(Source, Key).
next(1, within(env(you, Player, empty), activate(Source, Key))) :-
    freely_activated(Source, Key), bound(you, Player).
next(2, sort_mana_abilities; 3, pay_freely) :- freely_activated(_, _).
forget(does_more; pool) :- task(pay_freely).

% What could tell which mana was made, spent or left over (106.4, 106.6, 106.12a).
signal(no_bound) :- free_payer(_), read_anywhere(pool; mana_spent).
signal(no_bound) :- free_payer(_), mana_watched(_).
signal(no_bound) :- free_payer(_), mentioned(if_spent; when_spent), pool(_, _, marked(_, _, _), _).
signal(no_bound) :-
    sorted_ability(_, _, _, Instruction), mentions(Instruction, (if_spent; when_spent)).
signal(no_bound) :- task(limit_mana), setting(free_payments).

% What could tell that an ability was used, though it only taps and adds mana.
signal(no_bound) :- free_payer(_), tapping_noticed.
signal(no_bound) :- free_payer(_), watched(activates_as; taps).
signal(no_bound) :- free_payer(_), continuously_read(tapped).
signal(no_bound) :- free_payer(_), doubted_rule((activating; payment; production), _).

% Ways to get mana that could go on and on, or whose subsets would be too many to try.
signal(no_bound) :- free_payer(_), gathering(_).
signal(no_bound) :- free_payer(Player), ruled(Player, may_get_mana(_, _), _, _).
signal(no_bound) :- doing_more(Source, Key), not taps_source(Source, Key).
signal(no_bound) :- task(sort_mana_abilities), #count { Source : doing_more(Source, _) } > 5.
