% Phasing (702.26).
%
% A phased-out permanent is the same object, kept in the zone `phased_out`, where no other rule
% looks. The events are phases_in and phases_out.
%
% Tasks:   phase_out(Selection), phasing_event, report_phased_in(Permanent), vanish
% Reads:   beginning/1, held_out/1, let_back/1, result/2, ruled/4
% Derives: carried_out/2, leaves_combat/1, occurs/1, phases_out/1
% Stores:  happened/1, zone/2
%          is(Object, phases_in_with(X)): the player in whose untap step it phases in, or the
%              permanent that it is attached to, or itself if it waits for something else

select(here, Selection) :- task(phase_out(Selection)).

told_to_phase_out(Permanent) :-
    task(phase_out(Selection)), selected(here, Selection, Permanent), zone(Permanent, battlefield).

told_to_phase_out(Permanent) :- held_out(Permanent).

% 702.26a, 502.1
next(after_events + 3, phasing_event) :- beginning(untap), mentioned(phase_out; phasing).
told_to_phase_out(Permanent) :-
    task(phasing_event), has(Permanent, keyword(phasing)), zone(Permanent, battlefield),
    has(Permanent, controller(Player)), active(Player).

% 702.26g, 702.26h
phases_out(Permanent) :- told_to_phase_out(Permanent), not ruled(Permanent, cant_phase_out, _, _).
phases_out(Attached) :- carried_out(Attached, _).
carried_out(Attached, Host) :-
    phases_out(Host), is(Attached, attached_to(Host)), zone(Attached, battlefield),
    not ruled(Attached, cant_phase_out, _, _).

add(is(Attached, phases_in_with(Host))) :- carried_out(Attached, Host).
add(is(Permanent, phases_in_with(Player))) :-
    phases_out(Permanent), not carried_out(Permanent, _), has(Permanent, controller(Player)),
    not held_out(Permanent).

vanishing(Permanent) :-
    task(vanish), is(Permanent, phases_in_with(_)), zone(Permanent, battlefield).
del(zone(Permanent, battlefield)) :- vanishing(Permanent).
add(zone(Permanent, phased_out)) :- vanishing(Permanent).
leaves_combat(Permanent) :- vanishing(Permanent).  % 506.4
note("702.26b", phases_out(Permanent)) :- vanishing(Permanent).

phases_in(Permanent, Player) :-
    task(phasing_event), active(Player), is(Permanent, phases_in_with(Player)),
    zone(Permanent, phased_out).
phases_in(Permanent, Permanent) :- let_back(Permanent).
phases_in(Attached, Host) :-
    phases_in(Host, _), is(Attached, phases_in_with(Host)), zone(Attached, phased_out).

undecided(phased_out_under_departed_player) :-
    task(phasing_event), is(Permanent, phases_in_with(Player)), zone(Permanent, phased_out),
    result(Player, _).

del(zone(Permanent, phased_out); is(Permanent, phases_in_with(X))) :- phases_in(Permanent, X).
add(zone(Permanent, battlefield)) :- phases_in(Permanent, _).
note("702.26c", phases_in(Permanent)) :- phases_in(Permanent, _).

next(4, report_phased_in(Permanent)) :- phases_in(Permanent, _), watched(phases_in).
next(3, refresh) :- phases_in(_, _).
occurs(event(phases_in, Permanent, none, Player, none)) :-
    task(report_phased_in(Permanent)), has(Permanent, controller(Player)).

% 603.10b: a trigger sees a permanent phase out as things were just before.
add(happened(event(phases_out, Permanent, none, Player, none))) :-
    phases_out(Permanent), has(Permanent, controller(Player)).
next(1, observe; 2, vanish; 3, refresh) :- phases_out(_).
