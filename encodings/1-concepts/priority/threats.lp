% What could still happen this turn towards the active player's win, if the others only pass.
%
% Python gives each ability's threats, and the occasions on which it could be used. Conditions are
% taken to hold, and costs to be payable. What is `in_time` could come before combat damage is done.
%
% A threat falls on `self`, `you`, `opponents` or `players`, with an amount or `any`. Its kind is:
%
%   life               the player loses that much
%   power, power_each  for one of their creatures, or for each
%   attacker           they get a creature that could be declared as an attacker
%   combat             their attack could do anything
%   first_strike, double_strike, trample: a creature of theirs gains it
%   defence            they lose that many blockers; with `any`, they may not block as they like
%   mana               they get that much
%   entering           a permanent enters under their control
%   draws, finds       cards go from their library to their hand, by drawing or otherwise
%   mills              cards go from their library to some other zone
%   fetches            cards from their hand or library are put onto the battlefield
%   reuse              their cards and abilities can be used again
%   flash              they can do at any time what is done in a main phase
%   permission         they may play cards that are not in their hand
%   counter(Counter), proliferates, causes(Event), unbounded
%
% Reads:   aggressor/1, before_attack, counter_keyword/2, damage_to_come, declares_freely/1,
%          face_ability/3, next_phase/2, pool/4, printed/2, printed_ability/3, same_phase/2,
%          stacked/3, threat/4, threatens_on/3
% Derives: examine_face/1
%          borne(When, Player, Kind): some threat of that kind falls on the player
%          in_reserve(Card, Face, Player): it could be played
%          looms(When, Use, Whom, Kind, Amount), falls_on(Use, Whom, Player): of each use
%          most_uses(Use, Times): where that is known
%          unforeseeable: something could be used whose threats are not known

#defined threat/4.
#defined threatens_on/3.

deadline(in_time; at_all) :- aggressor(_).

% The cards that could be played, and how soon (117.1a, 702.8a).

within_hand(Card, Player) :- aggressor(Player), is(Card, owner(Player)), zone(Card, hand).
within_hand(Card, Player) :-
    borne(_, Player, (draws; finds)), aggressor(Player), is(Card, owner(Player)),
    zone(Card, library).
within_hand(Card, Player) :-
    borne(_, Player, fetches), is(Card, owner(Player)), zone(Card, (hand; library)).
within_hand(Card, Player) :-
    reusing, aggressor(Player), is(Card, owner(Player)), zone(Card, Zone), Zone != library.
reusing :- borne(_, Player, reuse), aggressor(Player).
borne(When, Player, finds) :- borne(When, Player, mills), reusing.

in_reserve(Card, f(Name, 1..2), Player) :- within_hand(Card, Player), is(Card, card(Name)).
in_reserve(Card, Face, Player) :-
    aggressor(_), zone(Card, stack), face(Card, Face), has(Card, controller(Player)).
unforeseeable :- in_reserve(Card, Face, _), not printed(Face, _), zone(Card, stack).

could_play(When, Card, Face, Player) :- in_reserve(Card, Face, Player), comes(When, main_phase).
could_play(in_time, Card, Face, Player) :- in_reserve(Card, Face, Player), at_any_time(Card, Face).
at_any_time(Card, Face) :- in_reserve(Card, Face, _), printed(Face, type(instant)).
at_any_time(Card, Face) :- in_reserve(Card, Face, _), printed_ability(Face, _, keyword(flash)).
at_any_time(Card, Face) :- in_reserve(Card, Face, _), zone(Card, stack).
at_any_time(Card, Face) :-
    in_reserve(Card, Face, Player), borne(_, Player, (flash; fetches)).

% The abilities that are there, or could be.

in_prospect(When, held(Card, Player, (Face, N)), Ability) :-
    could_play(When, Card, Face, Player), printed_ability(Face, N, Ability).
in_prospect(When, Holder, Ability) :- at_hand(Holder, Ability), deadline(When).

at_hand(held(Source, Player, stacked(Level, Item, 1..Copies)), spell(Instruction)) :-
    aggressor(_), stacked(Level, Item, Copies), Instruction != nothing,
    Item = item(_, Source, Player, _, (Instruction; rechecking(_, Instruction))),
    not is_rechecked(Instruction).
is_rechecked(rechecking(If, Then)) :-
    aggressor(_), stacked(_, item(_, _, _, _, rechecking(If, Then)), _).

% No state keeps static abilities, so they are read from the face. What grants one has its threats.
examine_face(Face) :- aggressor(_), zone(Object, battlefield), face(Object, Face).
at_hand(held(Object, Player, N), Ability) :-
    aggressor(_), zone(Object, battlefield), has(Object, controller(Player)), face(Object, Face),
    face_ability(Face, N, Ability), face_ability(Face, N, (static(_); defining(_); from(_, _))).
at_hand(held(Object, Player, Key), Ability) :-
    aggressor(_), zone(Object, battlefield), has(Object, controller(Player)),
    ability(Object, Key, Ability).
% 113.6: some work from other zones, or will once their card has moved.
at_hand(held(Card, Player, N), from(Place, Ability)) :-
    aggressor(_), zone(Card, _), is(Card, card(Name)), is(Card, owner(Player)),
    printed_ability(f(Name, _), N, from(Place, Ability)).

unforeseeable :- in_prospect(_, _, Ability), not threatens_on(Ability, _, _).

% Whether the occasion for each could come.

awaits(When, use(Holder, Ability, Occasion, Times), Occasion) :-
    in_prospect(When, Holder, Ability), threatens_on(Ability, Occasion, Times).
