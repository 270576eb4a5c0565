% The special actions of a card in a hand: suspending (116.2f), foretelling (116.2h) and plotting it
% (116.2k); and paying to ignore the effect of a permanent (116.2d).
%
% A script takes one with an `activate` step.
%
% Tasks:   pay_due/1, script_activate, take_special_action(Card, Key)
% Reads:   bad_moment/2, ruled/4, several_uses, usable_source/1, use_taken/2, variable_cost/1
% Derives: cost/1, generic_change/2, possible_use/2, special_action/4
% Stores:  cost_due/2, paying_to/1

possible_use(Card, take_special_action(Card, Key)) :-
    task(script_activate), offers_special_action(Card, Key), not bound(given(ability), _),
    not bound(given(worded), _).
offers_special_action(Card, Key) :-
    usable_source(Card), ability(Card, Key, special_action(_, Restriction, _)), zone(Card, hand),
    Restriction != by_any_player.
offers_special_action(Card, Key) :-
    usable_source(Card), ability(Card, Key, special_action(_, by_any_player, _)),
    zone(Card, battlefield).
chose(takes_special_action(Card)) :- several_uses, use_taken(Card, take_special_action(_, _)).

special_action(Card, Cost, Restriction, Instruction) :-
    task(take_special_action(Card, Key)),
    ability(Card, Key, special_action(Cost, Restriction, Instruction)).
add(cost_due(special, Cost)) :- special_action(_, Cost, _, _).
cost(Cost) :- special_action(_, Cost, _, _).
next(1, choose_x(special)) :- special_action(_, Cost, _, _), variable_cost(Cost).
next(2, pay_due(special); 3, follow_effect(Instruction)) :- special_action(_, _, _, Instruction).
note("116.2", takes_special_action(Player, Card)) :-
    special_action(Card, _, _, _), bound(you, Player).

illegal("116.2", not_controller(Player, Card)) :-
    special_action(Card, _, _, _), zone(Card, hand), bound(you, Player),
    not is(Card, owner(Player)).

at_any_moment(Card) :- special_action(Card, _, by_any_player, _).
at_any_moment(Card) :-
    special_action(Card, _, when_castable, _), has(Card, (type(instant); keyword(flash))).
at_any_moment(Card) :- special_action(Card, _, own_turn, _), bound(you, Player), active(Player).
illegal("116.2", sorcery_timing(Card, Why)) :-
    special_action(Card, _, _, _), bad_moment(_, Why), not at_any_moment(Card),
    not casting_is_altered.

% 702.62c: effects on casting count too, but they can only be tried on a spell.
casting_is_altered :-
    special_action(_, _, when_castable, _), bound(you, Player),
    ruled(Player, (cant_cast(_); spell_limit(_, _); casts_with_flash(_); casts_only_as_sorcery), _,
        _).
undecided(effect_on_suspending) :- casting_is_altered.
illegal("702.62c", cannot_cast(Player, Card, Id)) :-
    special_action(Card, _, when_castable, _), bound(you, Player),
    ruled(Player, cant_cast(anything), _, Id).

% 702.170e
add(paying_to(plotting)) :- special_action(_, _, _, seq(_, seq(_, report("plot", _)))).
generic_change(Id, -N) :-
    task(pay_due(special)), paying_to(Use), bound(you, Player),
    ruled(Player, pays_less_for(Use, N), _, Id).
