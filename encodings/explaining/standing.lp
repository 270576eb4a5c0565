% What else holds of an object as things stand, noted with the layers (explaining/layers.lp): the
% conditions and amounts of static abilities (611.3a), effects on the rules (613.11), and its faces.
%
% Tasks:   copiable_values/0, rule_effects/0
% Reads:   aimed_at/2, amount_for/4, applied/1, at_first/2, dormant/1, effect_order/2, in_scope/3,
%          layout/2, library_size/2, modifier_env/2, offered/4, operative/3, outside_layers/3,
%          printed_ability/3, proviso/2, qualified_by/3, reaches/2, recounting/1, setting/1,
%          unstarted/1, wipes/3, would/4

applied_with(Layer, Order, Id, Env) :-
    recounting(Layer), applied(Id), effect_order(Id, Order), unstarted(Id), modifier_env(Id, Env).
note("611.3a", layer_does(Layer, (Order, 0), Object, while(Id, Condition))) :-
    applied_with(Layer, Order, Id, _), proviso(Id, Condition), reaches(Id, Object).
note("611.3a", layer_does(Layer, (Order, 0), Object, dormant(Id, Condition))) :-
    applied_with(Layer, Order, Id, Env), proviso(Id, Condition), not holds(Env, Condition),
    aimed_at(Id, Selection), in_scope(Env, Selection, Object).
note("611.3a", layer_does(Layer, (Order, 0), Object, misses(Id, Filter))) :-
    applied_with(Layer, Order, Id, _), aimed_at(Id, all(Filter)), is(Object, referenced),
    zone(Object, battlefield), not reaches(Id, Object), not dormant(Id).
note("611.3a", layer_does(Layer, (Order, 0), Object, fits(Id, Filter))) :-
    applied_with(Layer, Order, Id, _), aimed_at(Id, all(Filter)), is(Object, referenced),
    reaches(Id, Object), Id = of(_, _, _).
note("611.3a", layer_does(Layer, (Order, 0), Object, counts(Id, Amount, N))) :-
    recounting(Layer), applied(Id), effect_order(Id, Order), amount_for(Id, Object, Amount, N),
    Amount != N.

note("613.7", layer_does(abilities, (Order, 3), Object, gained_since(Id))) :-
    recounting(abilities), applied(Id), effect_order(Id, Order), would(Id, Object, _, gain(_)),
    wipes(Object, Earlier, abilities), Earlier < Order.

rules_recounted :- task(rule_effects), setting(explain_layers).
note("613.11", layer_does(rules, ((0, rules), 1), X, ruled(Id, Rule))) :-
    rules_recounted, operative(Id, Env, rule(Selection, Rule)), in_scope(Env, Selection, X).
note("611.3a", layer_does(rules, ((0, rules), 0), X, dormant(Id, Condition))) :-
    rules_recounted, offered(Id, Env, Effect, Path), qualified_by(Effect, Path, Condition),
    not holds(Env, Condition), outside_layers(Effect, Path, rule(Selection, _)),
    in_scope(Env, Selection, X).

layout_rule("flip", "710.2").
layout_rule("split", "709.4"; "adventure", "715.4"; ("transform"; "modal_dfc"), "712.8a").
note(Rule, layer_does(copiable, ((0, face), 0), Card, off_the_stack(Layout))) :-
    task(copiable_values), setting(explain_layers), zone(Card, (hand; library; graveyard; exile)),
    face(Card, f(Name, _)), layout(Name, Layout), layout_rule(Layout, Rule).
back_rule("transform", "712.8e"; "modal_dfc", "712.8f").
note(Rule, layer_does(copiable, ((0, face), 0), Object, back_face_up(Layout))) :-
    at_first(Object, f(Name, 2)), layout(Name, Layout), back_rule(Layout, Rule).
note("701.40b", layer_does(copiable, ((0, face), 0), Object, manifested)) :-
    at_first(Object, _), is(Object, manifested).
note("202.2d", layer_does(copiable, ((0, face), 0), X, colored_by_symbols)) :-
    task(copiable_values), setting(explain_layers), is(X, referenced),
    has(X, symbol((hybrid(_, _); phyrexian(_); twobrid(_)), _)).
note("301.7b", layer_does(types, ((0, face), 0), Vehicle, animated_vehicle)) :-
    rules_recounted, has(Vehicle, subtype(artifact, "Vehicle")), has(Vehicle, type(creature)),
    zone(Vehicle, battlefield).

note("113.6", layer_does(copiable, ((0, face), 0), Card, out_of_effect)) :-
    task(copiable_values), setting(explain_layers), zone(Card, (hand; library; graveyard; exile)),
    is(Card, referenced), face(Card, Face), printed_ability(Face, _, static(modify(_, _))).

% What has not happened yet.
note("704.5b", layer_does(waiting, ((0, rules), 0), Player, empty_library)) :-
    rules_recounted, library_size(Player, 0), playing(Player).
note("603.2", layer_does(waiting, ((0, rules), 0), Object, awaits(Trigger))) :-
    rules_recounted, ability(Object, _, triggered(Trigger, _)), zone(Object, battlefield).
note("603.2", layer_does(waiting, ((0, rules), 0), Card, awaits(Trigger))) :-
    rules_recounted, ability(Card, _, from(graveyard, triggered(Trigger, _))), zone(Card, graveyard).
