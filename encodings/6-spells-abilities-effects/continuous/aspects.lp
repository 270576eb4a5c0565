% What each kind of change alters, and so its layer (613.1, 613.4).
%
% Reads:   classify_change(Change): the question, for the parts of a change
%          spell_out(Source, Change): asks what it stands_for
% Derives: alters(Change, Aspect), classify_change/1, layer_of(Change, Layer),
%          layer_rank(Layer, Rank), order_free(Change)
%          stands_for(Source, Change, Plain): they differ for a change that names a choice

alters(controlled_by(Player), control) :- classify_change(controlled_by(Player)).

alters(Change, (types; subtypes; land_types)) :- changes_quality(Change, type(_)).
alters(Change, land_types) :- changes_quality(Change, subtype(land, _)).
alters(Change, subtypes) :- changes_quality(Change, subtype(Set, _)), Set != land.
alters(Change, supertypes) :- changes_quality(Change, supertype(_)).
alters(lose_subtypes(Set), (subtypes; land_types)) :- classify_change(lose_subtypes(Set)).
alters(every_creature_type, subtypes) :- classify_change(every_creature_type).
alters(add_creature_types_of(Cards), subtypes) :- classify_change(add_creature_types_of(Cards)).

alters(Change, color) :- changes_quality(Change, color(_)).
alters(become_colorless, color) :- classify_change(become_colorless).

alters(Change, name) :- changes_quality(Change, name(_)).

alters(gain(Ability), keywords) :- classify_change(gain(Ability)).
alters(borrow(Borrowed, Lenders), keywords) :- classify_change(borrow(Borrowed, Lenders)).
alters(lose_keyword(Keyword), keywords) :- classify_change(lose_keyword(Keyword)).
alters(forbid(Keyword), keywords) :- classify_change(forbid(Keyword)).
alters(lose_all_abilities, keywords) :- classify_change(lose_all_abilities).
alters(lose_nonmana_abilities, keywords) :- classify_change(lose_nonmana_abilities).

layer_of(set_power(Amount), base_sizes) :- classify_change(set_power(Amount)).
layer_of(set_toughness(Amount), base_sizes) :- classify_change(set_toughness(Amount)).
layer_of(boost(Power, Toughness), boosts) :- classify_change(boost(Power, Toughness)).
layer_of(switch_power_and_toughness, switches) :- classify_change(switch_power_and_toughness).
alters(Change, size) :- layer_of(Change, (base_sizes; boosts; switches)).

changes_quality(add(Quality), Quality) :- classify_change(add(Quality)).
changes_quality(become(Quality), Quality) :- classify_change(become(Quality)).
changes_quality(remove(Quality), Quality) :- classify_change(remove(Quality)).

layer_of(Change, control) :- alters(Change, control).
layer_of(Change, text) :- alters(Change, name).
layer_of(Change, types) :- alters(Change, (subtypes; land_types; supertypes)).
layer_of(Change, colors) :- alters(Change, color).
layer_of(Change, abilities) :- alters(Change, keywords).

% Layers 7a and 7b are one here, as characteristic-defining abilities always go first.
layer_rank(control, 20; text, 30; types, 40; colors, 50; abilities, 60).
layer_rank(base_sizes, 71; boosts, 73; switches, 74).

% These give the same result in any order, so they need no timestamp.
order_free(Change) :- layer_of(Change, (boosts; switches)).
order_free(gain(keyword(Keyword))) :-
    classify_change(gain(keyword(Keyword))), not read_anywhere(keyword_timestamps).

% 607.2d: "the chosen type" is the one chosen for the source.
choice_named(Source, add_chosen(Choice), Choice) :- spell_out(Source, add_chosen(Choice)).
choice_named(Source, become_chosen(Choice), Choice) :- spell_out(Source, become_chosen(Choice)).
choice_named(Source, gain_protection_from_chosen(Choice), Choice) :-
    spell_out(Source, gain_protection_from_chosen(Choice)).

choice_of(Source, color, color(Color)) :-
    choice_named(Source, _, color), is(Source, chosen(color(Color))).
choice_of(Source, creature_type, subtype(creature, Type)) :-
    choice_named(Source, _, creature_type), is(Source, chosen(subtype(creature, Type))).
choice_of(Source, basic_land_type, subtype(land, Type)) :-
    choice_named(Source, _, basic_land_type), is(Source, chosen(subtype(land, Type))).
choice_of(Source, card_type, type(Type)) :-
    choice_named(Source, _, card_type), is(Source, chosen(type(Type))).

stands_for(Source, add_chosen(Choice), add(Quality)) :-
    choice_named(Source, add_chosen(Choice), _), choice_of(Source, Choice, Quality).
stands_for(Source, become_chosen(Choice), become(Quality)) :-
    choice_named(Source, become_chosen(Choice), _), choice_of(Source, Choice, Quality).
stands_for(Source, gain_protection_from_chosen(Choice),
        gain(protection(Quality); keyword(named("protection")))) :-
    choice_named(Source, gain_protection_from_chosen(Choice), _),
    choice_of(Source, Choice, Quality).
stands_for(Source, Change, Change) :-
    spell_out(Source, Change), not choice_named(Source, Change, _).

classify_change(Change) :- stands_for(_, _, Change).
