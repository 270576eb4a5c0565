% Day and night (731, 702.145).
%
% The ability is bound_to(Daytime), the condition is it_is, and the event is day_turns.
%
% Tasks:   check_daytime, follow_daytime, make_it(Daytime), refresh
% Reads:   ask/2, beginning/1, turn_before/1, turn_beginning/1, turns_over/2
% Derives: occurs/1, recalled(Pattern), recalls_last_turn, satisfied/2, to_transform/1, turns_to/1
% Stores:  daytime(day/night)
%          last_active(Player): whose turn the last one was

may_be_day :- mentioned(bound_to; make_it).
may_be_day :- daytime(_).
recalled(casts) :- may_be_day.
recalls_last_turn :- may_be_day.

forget(last_active) :- turn_beginning(_), may_be_day.
add(last_active(Player)) :- turn_beginning(_), may_be_day, active(Player).

satisfied(Context, it_is(Daytime)) :- ask(Context, it_is(Daytime)), daytime(Daytime).

turns_to(Daytime) :- task(make_it(Daytime)), not daytime(Daytime).

% 502.2
next(after_events + 4, check_daytime) :- beginning(untap), daytime(_).
spells_last_turn(Spells) :-
    task(check_daytime), last_active(Caster), active(Player),
    Spells = #sum { Times, Spell :
                    turn_before(record(casts, Player, event(_, Spell, _, Caster, _), Times)) }.
turns_to(night) :- daytime(day), spells_last_turn(0).
turns_to(day) :- daytime(night), spells_last_turn(Spells), Spells >= 2.

% 702.145c-g: these happen at once, so every refresh looks for them.
next(refresh_daytime, follow_daytime) :- task(refresh), mentioned(bound_to).

bound_permanent(Daytime) :-
    task(follow_daytime), ability(Object, _, bound_to(Daytime)), zone(Object, battlefield).
turns_to(day) :- bound_permanent(day), not daytime(_).
turns_to(night) :- bound_permanent(night), not bound_permanent(day), not daytime(_).

to_transform(Object) :-
    task(follow_daytime), ability(Object, _, bound_to(Daytime)), daytime(Now), Now != Daytime,
    zone(Object, battlefield).
% 702.145b
to_transform(Object) :-
    task(follow_daytime), ability(Object, _, bound_to(day)), daytime(night), zone(Object, entering).
next(1, refresh) :- task(follow_daytime), turns_over(_, _).

forget(daytime) :- turns_to(_).
add(daytime(Daytime)) :- turns_to(Daytime).
note("731.1", becomes_time(Daytime)) :- turns_to(Daytime).
next(1, refresh) :- turns_to(_).
% 731.1a
occurs(event(day_turns, none, none, Player, none)) :- turns_to(_), daytime(_), active(Player).
