% Which bindings to carry into the future.
%
% Dropping the unread ones lets equal states merge, and lets last-known information be forgotten.
%
% Reads:   self_contained/1
%          on_hand(Key, Variable, Value), will_read(Key, Term): what is bound, and what will be read
%              with it
% Derives: pack/3, retains(Key, Variable)

pack(Key, Variable, Value) :- on_hand(Key, Variable, Value), retains(Key, Variable).

retains(Key, you) :- on_hand(Key, you, _).
retains(Key, Variable) :- on_hand(Key, Variable, _), will_read(Key, Term), mentions(Term, Variable),
    not of_one_resolution(Variable).

% Some constructs read a binding without naming it. So all are kept, unless the term's footprint
% says that none does.
may_read_anything(Key) :- will_read(Key, Term), not self_contained(Term).
retains(Key, Variable) :-
    on_hand(Key, Variable, _), may_read_anything(Key), not of_one_resolution(Variable).

% A target is judged against the ability's source (702.16b).
pack(Key, self, Source) :-
    on_hand(Key, self, Source), will_read(Key, Term), mentions(Term, targeting).

retains(Key, followed) :- retains(Key, Variable), on_hand(Key, Variable, Object),
    on_hand(Key, followed, Object), Variable != followed.

of_one_resolution(tapped_for_mana; triggered_by_mana; paying_for; upkeep_cost).
of_one_resolution(mode; applied; entrant; lapsed; interrupted).
of_one_resolution(given(Option)) :- on_hand(_, given(Option), _).
