% Finding an object again after it has changed zones (400.7c, 400.7j, 400.7k).
%
% A variable that held it is handed on to the new object, or else the old one is bound to
% `followed`, and references.lp goes from there to what it became.
%
% Tasks:   perform
% Reads:   bypassed/2, effect/5, moving/4, performing/2, rewrite/5, zone_of/2
% Derives: hidden_zone(Zone)
% Stores:  effect/5, is/2
%          diverted_from_view(Object): a replacement effect is sending it to a hidden zone

local(diverted_from_view).

hidden_zone(hand; library).

% 400.7j: the effect that moves an object can find it again, but not in a hidden zone that it did
% not name itself.
add(diverted_from_view(Old)) :-
    rewrite(_, _, divert(Destination), (move(Old, _, _); enter(Old, _, _)), _),
    zone_of(Destination, Zone), hidden_zone(Zone).
forget(diverted_from_view) :- task(perform), diverted_from_view(_).
lost_track(Old) :- moving(Old, _, To, _), diverted_from_view(Old), hidden_zone(To).
traced(Old) :- moving(Old, _, _, _), not lost_track(Old).

% What it was on the battlefield or the stack is still read from the old object (608.2h), unless it
% arrives in one of those.
in_play(battlefield; stack).
held(Variable, Old, Old) :-
    bound(Variable, Old), traced(Old), Variable != followed, not bypassed(Variable, Old).
trail(Old, Old) :- moving(_, _, _, _), bound(followed, Old).
trail(First, Later) :- trail(First, Earlier), bound(followed, Earlier), is(Earlier, became(Later)).
reached(Variable, Value, Old) :-
    bound(Variable, Value), Variable != followed, trail(Value, Old), traced(Old),
    not bypassed(Variable, Value).
handed_on(Variable, Value, New) :-
    held(Variable, Value, Old), moving(Old, From, To, New), To != gone, not in_play(From).
handed_on(Variable, Value, New) :- held(Variable, Value, Old), moving(Old, _, To, New), in_play(To).
handed_on(Variable, Value, New) :-
    reached(Variable, Value, Old), moving(Old, _, To, New), in_play(To).
del(bound(Variable, Value)) :- handed_on(Variable, Value, _).
bind(Variable, New) :- handed_on(Variable, _, New).
bind(followed, Old) :- held(Variable, Value, Old), not handed_on(Variable, Value, _).
bind(followed, Old) :- reached(Variable, Value, Old), not handed_on(Variable, Value, _).

% 400.7c: an effect that prevents a permanent spell's damage goes on to prevent the permanent's.
resolving_into_permanent(Spell) :- performing(enter(Spell, _, resolved), _).
lasting_replacement(Replacement, effect(Time, Env, replace(Pattern, Replacement), Duration, N)) :-
    resolving_into_permanent(_), effect(Time, Env, replace(Pattern, Replacement), Duration, N).
lasting_replacement(Inner, Effect) :-
    lasting_replacement((also(Inner, _); also_once(Inner, _); optional(Inner)), Effect).
lasting_prevention(Env, effect(Time, Env, Effect, Duration, Copies)) :-
    lasting_replacement((prevent_all; prevent(_); prevent_next(_)),
                        effect(Time, Env, Effect, Duration, Copies)).
context(Env) :- lasting_prevention(Env, _).
follows_spell(Spell, Effect) :-
    lasting_prevention(Env, Effect), resolving_into_permanent(Spell), binding(Env, _, Spell),
    not binding(Env, followed, Spell).
del(Effect) :- follows_spell(_, Effect).
add(effect(Time, env(followed, Spell, Env), Effect, Duration, Copies)) :-
    follows_spell(Spell, effect(Time, Env, Effect, Duration, Copies)).

% 400.7k: whatever refers to a discarded card finds it after its madness ability has moved it on.
add(is(Card, madness_declined)) :-
    performing(move(Card, _, effect), _), bound(self, Card), moving(Card, exile, To, _),
    has(Card, keyword(named("madness"))), not hidden_zone(To).
