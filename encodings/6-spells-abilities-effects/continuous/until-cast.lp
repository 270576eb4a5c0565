% Effects that last until their source card is cast from exile (611.2a).
%
% It has been cast only once its costs are paid (601.2i), so the effect can help to pay them.
%
% Reads:   effect_duration/1, effect/5, spell_cast/2
% Derives: will_read/2, on_hand/3, runs_out/1

awaits_casting(Env, Card, effect(Timestamp, Env, Effect, cast_from_exile, Copies)) :-
    spell_cast(obj(Card, N), _), is(obj(Card, N), cast_from(exile)),
    effect(Timestamp, Env, Effect, cast_from_exile, Copies).
context(Env) :- awaits_casting(Env, _, _).
runs_out(Fact) :- awaits_casting(Env, Card, Fact), binding(Env, self, obj(Card, _)).

on_hand(kept(duration), self, Card) :- effect_duration(cast_from_exile), bound(self, Card).
will_read(kept(duration), is(self)) :- effect_duration(cast_from_exile).
