% Destroying, regenerating, sacrificing, discarding, tapping and untapping (701).
%
% The actions are `destroy`, `tap` and `untap`.
%
% Tasks:   destroy(Selection), destroy_without_regeneration(Selection), discard(Selection),
%          pay_untap_symbol, regenerate(Selection), sacrifice(Who, Selection), tap(Selection),
%          untap(Selection), use_regeneration(Object)
% Reads:   answers_for/2, intended/2, manner/1, pending/2, performing/2, proposed/2, ruled/4,
%          spared_discard/1, unfolding/2
% Derives: acts_on/1, built_in/4, describes/2, exempt/2, falls_short, futile/1, propose/2,
%          unfolds/1, unfolds_into/2
% Stores:  is/2, this_turn/1

acts_on(Selection) :-
    task(destroy(Selection); destroy_without_regeneration(Selection); regenerate(Selection);
         sacrifice(_, Selection); discard(Selection); tap(Selection); untap(Selection)).

% 701.8a, 702.12b
propose(destroy(Object, regenerable), 1) :-
    task(destroy(Selection)), selected(here, Selection, Object).
propose(destroy(Object, outright), 1) :-
    task(destroy_without_regeneration(Selection)), selected(here, Selection, Object).
falls_short :-  % 608.2d
    task(destroy(Selection); destroy_without_regeneration(Selection)), selected(here, Selection, _),
    has(Object, keyword(indestructible)) : selected(here, Selection, Object).
futile(destroy(Object, How)) :-
    intended(destroy(Object, How), _), has(Object, keyword(indestructible)).
futile(destroy(Object, How)) :- intended(destroy(Object, How), _), not zone(Object, battlefield).
futile(destroy(Object, How)) :- intended(destroy(Object, How), _), proposed(move(Object, _, _), _).
describes(destroy(Object, How), event(destroyed, Object, none, Player, none)) :-
    pending(destroy(Object, How), _), answers_for(Object, Player).
unfolds(destroy(Object, How)) :- pending(destroy(Object, How), _).
unfolds_into(destroy(Object, How), move(Object, graveyard, destroyed)) :-
    unfolding(destroy(Object, How), _).

% 701.19a, 701.19c
shield_change(Object, 1) :- task(regenerate(Selection)), selected(here, Selection, Object).
shield_change(Object, -1) :- task(use_regeneration(Object)).
del(this_turn(regeneration(Object, N))) :-
    shield_change(Object, _), this_turn(regeneration(Object, N)).
add(this_turn(regeneration(Object, N + Change))) :-
    shield_change(Object, Change), N = #sum{K : this_turn(regeneration(Object, K))}, N + Change > 0.
built_in(regeneration(Object), env(self, Object, env(you, Player, empty)),
         where(subject, is(self), destroyed), instead(use_regeneration(Object))) :-
    this_turn(regeneration(Object, _)), has(Object, controller(Player)),
    not ruled(Object, cant_be_regenerated, _, _).
exempt(destroy(Object, outright), regeneration(Object)) :- pending(destroy(Object, outright), _).
% 701.19b
built_in(regenerates(Id, Object), env(self, Object, env(you, Player, empty)),
         where(subject, is(self), destroyed),
         instead(seq(remove_damage(self), seq(tap(self), remove_from_combat(self))))) :-
    ruled(Object, always_regenerates, _, Id), has(Object, controller(Player)),
    not ruled(Object, cant_be_regenerated, _, _).
exempt(destroy(Object, outright), regenerates(Id, Object)) :-
    pending(destroy(Object, outright), _), ruled(Object, always_regenerates, _, Id).
propose(tap(Object), 1) :- task(use_regeneration(Object)).
del(is(Object, damage(N))) :- task(use_regeneration(Object)), is(Object, damage(N)).
next(main_action, remove_from_combat(self)) :- task(use_regeneration(_)).

% 701.21a
select(here, Who) :- task(sacrifice(Who, _)).
sacrificeable(Object) :-
    task(sacrifice(Who, Selection)), selected(here, Selection, Object), zone(Object, battlefield),
    selected(here, Who, Player), has(Object, controller(Player)), not spared_sacrifice(Player),
    not ruled(Object, cant_be_sacrificed, _, _).
% 608.2d: another would have had to be chosen.
undecided(rule_not_encoded("701.21a")) :-
    task(sacrifice(_, v(N))), bound(v(N), Object), ruled(Object, cant_be_sacrificed, _, _),
    not manner(strict).
spared_sacrifice(Player) :-
    task(sacrifice(_, _)), ruled(Player, sacrifices_for_no_opponent, _, _), not bound(you, Player).
propose(move(Object, graveyard, sacrificed), 1) :- sacrificeable(Object).
falls_short :-
    task(sacrifice(_, Selection)), selected(here, Selection, Object), not sacrificeable(Object).

% 701.9a
discarding(Card) :-
    task(discard(Selection)), selected(here, Selection, Card), not spared_discard(Card).
propose(move(Card, graveyard, discarded), 1) :- discarding(Card), zone(Card, hand).
falls_short :- discarding(Card), not zone(Card, hand).
describes(move(Card, To, discarded), event(made_to_discard, Card, Cause, Player, none)) :-
    pending(move(Card, To, discarded), _), watched(made_to_discard), is(Card, owner(Player)),
    bound(you, Cause).

% 701.26a, 701.26b
turning(tap(Object)) :- task(tap(Selection)), selected(here, Selection, Object).
turning(untap(Object)) :- task(untap(Selection)), selected(here, Selection, Object).
can_turn(tap(Object)) :- zone(Object, battlefield), not is(Object, tapped).
can_turn(untap(Object)) :-
    zone(Object, battlefield), is(Object, tapped), not ruled(Object, cant_untap, _, _).
illegal("118.3", cannot_be_done_in_full) :-
    task(pay_untap_symbol), bound(self, Source), ruled(Source, cant_untap, _, _).
propose(Action, 1) :- turning(Action).
% "You may untap all" is possible whatever is already untapped.
falls_short :-
    turning(Action), not can_turn(Action), not task(tap(all(_))), not task(untap(all(_))).
futile(tap(Object)) :- intended(tap(Object), _), not can_turn(tap(Object)).
futile(untap(Object)) :- intended(untap(Object), _), not can_turn(untap(Object)).
describes(tap(Object), event(becomes_tapped, Object, none, Player, none)) :-
    pending(tap(Object), _), answers_for(Object, Player).
describes(untap(Object), event(becomes_untapped, Object, none, Player, none)) :-
    pending(untap(Object), _), answers_for(Object, Player).
add(is(Object, tapped)) :- performing(tap(Object), _).
del(is(Object, tapped)) :- performing(untap(Object), _).
note("701.26a", becomes_tapped(Object)) :- performing(tap(Object), _).
note("701.26b", becomes_untapped(Object)) :- performing(untap(Object), _).
