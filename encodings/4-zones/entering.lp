% Entering the battlefield (110.2, 303.4f, 614.12).
%
% The permanent is first made in the zone `entering`, so that replacement effects can judge it as it
% would be there. The action is enter(Old, New, Cause).
%
% Tasks:   enter_with(Arrival), happen, place_entrant(New), prepare_entry, turn_away(New)
% Reads:   altered/1, apnap/2, carried/2, copy_made, hides_the_card/1, initial_counters/4,
%          may_be_attached/2,
%          next_incarnation/2, pending/2, performing/2, rewrite/5, subtest/3, unfolding/2
%          entrant(New, Player, Arrival): a permanent to make, and who puts it there
% Derives: completing/1, departing/1, describes/2, enters_as/2, falls_short, from_spell(Old, New),
%          going/3, initial_counters/4, moving/4, passes/3, placeless/1,
%          prepared(Old, New, Arrival, Cause), reincarnate/1, to_enter/3, try_attachment/2,
%          turned_away/3, unfolds/1
%          arriving(New, Context, Arrival): each part of how it enters
% Stores:  arrives_with(New, Counter, N, Reason), entry_complete(New), face/2,
%          had_its_turn/2, is/2,
%          proposed/2, zone/2

local(entry_complete).

to_enter(Old, Arrival, Cause) :-
    task(prepare_entry), proposed(move(Old, battlefield(Arrival), Cause), _).
undecided(unknown_card) :-
    to_enter(Old, Arrival, _), is(Old, card(unknown)), not hides_the_card(Arrival).
reincarnate(Old) :- to_enter(Old, _, _).
prepared(Old, New, Arrival, Cause) :- to_enter(Old, Arrival, Cause), next_incarnation(Old, New).
del(proposed(move(Old, battlefield(Arrival), Cause), 1)) :- to_enter(Old, Arrival, Cause).
add(proposed(enter(Old, New, Cause), 1)) :- prepared(Old, New, _, Cause).
add(had_its_turn(enter(Old, New, Cause), Id)) :-
    prepared(Old, New, _, Cause), had_its_turn(move(Old, _, _), Id).
add(is(New, Status)) :- prepared(Old, New, _, _), carried(Old, Status).

% 400.7d, 107.3m, 608.3f: a permanent remembers how its spell was cast.
from_spell(Old, New) :- prepared(Old, New, _, resolved).
add(is(New, paid(Cost))) :- from_spell(Old, New), is(Old, paid(Cost)).
add(is(New, x(X))) :- from_spell(Old, New), is(Old, x(X)).
add(is(New, token)) :- from_spell(Old, New), is(Old, spell_copy).

enters_as(New, Face) :- from_spell(Old, New), face(Old, Face).
enters_as(New, Face) :- arriving(New, _, with_face(Face)).
add(face(New, Face)) :- enters_as(New, Face).
add(face(New, f(Name, 1))) :- prepared(Old, New, _, _), is(Old, card(Name)), not enters_as(New, _).

% 702.190b
arriving(New, here, Arrival) :-
    from_spell(Old, New), ability(Old, _, arrives_if_paid(Name, Arrival)), is(Old, paid(Name)).

% 110.2a, 110.2b, 111.2: `entrant` has who puts it there, unless the arrival names another
% controller.
entrant(New, Player, Arrival) :-
    prepared(Old, New, Arrival, resolved), has(Old, controller(Player)).
entrant(New, Player, Arrival) :-
    prepared(_, New, Arrival, Cause), Cause != resolved, bound(you, Player).
entrant(New, Player, Arrival) :-
    prepared(Old, New, Arrival, Cause), Cause != resolved, not bound(you, _),
    is(Old, owner(Player)).
add(zone(New, entering); is(New, summoning_sick)) :- entrant(New, _, _).
add(is(New, default_controller(Player))) :- entrant(New, Player, _), not enters_under(New, _).
arriving(New, here, Arrival) :- entrant(New, _, Arrival).

