% Storing the effects that begin (611.2), so that the same effects make the same state in any order.
%
% A refresh is queued after them.
%
% Reads:   begins_effect(Env, Effect, Duration, Part), cumulative/1, deferring, never_starts,
%          order_free/1, timestamp/2
% Derives: new_effect(Env, Effect, Duration)
% Stores:  effect/5

new_effect(Env, Effect, Duration) :- begins_effect(Env, Effect, Duration, _), not never_starts.

% 613.7b
is_dated(modify(Object, Change)) :-
    new_effect(_, modify(Object, Change), _), not order_free(Change).
is_dated(copies(Object, Face)) :- new_effect(_, copies(Object, Face), _).

latest_timestamp(Latest) :-
    is_dated(_),
    Latest = #max { 0; Timestamp : timestamp(_, Timestamp);
                    Timestamp : effect(Timestamp, _, (modify(_, _); copies(_, _)), _, _) }.

% A second copy of these adds nothing but its timestamp.
idempotent(modify(Object, Change)) :-
    new_effect(_, modify(Object, Change), _), not cumulative(Change).
idempotent(copies(Object, Face)) :- new_effect(_, copies(Object, Face), _).

cumulative(switch_power_and_toughness) :- new_effect(_, modify(_, switch_power_and_toughness), _).
cumulative(gain(Ability)) :-
    new_effect(_, modify(_, gain(Ability)), _), not redundant_ability(Ability).
redundant_ability(keyword(Keyword)) :- new_effect(_, modify(_, gain(keyword(Keyword))), _).

effect_stamp(Effect, Latest + 1) :- is_dated(Effect), latest_timestamp(Latest).
effect_stamp(Effect, 0) :- new_effect(_, Effect, _), not is_dated(Effect).

% The first copy stays if a later static ability may build on it (613.8a), or if it is part of an
% effect whose other parts are not repeated (205.3d).
built_on(Timestamp, modify(Object, Change)) :-
    is_dated(modify(Object, Change)), effect(Timestamp, _, modify(Object, Change), _, _),
    timestamp(_, Later), Later > Timestamp.
built_on(Timestamp, modify(Object, Change)) :-
    is_dated(modify(Object, Change)), effect(Timestamp, Env, modify(Object, Other), Duration, _),
    not new_effect(Env, modify(Object, Other), Duration).

del(effect(Timestamp, Env, Effect, Duration, 1)) :-
    new_effect(Env, Effect, Duration), idempotent(Effect),
    effect(Timestamp, Env, Effect, Duration, 1), not built_on(Timestamp, Effect).
add(effect(Timestamp, Env, Effect, Duration, 1)) :-
    new_effect(Env, Effect, Duration), idempotent(Effect), effect_stamp(Effect, Timestamp).

counted_effect(Timestamp, Env, Effect, Duration) :-
    new_effect(Env, Effect, Duration), not idempotent(Effect), effect_stamp(Effect, Timestamp).

del(effect(Timestamp, Env, Effect, Duration, Copies)) :-
    counted_effect(Timestamp, Env, Effect, Duration),
    effect(Timestamp, Env, Effect, Duration, Copies).
add(effect(Timestamp, Env, Effect, Duration, Total)) :-
    counted_effect(Timestamp, Env, Effect, Duration),
    Total = #sum { 1, Part : begins_effect(Env, Effect, Duration, Part);
                   Copies : effect(Timestamp, Env, Effect, Duration, Copies) }.

note("611.2", effect_begins(Effect, Duration)) :- new_effect(_, Effect, Duration).
% 608.2f: effects that begin together are all worked out before any of them applies.
next(with_events, refresh) :- new_effect(_, _, _), not deferring.
