% Activating an ability (602), loyalty abilities (606) and mana abilities (605.3) included.
%
% The player is bound to `you`. The event is `activates`.
%
% Tasks:   activate(Object, Key), finish_activation(Source, Instruction)
% Reads:   bad_moment/2, doubt/2, has_extra_use/1, kept_binding/2, mana_ability/2, new_object/2,
%          numbered_part/3, on_loan/3, ruled/4, variable_cost/1
% Derives: abilities_wanted/1, activated(Ability, Source, Player), activating/3,
%          activating_for_mana/0, activation/3, cost/1, loyalty_ability/1, make/1, occurs/1, push/1,
%          restricting_condition/2, restriction(Restriction)
%          activated_ability(Object, Key, Place, Ability): given abilities_wanted(Object)
% Stores:  cost_due/2, is/2, this_turn/1, zone/2

% 113.6: an ability works on the battlefield unless it says otherwise.
activated_ability(Object, Key, battlefield, activated(Cost, Instruction, Restriction)) :-
    abilities_wanted(Object), ability(Object, Key, activated(Cost, Instruction, Restriction)).
activated_ability(Object, Key, Place, activated(Cost, Instruction, Restriction)) :-
    abilities_wanted(Object),
    ability(Object, Key, from(Place, activated(Cost, Instruction, Restriction))).

abilities_wanted(Object) :- task(activate(Object, _)).
activating(Object, Key, Player) :- task(activate(Object, Key)), bound(you, Player).
activation(Cost, Instruction, Restriction) :-
    task(activate(Object, Key)),
    activated_ability(Object, Key, _, activated(Cost, Instruction, Restriction)).

illegal("113.6", ability_does_not_work(Object, Zone)) :-
    task(activate(Object, Key)), activated_ability(Object, Key, Place, _), Place != anywhere,
    zone(Object, Zone), Zone != Place.
illegal("602.2", not_controller(Player, Object)) :-
    activating(Object, Key, Player), zone(Object, _), not has(Object, controller(Player)),
    not on_loan(Player, Object, Key), not open_to_all.
open_to_all :- restriction(by_any_player).

% Restrictions (602.5)

restriction(Restriction) :- activation(_, _, Restriction).
restriction(Left; Right) :- restriction(and(Left, Right)).

illegal("602.5d", sorcery_timing(Object, Why)) :-
    restriction(sorcery_timing), activating(Object, _, Player), bad_moment(Player, Why),
    not equips_now.
equips_now :-  % 702.6a
    activating(Object, _, Player), ruled(Player, equips_at_any_time, _, _),
    has(Object, keyword(named("equip"))),
    activation(_, targeting(1, _, _, attach(self, target(1))), _).

limited_use(activated(Object, Key)) :-
    restriction(once_each_turn; boast), task(activate(Object, Key)).
allowed_twice(activated(Object, Key)) :-
    restriction(boast), task(activate(Object, Key)), ruled(Object, boasts_twice, _, _).
add(this_turn(activated(Object, Key))) :- limited_use(activated(Object, Key)).
add(this_turn(loyalty_used(Object))) :- limited_use(loyalty_used(Object)).
add(this_turn(twice(Use))) :- limited_use(Use), this_turn(Use).
over_the_limit(Use) :- limited_use(Use), this_turn(Use), not allowed_twice(Use).
over_the_limit(Use) :- limited_use(Use), this_turn(twice(Use)).
illegal("602.5b", already_activated(Object)) :- over_the_limit(activated(Object, _)).

restricting_condition(env(self, Object, env(you, Player, empty)), Condition) :-
    restriction(only_if(Condition)), activating(Object, _, Player).
ask(Env, Condition) :- restricting_condition(Env, Condition).
illegal("602.5", condition_not_met(Condition)) :-
    restricting_condition(Env, Condition), not holds(Env, Condition), not doubt(_, _).

illegal("602.5", cannot_activate(Object, Id)) :-
    task(activate(Object, _)), ruled(Object, abilities_banned, _, Id).
illegal("602.5", cannot_activate(Object, Id)) :-
    task(activate(Object, Key)), ruled(Object, nonmana_abilities_banned, _, Id),
    not mana_ability(Object, Key).

illegal("602.5", cannot_activate(Object, Id)) :-
    activating(Object, Key, Player), ruled(Player, activates_only_for_mana, _, Id),
    not mana_ability(Object, Key).

% 606.3: one loyalty ability of a permanent each turn, when a sorcery could be cast.

cost(Cost) :- activation(Cost, _, _).
loyalty_ability(Object) :-
    task(activate(Object, _)), activation(Cost, _, _),
    numbered_part(Cost, _, (add_loyalty(_); remove_loyalty(_))).
limited_use(loyalty_used(Object)) :- loyalty_ability(Object).
allowed_twice(loyalty_used(Object)) :- loyalty_ability(Object), ruled(Object, loyalty_twice, _, _).
illegal("606.3", loyalty_already_used(Object)) :-
    over_the_limit(loyalty_used(Object)), not has_extra_use(Object).
illegal("606.3", sorcery_timing(Object, Why)) :-
    loyalty_ability(Object), bad_moment(_, Why), not ruled(Object, instant_loyalty, _, _).
illegal("602.5", cannot_activate(Object, Id)) :-
    loyalty_ability(Object), bound(you, Player), ruled(Player, cant_activate_loyalty, _, Id).

% 602.2b: the steps are those of casting a spell.

add(bound(self, Object)) :- task(activate(Object, _)).
add(cost_due(ability, Cost)) :- activation(Cost, _, _).
next(1, choose_x(ability)) :- activation(Cost, _, _), variable_cost(Cost).
illegal("107.3a", x_must_be_zero(Object)) :-
    task(activate(Object, _)), activation(Cost, _, _), bound(given(x), N), N > 0,
    not variable_cost(Cost), not numbered_part(Cost, _, unread_cost(_, _)).
next(3, pay_due(ability)) :- activation(_, _, _).

% 605.3b: a mana ability does not use the stack.
activating_for_mana :- task(activate(Object, Key)), mana_ability(Object, Key).
next(4, resolve_mana_ability(Instruction)) :- activating_for_mana, activation(_, Instruction, _).
add(bound(tapped_for_mana, yes)) :-
    activating_for_mana, activation(Cost, _, _), numbered_part(Cost, _, tap_symbol).

next(2, announce(Instruction); 4, finish_activation(Object, Instruction)) :-
    task(activate(Object, Key)), activation(_, Instruction, _), not activating_for_mana.

% 602.2a: the ability is an object of its own.

make(ability) :- task(finish_activation(_, _)).
pack(ability, Variable, Value) :- task(finish_activation(_, _)), kept_binding(Variable, Value).
activated(Ability, Source, Player) :-
    task(finish_activation(Source, _)), new_object(ability, Ability), bound(you, Player).
add(zone(Ability, stack);
        is(Ability,
        (stack_ability; activated_ability; owner(Player); default_controller(Player)))) :-
    activated(Ability, _, Player).
push(item(Ability, Source, Player, Env, Instruction)) :-
    task(finish_activation(_, Instruction)), activated(Ability, Source, Player),
    packed(ability, Env).
occurs(event(activates, Source, Ability, Player, none)) :- activated(Ability, Source, Player).
note("602.2", activates(Player, Source)) :- activated(_, Source, Player).

% 702.177a
add(is(Object, used_up(Key))) :- restriction(only_once), task(activate(Object, Key)).
illegal("702.177a", already_activated(Object)) :-
    task(activate(Object, Key)), is(Object, used_up(Key)).
