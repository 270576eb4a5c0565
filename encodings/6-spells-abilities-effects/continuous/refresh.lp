% The task `refresh`: work out every object's characteristics afresh (613.1, 613.5).
%
% Each layer is a step or a few, so that the filters of one see the results of the last. In order:
%
%   copy_effects      layer 1                                              copy-effects.lp
%   copiable_values   has and ability, as the faces give them              this file
%   timestamps        give, drop and renumber them                         timestamps.lp
%   list_effects      what is due in each layer; queues those that need it listing.lp
%   layer(Layer)      apply what is due                                    order.lp, changes.lp
%   follow_types      what goes with the types, after layer 4              types.lp
%   adjust_size       counters and resolved boosts, in layer 7c            size.lp
%   rule_effects      in_force and ruled                                   rule-effects.lp
%   note_control      what follows from a change of control                control.lp
%   check_durations   end what lasts "for as long as"                      durations.lp
%
% Tasks:   copiable_values, refresh
% Reads:   face_ability/3, face_trait/2, last_known/2, shows/2, worth_more/3
% Derives: examine_face/1, receives_ability/3
% Stores:  has/2

asked_by_card(copiable_values, examine_face).

next(refresh_faces, copiable_values) :- task(refresh).
next(refresh_timestamps, timestamps) :- task(refresh).
next(refresh_layers, list_effects) :- task(refresh).
next(refresh_rules, rule_effects) :- task(refresh).

forget(has; ability; in_force; ruled; barred_keyword) :- task(copiable_values).

add(has(Object, Characteristic)) :- task(copiable_values), last_known(Object, Characteristic).

examine_face(Face) :- shows(_, Face).

% 202.3e: X counts toward the mana value of a spell.
worth_more(Object, mana_value(Value), Xs * X) :-
    shows(Object, Face), zone(Object, stack), is(Object, x(X)),
    face_trait(Face, symbol(x, Xs)), face_trait(Face, mana_value(Value)).

add(has(Object, mana_value(Value + More))) :- worth_more(Object, mana_value(Value), More).
add(has(Object, Trait)) :-
    shows(Object, Face), face_trait(Face, Trait), not worth_more(Object, Trait, _).

receives_ability(Object, key(1, N), Ability) :- shows(Object, Face), face_ability(Face, N, Ability).

% 108.4a, 110.2: the owner stands in where an object has no controller.
add(has(Object, controller(Player))) :-
    task(copiable_values), zone(Object, _), is(Object, default_controller(Player)).
add(has(Object, controller(Player))) :-
    task(copiable_values), zone(Object, _), is(Object, owner(Player)),
    not is(Object, default_controller(_)).
