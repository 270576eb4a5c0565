% What each layer does to each object (613), noted under setting(explain_layers).
%
% The note is layer_does(Layer, Order, Object, What); within a step, Order is that of the effects.
%
% Tasks:   adjust_size, copiable_values
% Reads:   aimed_at/2, applied/1, awaited/3, awaiting/1, cancels/3, depends_on/2, effect/5,
%          effect_order/2, face_trait/2, for_real, foreseen/3, in_layer/1, in_scope/3,
%          live_modifier/1, modifier/2, modifier_env/2, relies_on/2, set_to_basic_type/2, setting/1,
%          shows/2, started/1, static_ability/3, wiped/2, wipes/3, would/4
% Derives: at_first/2, find_scope/2, recounting/1

layer_rule(control, "613.1b"; text, "613.1c"; types, "613.1d"; colors, "613.1e").
layer_rule(abilities, "613.1f"; base_sizes, "613.4b"; boosts, "613.4c"; switches, "613.4d").
recounting(Layer) :- setting(explain_layers), for_real, in_layer(Layer).

rule_for(Id, "613.4a") :- recounting(base_sizes), applied(Id), modifier(Id, -1).
rule_for(Id, Rule) :-
    recounting(Layer), applied(Id), layer_rule(Layer, Rule), Layer != base_sizes : modifier(Id, -1).
note(Rule, layer_does(Layer, (Order, 1), Object, changed(Id, Change))) :-
    recounting(Layer), rule_for(Id, Rule), effect_order(Id, Order), would(Id, Object, _, Change).

% A change that undoes others is one whose timestamp counts.
note("613.7", layer_does(Layer, (Order, 3), Object, overrides(Id))) :-
    recounting(Layer), applied(Id), effect_order(Id, Order), wipes(Object, Order, _).
note("613.7", layer_does(Layer, (Order, 3), Object, overrides(Id))) :-
    recounting(Layer), applied(Id), effect_order(Id, Order), cancels(Object, Order, _).

note("305.7", layer_does(types, (Order, 2), Object, loses_land_abilities)) :-
    recounting(types), set_to_basic_type(Object, Order), wiped(Object, abilities),
    not has(Object, supertype(basic)).

note("613.8a", layer_does(Layer, (Order, 0), Object, waited(Id, Other))) :-
    recounting(Layer), applied(Other), effect_order(Other, Order), depends_on(Id, Other),
    not relies_on(Other, Id), at_issue(Id, Other, Object).
at_issue(Id, Other, Object) :- recounting(_), depends_on(Id, Other), foreseen(Id, Object, _).
at_issue(Id, Other, Object) :- recounting(_), depends_on(Id, Other), would(Other, Object, _, _).

note("613.6", layer_does(Layer, (Order, 0), Object, goes_on(of(Source, Key, Path)))) :-
    recounting(Layer), applied(of(Source, Key, Path)), started(of(Source, Key, Path)),
    not static_ability(Source, Key, _), effect_order(of(Source, Key, Path), Order),
    would(of(Source, Key, Path), Object, _, _).

% An effect whose source has lost the ability, and what it would have applied to.
has_lapsed(of(Source, Key, Path)) :-
    recounting(_), awaiting(of(Source, Key, Path)), not live_modifier(of(Source, Key, Path)).
find_scope(Env, Selection) :- has_lapsed(Id), modifier_env(Id, Env), aimed_at(Id, Selection).
note("604.2", layer_does(Layer, (Order, 1), Object, lapsed(Id, Change))) :-
    recounting(Layer), has_lapsed(Id), applied(Id), effect_order(Id, Order), awaited(Id, _, Change),
    modifier_env(Id, Env), aimed_at(Id, Selection), in_scope(Env, Selection, Object).

% Layer 7c's counters and resolved boosts, which need no order.
note("613.4c", layer_does(boosts, ((0, counters), 1), Object, counters(pt(Power, Toughness), N))) :-
    task(adjust_size), setting(explain_layers), is(Object, counters(pt(Power, Toughness), N)),
    has(Object, power(_)).
note("613.4c", layer_does(boosts, ((0, resolved), 1), Object,
                         resized(Env, boost(Copies * Power, Copies * Toughness)))) :-
    task(adjust_size), setting(explain_layers), has(Object, power(_)),
    effect(_, Env, boosted(Object, Power, Toughness), _, Copies).

% Layer 1.
at_first(Object, Face) :-
    task(copiable_values), setting(explain_layers), zone(Object, battlefield), shows(Object, Face).
note("613.2b", layer_does(copiable, ((0, face), 0), Object, face_down)) :-
    at_first(Object, _), is(Object, face_down).
copied_by(Object, Face) :- at_first(Object, Face), not is(Object, face_down).
copied_by(Object, Original) :- copied_by(Object, copy(Original, _)).
note("707.2", layer_does(copiable, ((0, face), 0), Object, copy_of(Name))) :-
    copied_by(Object, f(Name, _)), not is(Object, card(Name)).
note("707.9b", layer_does(copiable, ((0, face), 1), Object, copy_except(Exception))) :-
    copied_by(Object, copy(_, Exception)), Exception != one_face, Exception != exact.
note("613.1", layer_does(copiable, ((0, face), 2), Object, starts_as(Power, Toughness))) :-
    at_first(Object, Face), face_trait(Face, power(Power)), face_trait(Face, toughness(Toughness)).