% 614.1c, 614.1d, 614.12a
arriving(New, Env, Arrival) :- rewrite(_, Env, arrive(Arrival), enter(_, New, _), _).
arriving(New, here, Arrival) :- task(enter_with(Arrival)), bound(entrant, New).
next((Rank, New), within(Env, Instruction)) :-
    rewrite(_, Env, as_it_enters(Instruction), enter(_, New, _), _), has(New, controller(Player)),
    apnap(Player, Rank).

% 614.13a
passes(Context, about_to_enter, obj(Card, N)) :-
    subtest(Context, about_to_enter, obj(Card, N)), zone(obj(Card, _), entering).
% 614.13c: an effect that takes cards without choosing them would have to pass over such a card.
undecided(rule_not_encoded("614.13c")) :-
    task(happen), bound(entrant, _), proposed(move(obj(Card, _), _, _), _),
    zone(obj(Card, _), entering).

arriving(New, Context, (First; Second)) :- arriving(New, Context, and(First, Second)).
next(arrival_refresh, refresh) :- arriving(_, _, _).
add(is(New, tapped)) :- arriving(New, _, tapped).
next(arrival_combat, enter_attacking(New)) :- arriving(New, _, attacking).

select(Context, Reference) :- arriving(_, Context, (under(Reference); attached_to(Reference))).
enters_under(New, Player) :-
    arriving(New, Context, under(Reference)), selected(Context, Reference, Player).
enters_under(New, Player) :-
    arriving(New, _, under_owner), prepared(Old, New, _, _), is(Old, owner(Player)).
del(is(New, default_controller(Earlier))) :-
    enters_under(New, _), is(New, default_controller(Earlier)).
add(is(New, default_controller(Player))) :- enters_under(New, Player).

% 800.4b: nothing enters under the control of a player who has left the game.
next(arrival_refused, turn_away(New)) :- arriving(New, _, under(_)), not enters_under(New, _).
turned_away(Old, New, Cause) :- task(turn_away(New)), proposed(enter(Old, New, Cause), _).

% 303.4i: an attachment to nothing is recorded, and fails below.
add(is(New, attached_to(Host))) :-
    arriving(New, Context, attached_to(Reference)), selected(Context, Reference, Host).
add(is(New, attached_to(none))) :-
    arriving(New, Context, attached_to(Reference)), not selected(Context, Reference, _).

% 122.6: all the counters of a kind that it enters with are put on it in one event.
evaluate(Context, not_below_zero(Amount)) :- arriving(_, Context, with_counters(_, Amount)).
gains_counters(New, Counter, Context, Amount, N) :-
    arriving(New, Context, with_counters(Counter, Amount)),
    value(Context, not_below_zero(Amount), N), N > 0.
% 707.9e: those of an exception are kept apart, as a later copy effect drops them.
counters_due_to(New, Counter, exception) :- gains_counters(New, Counter, _, _, _), copy_made.
counters_due_to(New, Counter, effect) :- gains_counters(New, Counter, _, _, _), not copy_made.
del(arrives_with(New, Counter, N, Reason)) :-
    counters_due_to(New, Counter, Reason), arrives_with(New, Counter, N, Reason).
add(arrives_with(New, Counter, Total, Reason)) :-
    counters_due_to(New, Counter, Reason),
    Total = #sum{N, Context, Amount : gains_counters(New, Counter, Context, Amount, N);
                 N : arrives_with(New, Counter, N, Reason)}.

comes_from(enter(Old, New, Cause), (From; anywhere)) :-
    pending(enter(Old, New, Cause), _), zone(Old, From).
comes_from(enter(none, New, Cause), anywhere) :- pending(enter(none, New, Cause), _).
describes(enter(Old, New, Cause), event(moves(From, battlefield), New, none, Player, none)) :-
    comes_from(enter(Old, New, Cause), From), has(New, controller(Player)).
going(Old, From, battlefield) :- pending(enter(Old, _, _), _), zone(Old, From).

% Once nothing more replaces its entering, it gets its counters (306.5b) and a place if it needs
% one.
initial_counters(New, Counter, N, Reason) :- arrives_with(New, Counter, N, Reason).
initial_counters(New, named("loyalty"), N, printed) :-
    zone(New, entering), has(New, type(planeswalker)), has(New, loyalty(N)), N > 0.
