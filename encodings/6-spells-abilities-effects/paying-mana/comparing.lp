% What each of a player's mana abilities could do to the others (601.2g).
%
% This reads neither the pool nor what is tapped, so one result serves many payments.
% What is stored lasts until the abilities have been listed.
%
% Tasks:   compare_mana_abilities
% Reads:   could_add/1, depends/2, disturbs/2, held_ability/3, mana_watcher/4, may_take/2, piece/3,
%          taps_others/1, taps_source/2
% Derives: acts/3, relies_on/2
% Stores:  interferes(Source, Key, Other, OtherKey): the first could change how the second goes
%          may_raise(Source, Key): it could raise the amount that some ability gives
%          may_untap(Source, Key)
%          unsettles(Source, Key): it could change which abilities can be used, or what any gives

local(interferes; may_raise; may_untap; unsettles).

compared(Source, Key, Ability) :- task(compare_mana_abilities), held_ability(Source, Key, Ability).

acts(ability(Source, Key), env(chooser, Player, env(self, Source, env(you, Player, empty))),
        (Cost; Instruction)) :-
    compared(Source, Key, activated(Cost, Instruction, _)), bound(you, Player).
relies_on(ability(Source, Key), Restriction) :- compared(Source, Key, activated(_, _, Restriction)).

% 605.4a: a triggered mana ability resolves at once, so it is part of what may set it off.
acts(ability(Source, Key), Context, Instruction) :-
    compared(Source, Key, _), mana_watcher(_, Context, _, Instruction), could_add(Instruction).

% 602.2, 602.5, 302.6, 106.12b: every ability rests on these.
every_ability_needs(state(control; abilities; mana_abilities; types; activating; entering)).
every_ability_needs(rules_for(production; payment; tapping)).
unsettling(Source, Key) :- disturbs(ability(Source, Key), What), every_ability_needs(What).
unsettling(Source, Key) :- taps_others(ability(Source, Key)).
add(unsettles(Source, Key)) :- unsettling(Source, Key).
add(may_untap(Source, Key)) :- disturbs(ability(Source, Key), state(untapping)).

interfering(Source, Key, Other, OtherKey) :-
    disturbs(ability(Source, Key), What), depends(ability(Other, OtherKey), What).
interfering(Source, Key, Other, OtherKey) :-
    may_take(ability(Source, Key), Other), compared(Other, OtherKey, _).

% Of the abilities that tap one source, only one is used.
exclusive(Source, Key, Source, OtherKey) :-
    interfering(Source, Key, Source, OtherKey), taps_source(Source, Key),
    taps_source(Source, OtherKey).
add(interferes(Source, Key, Other, OtherKey)) :-
    interfering(Source, Key, Other, OtherKey), (Source, Key) != (Other, OtherKey),
    not exclusive(Source, Key, Other, OtherKey), not unsettling(Source, Key).

mana_part(Mana) :- piece(ability(_, _), _, (add_mana(_, Mana); add_marked_mana(_, Mana, _))).
mana_part(Left; Right) :- mana_part(and(Left, Right); or(Left, Right)).
amount_reads(Aspect) :-
    mana_part(produce(_, Amount); one_type(_, Amount); any_mix(_, Amount)), reads(Amount, Aspect).
add(may_raise(Source, Key)) :- disturbs(ability(Source, Key), state(Aspect)), amount_reads(Aspect).
add(may_raise(Source, Key)) :-
    compared(Source, Key, activated(Cost, _, _)), mentions(Cost, unread_cost).
