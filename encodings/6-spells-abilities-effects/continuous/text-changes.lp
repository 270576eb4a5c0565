% Effects that replace a word in an object's text and type line (612.1, 612.2).
%
% They change what the object shows, and so not what a copy of it has (707.2), nor the abilities
% that it is granted (612.3).
%
% Tasks:   change_text/4, copiable_values, pick_new_word/4, replace_word/4
% Reads:   basic_land_type/3, effect/5, has_word/2, mentioned_quality/1, part_shown/2, reworded/4,
%          stack_copy/3
% Derives: begins_effect/4, cumulative/1, examine_face/1, face_ability/3, face_trait/2, shows/2,
%          text_changed(Object)
% Stores:  stacked/3

words_wanted(Choice) :- task(change_text(_, Choice, _, _); pick_new_word(_, _, Choice, _)).
word(color(w; u; b; r; g)) :- words_wanted(color).
word(subtype(land, Name)) :- words_wanted(basic_land_type), basic_land_type(Name, _, _).
word(Quality) :- words_wanted(one_among(Quality)).
% Every creature type that the scenario never names is the same choice.
any_creature_type :- words_wanted(creature_type; creature_type_other_than(_)).
word(subtype(creature, "another type")) :- any_creature_type.
word(subtype(creature, Name)) :-
    any_creature_type, mentioned_quality(subtype(creature, Name)),
    not words_wanted(creature_type_other_than(Name)).

decider(Player) :- words_wanted(_), bound(you, Player).
option(Word) :- word(Word), not task(pick_new_word(_, Word, _, _)).
pick_between(1, 1) :- words_wanted(_), option(_).
next(1, pick_new_word(Reference, Old, Choice, Duration)) :-
    task(change_text(Reference, _, Choice, Duration)), picked(Old).

select(here, Reference) :- task(pick_new_word(Reference, _, _, _)).
to_reword(Object, Old) :-
    task(pick_new_word(Reference, Old, _, _)), selected(here, Reference, Object).
next(1, replace_word(Object, Old, New, Duration)) :-
    task(pick_new_word(_, _, _, Duration)), to_reword(Object, Old), picked(New).

begins_effect(empty, modify(Object, reword(Old, New)), Duration, text) :-
    task(replace_word(Object, Old, New, Duration)).
cumulative(reword(Old, New)) :- task(replace_word(_, Old, New, _)).
% 613.8a: an earlier change might depend on one that writes the word it replaces.
undecided(rule_not_encoded("613.8a")) :-
    task(replace_word(Object, Old, New, _)),
    effect(_, _, modify(Object, reword(New, Other)), _, _), Other != Old.

% 613.1c: one after another, in timestamp order.
rewording(Object, Timestamp, Old, New) :-
    task(copiable_values), effect(Timestamp, _, modify(Object, reword(Old, New)), _, _).
text_changed(Object) :- rewording(Object, _, _, _).
nth_rewording(Object, N, Old, New) :-
    rewording(Object, Timestamp, Old, New),
    N = #count { Earlier : rewording(Object, Earlier, _, _), Earlier <= Timestamp }.
reads_as(Object, 0, Face) :- text_changed(Object), part_shown(Object, Face).
reads_as(Object, N, with_word(Face, Old, New)) :-
    reads_as(Object, N - 1, Face), nth_rewording(Object, N, Old, New).
shows(Object, Face) :- reads_as(Object, N, Face), not nth_rewording(Object, N + 1, _, _).

% An object's color is not a word of its text.
new_wording(Face, Old, New) :- examine_face(with_word(Face, Old, New)).
examine_face(Face) :- new_wording(Face, _, _).
on_its_type_line(Face, subtype(Set, Name)) :-
    new_wording(Face, subtype(Set, Name), _), face_trait(Face, subtype(Set, Name)).
is_a_subtype(subtype(Set, Name)) :- new_wording(_, subtype(Set, Name), _).
face_trait(with_word(Face, Old, New), New) :-
    new_wording(Face, Old, New), on_its_type_line(Face, Old).
face_trait(with_word(Face, Old, New), Trait) :-
    new_wording(Face, Old, New), face_trait(Face, Trait), Trait != Old : is_a_subtype(Old).

old_ability(with_word(Face, Old, New), N, Ability, Old, New) :-
    new_wording(Face, Old, New), face_ability(Face, N, Ability).
face_ability(Face, N, Ability) :- old_ability(Face, N, Ability, Old, _), not has_word(Ability, Old).
face_ability(Face, N, Result) :-
    old_ability(Face, N, Ability, Old, New), reworded(Ability, Old, New, Result).
undecided(words_not_told_apart) :-
    old_ability(_, _, Ability, Old, New), has_word(Ability, Old),
    not reworded(Ability, Old, New, _).

% A spell's instructions are on the stack already.
spell_item(stacked(Level, item(Spell, Spell, Player, Env, Instruction), 1), Old, New) :-
    task(replace_word(Spell, Old, New, _)),
    stacked(Level, item(Spell, Spell, Player, Env, Instruction), 1).
item_text(Instruction, Old, New) :-
    spell_item(stacked(_, item(_, _, _, _, Instruction), _), Old, New).
new_text(Result) :-
    item_text(Instruction, Old, New), reworded(spell(Instruction), Old, New, spell(Result)).
new_text(targeting(1, exactly(1), Result, nothing)) :-  % 303.4a
    item_text(targeting(1, exactly(1), Filter, nothing), Old, New),
    reworded(enchant(Filter), Old, New, enchant(Result)).
del(Item) :- spell_item(Item, _, _), new_text(_).
add(stacked(Level, item(Spell, Spell, Player, Env, Result), 1)) :-
    spell_item(stacked(Level, item(Spell, Spell, Player, Env, _), _), _, _), new_text(Result).
% A spliced or fused spell has other instructions than its own, and a copy would get the new ones.
undecided(changed_text_of_a_spell) :-
    task(replace_word(Spell, _, _, _)), item_text(Instruction, _, _), ability(Spell, _, spell(Own)),
    Own != Instruction.
undecided(changed_text_of_a_spell) :-
    stack_copy(Spell, _, _), zone(Spell, stack), effect(_, _, modify(Spell, reword(_, _)), _, _).
