% What doing something could change, by the footprints of its terms (docs/footprints.md).
%
% A term with no `footprint` may do anything. The answer is closed over the board: a change reaches
% the continuous effects that read it, and an event the replacement effects that watch it.
% Triggered abilities are left to the asker, since they wait for the stack.
%
% Reads:   applies_one_by_one/1,
%          aspect_name/1, conjunct/3, effect/5, face_ability/3, printed_ability/3, qualified_by/3
%          weigh(Key, Term): the question. Terms with one key are taken together
%          may_remove(Key, Object), removes_no_other(Key): which permanents could leave, if the
%              asker knows
% Derives: examine_face/1, has_a_hand_in(Key, Term), replaces_event(Part, Event), take_apart/1,
%          unbounded(Key), weighing(Key)
%          may_change(Key, Aspect): it writes or causes this, or something that follows does
%          stirs(Key, Part): it alters this part of an effect, or applies it
%          may_alter(Key, Part): it could start, stop or change it
%          applies(Key, Part): it could cause the event that it replaces

#defined applies_one_by_one/1.
#defined asks_mana_spent/2.
#defined aspect_name/1.
#defined causes/2.
#defined continuously_read/1.
#defined footprint/1.
#defined read_anywhere/1.
#defined reads/2.
#defined self_contained/1.
#defined watched/1.
#defined watches/2.
#defined writes/2.

weighing(Key) :- weigh(Key, _).
has_a_hand_in(Key, Term) :- weigh(Key, Term).
has_a_hand_in(Key, Part) :- stirs(Key, Part).
stirs(Key, Part) :- may_alter(Key, Part).
stirs(Key, Part) :- applies(Key, Part).

unbounded(Key) :- has_a_hand_in(Key, Term), not footprint(Term).
may_change(Key, Aspect) :- unbounded(Key), aspect_name(Aspect).
may_change(Key, Aspect) :- has_a_hand_in(Key, Term), writes(Term, Aspect).
may_change(Key, Aspect) :- has_a_hand_in(Key, Term), causes(Term, Aspect).

% The continuous effects that exist, or that would if no ability had been removed (113.6, 611.2).

examine_face(Face) :- weighing(_), face(Object, Face), zone(Object, battlefield).
examine_face(Face) :- weighing(_), face(_, Face), printed_ability(Face, _, from(_, static(_))).
standing_effect(Object, Effect) :-
    weighing(_), zone(Object, battlefield), face(Object, Face),
    face_ability(Face, _, (static(Effect); defining(Effect))), not done_on_entering(Effect).
% 614.12: what only modifies how its own permanent enters has had its effect.
done_on_entering(replace(Pattern, Replacement)) :-
    weighing(_), face_ability(_, _, static(replace(Pattern, Replacement))),
    Own = where(subject, is(self), moves(anywhere, battlefield)), Pattern = (Own; provided(_, Own)).
standing_effect(Object, Effect) :-
    weighing(_), zone(Object, _), face(Object, Face),
    face_ability(Face, _, from(_, static(Effect))).
standing_effect(Object, Effect) :-
    weighing(_), effect(_, _, modify(Object, gain(static(Effect); defining(Effect))), _, _).
standing_effect(none, Effect) :-
    weighing(_), effect(_, _, Effect, _, _), may_vary(Effect).
may_vary(replace(Pattern, Replacement)) :- effect(_, _, replace(Pattern, Replacement), _, _).
may_vary(rule(Selection, Rule)) :-
    effect(_, _, rule(Selection, Rule), _, _), Selection != affected.
may_vary(while(Condition, Effect)) :- effect(_, _, while(Condition, Effect), _, _).

take_apart(Effect) :- standing_effect(_, Effect).
standing_part(Object, Effect, Path, Part) :-
    standing_effect(Object, Effect), conjunct(Effect, Path, Part),
    not conjunct(Effect, first(Path), _), not conjunct(Effect, inside(Path), _).

% A replacement effect reads nothing until its event comes.
replaces_event(replace(Pattern, Replacement), Event) :-
    standing_part(_, _, _, replace(Pattern, Replacement)), watches(Pattern, Event).
applies(Key, Part) :- may_change(Key, Event), replaces_event(Part, Event).
sensitive_to(Part, Aspect) :-
    standing_part(_, _, _, Part), not replaces_event(Part, _), reads(Part, Aspect),
    not indifferent_to(Part, Aspect).
indifferent_to(Part, battlefield) :- standing_part(_, _, _, Part), applies_one_by_one(Part).
sensitive_to(Part, entering) :- indifferent_to(Part, battlefield).
sensitive_to(Part, Aspect) :-
    standing_part(_, Effect, Path, Part), qualified_by(Effect, Path, Condition),
    reads(Condition, Aspect).
works_from(Zone, Effect) :- weighing(_), face_ability(_, _, from(Zone, static(Effect))).
sensitive_to(Part, Zone) :- works_from(Zone, Effect), standing_part(_, Effect, _, Part).
may_alter(Key, Part) :- may_change(Key, Aspect), sensitive_to(Part, Aspect).
may_alter(Key, Part) :-
    weighing(Key), standing_part(_, _, _, Part), not footprint(Part), not replaces_event(Part, _).

% 611.3b: a permanent takes its effects with it, and so does one that loses its abilities.
may_alter(Key, Part) :- may_remove(Key, Object), standing_part(Object, _, _, Part).
may_alter(Key, Part) :-
    may_change(Key, leaving), not removes_no_other(Key), standing_part(Object, _, _, Part),
    Object != none.
may_alter(Key, Part) :-
    may_change(Key, abilities), standing_part(Object, _, _, Part), Object != none.

% 611.2b: a duration may end.
unbounded(Key) :-
    may_change(Key, Aspect), effect(_, _, _, as_long_as(Condition), _), reads(Condition, Aspect).
