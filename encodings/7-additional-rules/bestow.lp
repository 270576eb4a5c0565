% Bestow (702.103).
%
% The card's own abilities make it an Aura while it has the status paid("bestow").
%
% Tasks:   refresh, resolve/1
% Reads:   checked/1, cost_paid/1, rechecked/3, rightly_attached/1, still_legal/2
% Derives: state_based/2
%          unbestowed(Object): takes that status away

% 702.103b: from the moment that the cost is chosen.
next(at_once, refresh) :- cost_paid("bestow").

% 702.103e: a spell whose target is illegal resolves as a creature.
unbestowed(Spell) :-
    task(resolve(item(Spell, _, _, _, _))), rechecked(_, _, _), is(Spell, paid("bestow")),
    not still_legal(_, _).
next(at_once, refresh) :- task(resolve(_)), unbestowed(_).

% 702.103f, 702.103g: an Aura that becomes unattached is a creature at once.
hosted(Aura) :- is(Aura, paid("bestow")), is(Aura, attached_to(Host)), zone(Host, _).
unbestowed(Aura) :-
    task(refresh), is(Aura, paid("bestow")), zone(Aura, battlefield), not hosted(Aura).

% One that is attached illegally waits for state-based actions.
unbestowed(Aura) :- checked(Aura), is(Aura, paid("bestow")), not rightly_attached(Aura).
state_based("702.103f", unattach(Aura)) :- checked(Aura), unbestowed(Aura).

del(is(Object, paid("bestow"))) :- unbestowed(Object).
