% The mana abilities that can wait until a cost is paid (605.3a).
%
% Such an ability only taps its source for mana that is always the same, and nothing in the game
% notices that, or the mana in a pool. So it is as good later as now, as long as the source is still
% there and has not been untapped in between. Only what is about to resolve, a land or a special
% action could then make a difference, and the search looks at those (search/open_play/offers.py). What a cost
% could do is `at_stake`, and what a continuous effect could do is `exposed`.
%
% Tasks:   find_waiting_mana(Player), untap/1
% Reads:   acts_freely/1, doubted/3, effect/5, exposed/1, face_ability/3, footprint/1,
%          might_take/2, reads/2, ruled/4
% Derives: examine_face/1
% Stores:  can_wait(Source, Key)

#defined exposed/1.

steady_ability(Source, Key, Cost) :-
    task(find_waiting_mana(Player)), has(Source, controller(Player)), zone(Source, battlefield),
    ability(Source, Key, activated(Cost, add_mana(you, Mana), anytime)), footprint(Mana),
    not reads(Mana, _), not is(Source, tapped).

harmless_cost(tap_symbol).
harmless_cost(and(mana(generic, N), tap_symbol)) :-
    steady_ability(_, _, and(mana(generic, N), tap_symbol)).

may_be_changed(Source) :- steady_ability(Source, _, _), exposed(anything).
may_be_changed(Source) :- steady_ability(Source, _, _), exposed(Quality), has(Source, Quality).
% No state keeps static abilities, so they are read from the face and from what grants them.
examine_face(Face) :- steady_ability(Source, _, _), face(Source, Face).
may_be_changed(Source) :-
    steady_ability(Source, _, _), face(Source, Face), face_ability(Face, N, (static(_); defining(_))),
    not face_ability(Face, N, static(replace(_, _))).
may_be_changed(Source) :-
    steady_ability(Source, _, _), effect(_, _, modify(Source, gain(static(_); defining(_))), _, _).
may_be_changed(Source) :- steady_ability(Source, _, _), is(_, attached_to(Source)).
may_be_changed(Source) :- steady_ability(Source, _, _), doubted(Source, _, _).
may_be_changed(Source) :- steady_ability(Source, _, _), ruled(Source, _, _, _).
may_be_changed(Source) :- steady_ability(Source, _, _), effect(_, _, _, as_long_as(_), _).

waiting_ability(Source, Key) :-
    steady_ability(Source, Key, Cost), harmless_cost(Cost), not may_be_changed(Source).
wanted_for_a_cost(What) :- task(find_waiting_mana(_)), might_take(_, What), What != self.
at_stake(Source) :- waiting_ability(Source, _), might_take(Source, self).
at_stake(Source) :- waiting_ability(Source, _), wanted_for_a_cost(anything).
at_stake(Source) :- waiting_ability(Source, _), wanted_for_a_cost(Quality), has(Source, Quality).
add(can_wait(Source, Key)) :- waiting_ability(Source, Key), not at_stake(Source).
signal(ready(Source, Key)) :- waiting_ability(Source, Key).

% Had it been tapped for mana first, it would now give more.
signal(untaps(Object)) :-
    task(untap(Selection)), selected(here, Selection, Object), acts_freely(_).