needs_place(New) :- zone(New, entering), has(New, subtype(enchantment, "Aura")).
needs_place(New) :- zone(New, entering), is(New, attached_to(_)).
incomplete(New) :- initial_counters(New, _, _, _).
incomplete(New) :- needs_place(New).
unfolds(enter(Old, New, Cause)) :-
    pending(enter(Old, New, Cause), _), incomplete(New), not entry_complete(New).

completing(New) :- unfolding(enter(_, New, _), _).
add(entry_complete(New)) :- completing(New).
del(arrives_with(New, Counter, N, Why)) :- completing(New), arrives_with(New, Counter, N, Why).
add(proposed(put_counters(New, Counter, effect), Total)) :-
    completing(New), initial_counters(New, Counter, _, _),
    Total = #sum{N, Reason : initial_counters(New, Counter, N, Reason)}.
next((Rank, New), place_entrant(New)) :-
    completing(New), needs_place(New), has(New, controller(Player)), apnap(Player, Rank).

% 303.4f: its controller chooses what an Aura enchants, if the effect does not say.
placing(New) :- task(place_entrant(New)).
try_attachment(New, Host) :- placing(New), is(New, attached_to(Host)).
unplaced(New) :- placing(New), not is(New, attached_to(_)).
try_attachment(New, Host) :- unplaced(New), zone(Host, battlefield).
try_attachment(New, Host) :- unplaced(New), playing(Host).
try_attachment(New, Host) :- unplaced(New), zone(Host, graveyard), mentioned(enchant_only).
option(Host) :- unplaced(New), may_be_attached(New, Host).
decider(Player) :- unplaced(New), has(New, controller(Player)).
pick_between(1, 1) :- unplaced(_), option(_).
add(is(New, attached_to(Host))) :- unplaced(New), picked(Host).

% 303.4g-i: with no legal place an Aura does not enter, and anything else enters unattached.
placeless(New) :- placing(New), not may_be_attached(New, _).
del(is(New, attached_to(Host))) :- placeless(New), is(New, attached_to(Host)).
turned_away(Old, New, Cause) :-
    placeless(New), has(New, subtype(enchantment, "Aura")), proposed(enter(Old, New, Cause), _).
del(proposed(enter(Old, New, Cause), 1)) :- turned_away(Old, New, Cause).
add(proposed(move(Old, graveyard, rule), 1)) :- turned_away(Old, _, _), zone(Old, stack).
% 608.2d: so putting just that Aura onto the battlefield is not an option.
falls_short :- turned_away(_, New, effect), Other = New : zone(Other, entering).

abandoned(New) :- turned_away(_, New, _).
abandoned(New) :- altered(enter(_, New, _)).
departing(New) :- abandoned(New).
del(arrives_with(New, Counter, N, Why)) :- abandoned(New), arrives_with(New, Counter, N, Why).

moving(Old, From, battlefield, New) :- performing(enter(Old, New, _), _), zone(Old, From).
moving(none, nowhere, battlefield, New) :- performing(enter(none, New, _), _).
% 110.2b: a stolen spell enters under the thief's control, but by default it is still its caster's.
stolen(New, Caster, Thief) :-
    performing(enter(Old, New, resolved), _), is(Old, default_controller(Caster)),
    has(Old, controller(Thief)), is(New, default_controller(Thief)), Caster != Thief.
del(is(New, default_controller(Thief))) :- stolen(New, _, Thief).
add(is(New, (default_controller(Caster); taken_by(Thief)))) :- stolen(New, Caster, Thief).

del(zone(New, entering); entry_complete(New)) :- performing(enter(_, New, _), _).
note("603.6a", enters(New, Player, Cause)) :-
    performing(enter(_, New, Cause), _), has(New, controller(Player)).

% 616.1: against "enters tapped", whichever is applied last decides.
del(is(New, tapped)) :- arriving(New, _, untapped).
