% Day and night (731, 702.145), and how many spells were cast last turn.
%
% Reads this_turn and the ability bound_to(Daytime). Derives the instruction make_it, the condition
% it_is, the amount most_spells_last_turn and the event day_turns.
% Stores daytime(day/night), spells_last_turn(Player, N) and last_active(Player).

shared(satisfied).

tracking_spells :- mentioned(most_spells_last_turn; bound_to; make_it).
recalled(casts) :- tracking_spells.

forget(spells_last_turn; last_active) :- turn_beginning(_), tracking_spells.
add(last_active(Player)) :- turn_beginning(_), tracking_spells, active(Player).
add(spells_last_turn(Caster, N)) :-
    turn_beginning(Player), tracking_spells, this_turn(record(casts, Player, event(_, _, _, Caster, _), _)),
    N = #sum { Times, Spell : this_turn(record(casts, Player, event(_, Spell, _, Caster, _), Times)) }.

value(Context, most_spells_last_turn, Most) :-
    evaluate(Context, most_spells_last_turn), Most = #max { 0; N : spells_last_turn(_, N) }.

satisfied(Context, it_is(Daytime)) :- ask(Context, it_is(Daytime)), daytime(Daytime).

turns_to(Daytime) :- task(make_it(Daytime)), not daytime(Daytime).

% 502.2
next(59, check_daytime) :- beginning(untap), daytime(_).
turns_to(night) :- task(check_daytime), daytime(day), last_active(Player), not spells_last_turn(Player, _).
turns_to(day) :- task(check_daytime), daytime(night), last_active(Player), spells_last_turn(Player, N), N >= 2.

% 702.145c-g: these happen at once, so every refresh looks for them.
next(8, follow_daytime) :- task(refresh), mentioned(bound_to).

bound_permanent(Daytime) :- task(follow_daytime), ability(Object, _, bound_to(Daytime)), zone(Object, battlefield).
turns_to(day) :- bound_permanent(day), not daytime(_).
turns_to(night) :- bound_permanent(night), not bound_permanent(day), not daytime(_).

to_transform(Object) :-
    task(follow_daytime), ability(Object, _, bound_to(Daytime)), daytime(Now), Now != Daytime,
    zone(Object, battlefield).
% 702.145b
to_transform(Object) :- task(follow_daytime), ability(Object, _, bound_to(day)), daytime(night), zone(Object, entering).
next(1, refresh) :- task(follow_daytime), turns_over(_, _).

forget(daytime) :- turns_to(_).
add(daytime(Daytime)) :- turns_to(Daytime).
note("731.1", becomes_time(Daytime)) :- turns_to(Daytime).
next(1, refresh) :- turns_to(_).
% 731.1a
occurs(event(day_turns, none, none, Player, none)) :- turns_to(_), daytime(_), active(Player).
