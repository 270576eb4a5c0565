% The steps of a script that use one card, and the step that follows loose Oracle wording.
%
% A step's options are bound to given(...). From them come the `self` and `you` with which
% begin_cast, play_land and activate start.
%
% Tasks:   follow_effect(Instruction), script_activate, script_cast, script_effect(Instruction),
%          script_land, script_tap
% Reads:   activated_ability/4, casts_its_copy/1, cleanup_disturbed, designated/2, mana_ability/2,
%          new_object/2, numbered_part/3, possible_use/2, twin/2
% Derives: abilities_wanted/1, cost/1, designate/1, make/1, several_uses, step_taker(Player),
%          usable_source(Object), use_taken(Object, Use), using_card
% Stores:  former/2, has/2, is/2, last_known/2

card_step(script_cast) :- task(script_cast).
card_step(script_land) :- task(script_land).
card_step(script_activate) :- task(script_activate).
card_step(script_tap) :- task(script_tap).

% 502.4, 514.3: a scenario may start in a step in which nobody has priority.
no_priority :- card_step(_), step(untap).
no_priority :- card_step(_), step(cleanup), not cleanup_disturbed.
next(1, script_advance(anyone, upkeep); 2, settle; 3, Step) :- card_step(Step), no_priority.
using_card :- card_step(_), not no_priority.

designate(Designator) :- using_card, bound(given(source), Designator).
bears_name(Object) :- using_card, bound(given(source), Designator), designated(Designator, Object).
named_source(Object) :- bears_name(Object), not bound(given(unlike), yes).

% A name for cards that are not alike means those that are now best placed to take the step.
named_unlike(Object) :- bears_name(Object), bound(given(unlike), yes).
playing_card :- task(script_cast; script_land).
usual_place(hand; command) :- playing_card.
usual_place(graveyard; exile) :- playing_card, bound(given(cost), _).
usual_place(battlefield) :- task(script_tap).
usual_place(battlefield; hand; graveyard; exile; command) :- task(script_activate).
drawback(Object, 4) :-
    named_unlike(Object), bound(given(by), Player), not has(Object, controller(Player)).
drawback(Object, 2) :- named_unlike(Object), zone(Object, Zone), not usual_place(Zone).
drawback(Object, 1) :- named_unlike(Object), zone(Object, (library; stack)).
drawback(Object, 1) :- named_unlike(Object), zone(Object, battlefield), playing_card.
drawback(Object, 1) :-
    named_unlike(Object), task(script_activate), not zone(Object, battlefield),
    named_unlike(Other), zone(Other, battlefield), not bound(given(worded), _).
unfitness(Object, Sum) :- named_unlike(Object), Sum = #sum { N : drawback(Object, N) }.
named_source(Object) :- unfitness(Object, Least), Least <= Other : unfitness(_, Other).
undecided(ambiguous_name(Object)) :-
    named_unlike(Object), source_user(Object, Player), source_user(_, Other), Player < Other.

illegal("400.7", no_such_object) :- using_card, not named_source(_).

% Of interchangeable cards, the first stands for all.
usable_source(Object) :-
    named_source(Object), not named_source(Earlier) : twin(Earlier, Object).

source_user(Object, Player) :- usable_source(Object), bound(given(by), Player).
source_user(Object, Player) :-
    usable_source(Object), not bound(given(by), _), has(Object, controller(Player)).

% A use is a task, and the object that it is for.
possible_use(Object, begin_cast) :-
    task(script_cast), usable_source(Object), not casts_its_copy(Object).
possible_use(Object, play_land) :- task(script_land), usable_source(Object).
possible_use(Object, activate(Object, Key)) :- task(script_activate), offered_ability(Object, Key).
possible_use(Object, activate(Object, Key)) :-
    task(script_tap), offered_ability(Object, Key), taps_for_mana(Object, Key).

{ use_taken(Object, Use) : possible_use(Object, Use) } = 1 :- possible_use(_, _).
several_uses :- using_card, #count { Object, Use : possible_use(Object, Use) } > 1.
decider(Player) :- several_uses, use_taken(Object, _), source_user(Object, Player).
chose(uses(Object)) :- several_uses, use_taken(Object, _), task(script_cast; script_land).
chose(uses_ability(Object, Key)) :- several_uses, use_taken(Object, activate(_, Key)).

add(bound(self, Object)) :- use_taken(Object, _).
add(bound(you, Player)) :- use_taken(Object, _), source_user(Object, Player).
next(1, Use) :- use_taken(_, Use).

step_taker(Player) :- use_taken(Object, _), source_user(Object, Player).
scripted_player(Player) :- step_taker(Player).
illegal("800.4a", has_left_the_game(Player)) :- scripted_player(Player), not playing(Player).

% Which ability

abilities_wanted(Object) :- task(script_activate; script_tap), usable_source(Object).

offered_ability(Object, Key) :-
    abilities_wanted(Object), activated_ability(Object, Key, _, _), not bound(given(ability), _),
    not bound(given(worded), _), not bound(given(special), _).
offered_ability(Object, Key) :-
    abilities_wanted(Object), activated_ability(Object, Key, _, Ability),
    bound(given(worded), Ability).
offered_ability(Object, Key) :-
    abilities_wanted(Object), activated_ability(Object, Key, _, _), bound(given(ability), Number),
    #count { Other : activated_ability(Object, Other, _, _), Other <= Key } = Number.

% 106.12: tapping for mana is activating a mana ability whose cost includes {T}.
cost(Cost) :-
    task(script_tap), offered_ability(Object, Key),
    activated_ability(Object, Key, _, activated(Cost, _, _)).
taps_for_mana(Object, Key) :-
    task(script_tap), offered_ability(Object, Key), mana_ability(Object, Key),
    activated_ability(Object, Key, _, activated(Cost, _, _)),
    numbered_part(Cost, _, (tap_symbol; unread_cost(_, _))).

illegal("602.1", no_such_ability(Object)) :-
    task(script_activate), usable_source(Object), not possible_use(_, _).
numbered_past_the_last :- task(script_tap), bound(given(ability), _), not offered_ability(_, _).
illegal("602.1", no_such_ability(Object)) :- numbered_past_the_last, usable_source(Object).
illegal("106.12", no_mana_ability(Object)) :-
    task(script_tap), usable_source(Object), not possible_use(_, _), not numbered_past_the_last.

% Loose wording. Its source is a colorless spell that has already left the stack.

scripted_player(Player) :- task(script_effect(_)), bound(given(by), Player).
scripted_player(Player) :- task(script_effect(_)), not bound(given(by), _), active(Player).

make(effect_source) :- task(script_effect(_)).
effect_source(Source) :- task(script_effect(_)), new_object(effect_source, Source).
add(former(Source, stack); bound(self, Source)) :- effect_source(Source).
add(bound(you, Player); is(Source, owner(Player))) :-
    effect_source(Source), scripted_player(Player).
add(last_known(Source, controller(Player)); has(Source, controller(Player))) :-
    effect_source(Source), scripted_player(Player).
next(1, announce(Instruction); 2, follow_effect(Instruction)) :- task(script_effect(Instruction)).

del(bound(given(Option), Value)) :- task(follow_effect(_)), bound(given(Option), Value).
next(1, Instruction) :- task(follow_effect(Instruction)).
