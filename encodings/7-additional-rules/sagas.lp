% Sagas (714).
%
% Each chapter ability comes with a marker, the ability chapter(N). The event is reaches_chapter(N).
%
% Tasks:   add_lore, chapter_ends/1
% Reads:   beginning/1, in_sight/1, stacked/3, waiting/3
% Derives: propose/2, role/3
%          saga_finished(Saga): for the state-based action

% 714.2b
role(event(gets_counters(named("lore")), Saga, Other, Player, Put), kind,
        reaches_chapter(Now - Put + 1..Now)) :-
    in_sight(event(gets_counters(named("lore")), Saga, Other, Player, Put)),
    is(Saga, counters(named("lore"), Now)).

saga_with_chapters(Saga) :-
    ability(Saga, _, chapter(_)), has(Saga, subtype(enchantment, "Saga")), zone(Saga, battlefield).

% 714.3c
next(main_action, add_lore) :- beginning(main1), mentioned(chapter).
propose(put_counters(Saga, named("lore"), rule), 1) :-
    task(add_lore), saga_with_chapters(Saga), has(Saga, controller(Player)), active(Player).

% 714.4. A chapter ability ends with chapter_ends(self), by which it can be told on the stack.
idle :- task(chapter_ends(_)).

chapter_under_way(Saga) :- stacked(_, item(_, Saga, _, _, seq(_, chapter_ends(_))), _).
chapter_under_way(Saga) :- waiting(_, item(_, Saga, _, _, seq(_, chapter_ends(_))), _).

saga_finished(Saga) :-
    saga_with_chapters(Saga), is(Saga, counters(named("lore"), Lore)), not chapter_under_way(Saga),
    Lore >= Chapter : ability(Saga, _, chapter(Chapter)).
