% A permanent that goes back to its owner's hand during an untap step (502.3).
%
% Tasks:   return_as_you_untap/1, untap_permanents
% Reads:   intended/2
% Derives: futile/1, propose/2
% Stores:  is/2

select(here, Reference) :- task(return_as_you_untap(Reference)).
add(is(Object, returns_in_untap(Player))) :-
    task(return_as_you_untap(Reference)), selected(here, Reference, Object), bound(you, Player).

propose(move(Object, hand, effect), 1) :-
    task(untap_permanents), active(Player), is(Object, returns_in_untap(Player)),
    zone(Object, battlefield).
% It leaves in place of untapping.
futile(untap(Object)) :- intended(untap(Object), _), intended(move(Object, hand, effect), _),
    is(Object, returns_in_untap(_)).
