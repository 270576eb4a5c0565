% Choices that settle what a spell is before its costs are chosen: prototype (718.3), fuse
% (702.102) and splice (702.47).
%
% A script makes one by naming it as given(cost). Otherwise a card is cast with one half, and the
% rest is explored.
%
% Tasks:   offer_fuse/0, offer_prototype/0, offer_splice/0, propose_spell/0
% Reads:   card_to_cast/1, cast_term/1, permission_taken/1
% Derives: takes_face/2
% Stores:  cost_due/2, is/2
%          spliced(Instruction): the text that the spell has gained
%          spliced_card(Card), splice_has_targets: until the spell is proposed

local(spliced; spliced_card; splice_has_targets).

reshaping(Spell, Player) :-
    task(offer_prototype; offer_fuse; offer_splice), bound(self, Spell), bound(you, Player).
decider(Player) :- reshaping(_, Player).
pick_between(1, 1) :- reshaping(_, _).

offered_shape(Spell, "prototype") :-
    task(offer_prototype), reshaping(Spell, _), ability(Spell, _, prototype(_)).
offered_shape(Spell, "fuse") :-
    task(offer_fuse), reshaping(Spell, _), ability(Spell, _, fuse(_)), bound(cast_from, hand).
shape_named(Name) :- offered_shape(_, Name), bound(given(cost), Name).
option(reshape(Name)) :- shape_named(Name).
del(bound(given(cost), Name)) :- shape_named(Name).
option(as_printed) :- task(offer_prototype; offer_fuse), not shape_named(_).

% 718.3b, 718.3c: the other characteristics are copiable values.
next(after_events, offer_prototype) :-
    permission_taken(_), card_to_cast(Card), ability(Card, _, prototype(_)).
option(reshape("prototype")) :-
    offered_shape(_, "prototype"), not bound(given(cost), "normal"), not bound(given(free), yes).
takes_face(Spell, copy(Face, Exception)) :-
    offered_shape(Spell, "prototype"), picked(reshape("prototype")), face(Spell, Face),
    ability(Spell, _, prototype(Exception)).

% 702.102a: only from a hand. A copy of the spell is fused too (707.10).
next(after_events, offer_fuse) :-
    permission_taken(_), card_to_cast(Card), ability(Card, _, fuse(_)).
option(reshape("fuse")) :- offered_shape(_, "fuse"), cast_term(at_any_time).
add(is(Spell, paid("fuse"))) :- offered_shape(Spell, "fuse"), picked(reshape("fuse")).
next(1, refresh) :- task(offer_prototype; offer_fuse), picked(reshape(_)).

% 702.47a, 702.47b: one card after another, in the order in which their effects will happen.
next(after_events, offer_splice) :-
    permission_taken(_), card_to_cast(Cast), ability(Card, _, splice(_, _, _)), Card != Cast,
    zone(Card, hand), bound(you, Player), is(Card, owner(Player)).
splice_in_hand(Card, Onto, Cost, Text) :-
    task(offer_splice), reshaping(_, Player), ability(Card, _, splice(Onto, Cost, Text)),
    zone(Card, hand), is(Card, owner(Player)), not spliced_card(Card).
test(here, Onto, Spell) :- splice_in_hand(_, Onto, _, _), reshaping(Spell, _).
option(Card) :- splice_in_hand(Card, Onto, _, _), reshaping(Spell, _), matches(here, Onto, Spell).
splice_named :-
    task(offer_splice), bound(given(cost), "splice"), splice_in_hand(Card, _, _, _), option(Card).
option(as_printed) :- task(offer_splice), not splice_named.
del(bound(given(cost), "splice")) :- splice_named.

splicing(Card, Cost, Text) :- splice_in_hand(Card, _, Cost, Text), picked(Card).
add(spliced_card(Card); cost_due(splice(Card), Cost)) :- splicing(Card, Cost, _).
add(spliced(Text)) :- splicing(_, _, Text), not spliced(_).
del(spliced(Earlier)) :- splicing(_, _, _), spliced(Earlier).
add(spliced(seq(Earlier, Text))) :- splicing(_, _, Text), spliced(Earlier).
next(1, offer_splice) :- splicing(_, _, _).
forget(spliced; spliced_card; splice_has_targets) :- task(propose_spell), spliced(_).

% The targets of all spliced text are numbered alike, so those of two cards could not be told apart.
splices_targets :- splicing(_, _, targeting(_, _, _, _)).
add(splice_has_targets) :- splices_targets.
undecided(rule_not_encoded("702.47d")) :- splices_targets, splice_has_targets.
