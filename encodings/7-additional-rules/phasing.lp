% Phasing (702.26). A phased-out permanent is the same object, kept in the zone `phased_out`, where
% no other rule looks.
%
% The instruction phase_out. Stores zone, and is(Object, phases_in_with(X)): the player in whose
% untap step it phases in, or the permanent that it is attached to.

shared(leaves_combat).

select(here, Selection) :- task(phase_out(Selection)).

told_to_phase_out(Permanent) :-
    task(phase_out(Selection)), selected(here, Selection, Permanent), zone(Permanent, battlefield).

% 702.26a, 502.1
next(58, phasing_event) :- beginning(untap), mentioned(phase_out; phasing).
told_to_phase_out(Permanent) :-
    task(phasing_event), has(Permanent, keyword(phasing)), zone(Permanent, battlefield),
    has(Permanent, controller(Player)), active(Player).

% 702.26g, 702.26h
phases_out(Permanent) :- told_to_phase_out(Permanent).
phases_out(Attached) :- carried_out(Attached, _).
carried_out(Attached, Host) :- phases_out(Host), is(Attached, attached_to(Host)), zone(Attached, battlefield).

add(is(Attached, phases_in_with(Host))) :- carried_out(Attached, Host).
add(is(Permanent, phases_in_with(Player))) :-
    told_to_phase_out(Permanent), not carried_out(Permanent, _), has(Permanent, controller(Player)).

del(zone(Permanent, battlefield)) :- phases_out(Permanent).
add(zone(Permanent, phased_out)) :- phases_out(Permanent).
leaves_combat(Permanent) :- phases_out(Permanent).  % 506.4
note("702.26b", phases_out(Permanent)) :- phases_out(Permanent).

phases_in(Permanent, Player) :-
    task(phasing_event), active(Player), is(Permanent, phases_in_with(Player)), zone(Permanent, phased_out).
phases_in(Attached, Host) :- phases_in(Host, _), is(Attached, phases_in_with(Host)), zone(Attached, phased_out).

undecided(phased_out_under_departed_player) :-
    task(phasing_event), is(Permanent, phases_in_with(Player)), zone(Permanent, phased_out), result(Player, _).

del(zone(Permanent, phased_out); is(Permanent, phases_in_with(X))) :- phases_in(Permanent, X).
add(zone(Permanent, battlefield)) :- phases_in(Permanent, _).
note("702.26c", phases_in(Permanent)) :- phases_in(Permanent, _).

next(1, refresh) :- phases_out(_).
next(1, refresh) :- phases_in(_, _).