holder_of(use(held(Object, Player, Key), Ability, Occasion, Times), Object, Player) :-
    awaits(_, use(held(Object, Player, Key), Ability, Occasion, Times), _).
awaits(When, Use, Occasion) :-
    awaits(When, Use, own(Occasion)), holder_of(Use, _, Player), aggressor(Player).
awaits(When, Use, Occasion) :-
    awaits(When, Use, untapped(Occasion)), holder_of(Use, Object, _), not is(Object, tapped).
awaits(When, Use, Occasion) :- awaits(When, Use, untapped(Occasion)), reusing.

could_use(When, Use) :- awaits(When, Use, Occasion), comes(When, Occasion).
could_use(When, Use) :-
    awaits(When, Use, own_entering), holder_of(Use, _, Player), borne(When, Player, entering).
% A spell on the stack is counted as the item that it is.
could_use(When, Use) :-
    awaits(When, Use, played), holder_of(Use, Card, _), in_reserve(Card, _, _),
    not is_its_item(Use).
is_its_item(use(held(Card, Player, (Face, N)), spell(Instruction), played, once)) :-
    aggressor(_), zone(Card, stack), face(Card, Face), has(Card, controller(Player)),
    printed_ability(Face, N, spell(Instruction)).
could_use(When, use(held(Source, Player, stacked(L, I, C)), Ability, played, once)) :-
    awaits(When, use(held(Source, Player, stacked(L, I, C)), Ability, played, once), _).

comes(When, always) :- deadline(When).
comes(at_all, main_phase) :- aggressor(_).
comes(in_time, main_phase) :- aggressor(_), step(main1).
comes(in_time, main_phase) :- borne(_, Player, flash), aggressor(Player).
comes(When, attack) :- deadline(When), before_attack.

% What triggers as a step begins waits until its attackers or blockers are declared.
step_ahead(Step) :- aggressor(_), step(Step), declares_freely(_).
step_ahead(Next) :- aggressor(_), step(Step), step_follows(Step, Next).
step_ahead(Next) :- step_ahead(Step), step_follows(Step, Next).
step_ahead(damage; cleanup) :- aggressor(_).
step_follows(Step, Next) :- aggressor(_), same_phase(Step, Next).
step_follows(Step, Next) :- aggressor(_), next_phase(Step, Next).
comes(at_all, begins(Step)) :- step_ahead(Step).
comes(in_time, begins(Step)) :-
    step_ahead(Step), Step = (begin_combat; attackers; blockers; damage).

% Any other event might come of the rules alone.
needs_a_cause(entering; creating; drawing; searching; casting; land_play; chance).
needs_a_cause(combat; combat_damage; noncombat_damage).
comes(When, event(Event)) :- awaits(When, _, event(Event)), not needs_a_cause(Event).
comes(When, event(Event)) :- borne(When, _, causes(Event)).
comes(When, event(casting; land_play)) :- could_play(When, _, _, _).
comes(When, event(entering)) :- borne(When, _, entering).
borne(When, Player, entering) :- could_play(When, _, _, Player).
in_combat :- before_attack.
in_combat :- damage_to_come.
comes(When, event(combat)) :- deadline(When), in_combat.
comes(at_all, event(combat_damage)) :- in_combat.
% 510.4
comes(in_time, event(combat_damage)) :- in_combat, has(_, keyword(first_strike; double_strike)).
comes(in_time, event(combat_damage)) :- in_combat, borne(in_time, _, first_strike).

% The threats of those.

looms(When, use(Holder, Ability, Occasion, Times), Whom, Kind, Amount) :-
    could_use(When, use(Holder, Ability, Occasion, Times)), threat(Ability, Whom, Kind, Amount).

falls_on(Use, Whom, Player) :-
    looms(_, Use, Whom, _, _), holder_of(Use, _, Player), Whom = (self; you).
falls_on(Use, opponents, Player) :-
    looms(_, Use, opponents, _, _), holder_of(Use, _, Other), playing(Player), Player != Other.
falls_on(Use, players, Player) :- looms(_, Use, players, _, _), playing(Player).
borne(When, Player, Kind) :-
    looms(When, Use, Whom, Kind, _), Whom != self, falls_on(Use, Whom, Player).

% 122.1b
borne(When, Player, combat) :-
    borne(When, _, counter(named(Name))), counter_keyword(Name, _), playing(Player).

% How often each could be used.

may_recur(use(H, A, O, Times)) :- could_use(_, use(H, A, O, Times)), Times != throughout, reusing.
most_uses(use(H, A, O, Times), 1) :-
    could_use(_, use(H, A, O, Times)), Times = (once; throughout),
    not may_recur(use(H, A, O, Times)).
most_uses(use(H, A, O, for_mana(Price)), Mana / Price) :-
    could_use(_, use(H, A, O, for_mana(Price))), mana_to_come(Mana).

gives_mana(Use, Whom, Amount) :-
    looms(at_all, Use, Whom, mana, Amount), falls_on(Use, Whom, Player), aggressor(Player).
endless_mana :- gives_mana(_, _, any).
endless_mana :- gives_mana(use(_, _, _, Times), _, _), Times != once.
endless_mana :- reusing.
% 305.6: a land's basic types give it abilities that are not printed.
mana_to_come(Mana) :-
    aggressor(Player), not endless_mana,
    Mana = #sum { N, Type, Tag : pool(Player, Type, Tag, N);
                  N, (Use, Whom) : gives_mana(Use, Whom, N), N != any;
                  1, Card : in_reserve(Card, Face, Player), printed(Face, type(land)) }.
