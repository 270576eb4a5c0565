% Which abilities an event triggers, and how many times (603.2, 603.6, 603.7, 603.8).
%
% Tasks:   notice
% Reads:   being_announced/2, controlled_until_now/3, delayed/5, happened/1, proposed/2,
%          resolving_ability/2, role/3, ruled/4, stacked/3, waiting/3
%          watcher(Id, Env, Trigger, Instruction, Copies): a triggered ability that now works
% Derives: awaits_event, echoed/3, fires/3, from_event(Variable), hushed/2, ignored_by/2,
%          in_sight/1, listening_for/3, listens/4, modifier_sees/2, occasion(Id, Occasion), role/3,
%          same_move/2, sets_off/3
% Stores:  triggering(Id, Env, Trigger, Instruction, Cause, Copies)

local(triggering).
slices_by(triggering).

in_sight(Event) :- task(notice), happened(Event).
forget(happened) :- task(notice).

% 113.6: on the battlefield, unless the ability says where it works.
listens(Object, Key, Trigger, Instruction) :-
    task(notice), ability(Object, Key, triggered(Trigger, Instruction)), zone(Object, battlefield).
listens(Object, Key, Trigger, Instruction) :-
    task(notice), ability(Object, Key, from(Place, triggered(Trigger, Instruction))),
    zone(Object, Zone), Zone != entering, Place = (Zone; anywhere).

% 603.3a, 603.7d-e
watcher(of(Object, Key), env(self, Object, env(you, Player, empty)), Trigger, Instruction, 1) :-
    listens(Object, Key, Trigger, Instruction), has(Object, controller(Player)),
    not controlled_until_now(Object, Trigger, _).
watcher(of(Object, Key), env(self, Object, env(you, Player, empty)), Trigger, Instruction, 1) :-
    listens(Object, Key, Trigger, Instruction), controlled_until_now(Object, Trigger, Player).
watcher(later(Env, Trigger, Duration, Instruction), Env, Trigger, Instruction, Copies) :-
    task(notice), delayed(Env, Trigger, Duration, Instruction, Copies).

% A trigger is a pattern inside any number of qualifications.
listening_for(Id, Env, Trigger) :- watcher(Id, Env, Trigger, _, _).
listening_for(Id, Env, Inner) :-
    listening_for(Id, Env, (intervening(_, Inner); only_when(_, Inner); once_each_turn(Inner))).
watch(Env, Pattern) :- listening_for(_, Env, (Pattern; one_or_more(Pattern); once_per(_, Pattern))).

% 603.2c: each occasion is one triggering, and may gather several events.
fires(Id, Event, Event) :- listening_for(Id, Env, Pattern), sees(Env, Pattern, Event).
fires(Id, batch, Event) :- listening_for(Id, Env, one_or_more(Pattern)), sees(Env, Pattern, Event).
fires(Id, each(X), Event) :-
    listening_for(Id, Env, once_per(Role, Pattern)), sees(Env, Pattern, Event),
    role(Event, Role, X).

% 603.8: not again until it has left the stack.
ask(Env, Condition) :- listening_for(_, Env, state(Condition)).
not_yet_resolved(Source, Instruction) :- waiting(_, item(_, Source, _, _, Instruction), _).
not_yet_resolved(Source, Instruction) :- being_announced(Source, Instruction).
not_yet_resolved(Source, Instruction) :- stacked(_, item(_, Source, _, _, Instruction), _).
not_yet_resolved(Source, Instruction) :- resolving_ability(Source, Instruction).
not_yet_resolved(Source, Instruction) :- not_yet_resolved(Source, rechecking(_, Instruction)).
fires(of(Source, Key), state, none) :-
    listening_for(of(Source, Key), Env, state(Condition)), holds(Env, Condition),
    watcher(of(Source, Key), _, _, Instruction, _), not not_yet_resolved(Source, Instruction).
fires(later(Env, Trigger, Duration, Instruction), state, none) :-
    listening_for(later(Env, Trigger, Duration, Instruction), Env, state(Condition)),
    holds(Env, Condition).

watch(Env, Pattern) :- listening_for(_, Env, unread_trigger(_, _, Pattern)).
% A move is reported by where it is from or to. An unread trigger may watch any of them.
role(event(moves(From, To), S, O, P, N), kind, moves(anywhere, anywhere)) :-
    listening_for(_, _, unread_trigger(_, _, _)), in_sight(event(moves(From, To), S, O, P, N)).
undecided(unread_trigger(Name, Line, Pattern)) :-
    listening_for(_, Env, unread_trigger(Name, Line, Pattern)), sees(Env, Pattern, _).
undecided(unread_trigger(Name, Line, any_event)) :-
    listening_for(_, _, unread_trigger(Name, Line, any_event)), in_sight(_).

% 603.2d, 101.2: effects that add or stop triggerings go by what the event happened to.
trigger_modifier(Id, Env, Pattern) :-
    task(notice),
    ruled(_, (triggers_again(Pattern); triggers_nothing(Pattern); ignores_event(Pattern)), Env, Id).
watch(Env, Pattern) :- trigger_modifier(_, Env, Pattern).
modifier_sees(Id, Event) :-
    trigger_modifier(Id, Env, Pattern), sees(Env, Pattern, Seen), same_happening(Seen, Event).
same_happening(Event, Event) :- trigger_modifier(_, _, _), in_sight(Event).
same_happening(event(moves(A, B), S, O, P, N), event(moves(C, D), S, O, P, N)) :-
    trigger_modifier(_, _, _), in_sight(event(moves(A, B), S, O, P, N)),
    in_sight(event(moves(C, D), S, O, P, N)).
% Combat damage is damage, and a spell is a spell or ability, whichever a trigger calls it.
kind_within((damage; combat_damage; noncombat_damage), damage).
kind_within((targeted; targeted_by; targeted_by_spell), targeted).
same_happening(event(Kind, S, O, P, N), event(Alike, S, O, P, N)) :-
    trigger_modifier(_, _, _), in_sight(event(Kind, S, O, P, N)), kind_within(Kind, Family),
    in_sight(event(Alike, S, O, P, N)), kind_within(Alike, Family).

% A zone change is one event, though some triggers see it before and others after (603.6c, 603.10a).
% Its earlier or later side is shown to these effects alone.
same_move(event(moves(battlefield, (To; anywhere)), Old, none, Player, none),
          event(moves(anywhere, To), New, none, Owner, none)) :-
    trigger_modifier(_, _, _), happened(event(moves(anywhere, To), New, none, Owner, none)),
    is(Old, became(New)), former(Old, battlefield), has(Old, controller(Player)).
same_move(event(moves(anywhere, battlefield), New, none, Player, none),
          event(moves(graveyard, anywhere), Old, none, Owner, none)) :-
    trigger_modifier(_, _, _), happened(event(moves(graveyard, anywhere), Old, none, Owner, none)),
    proposed(enter(Old, New, _), _), has(New, controller(Player)).
in_sight(Side) :- same_move(Side, _).
same_happening(Side, Event) :- same_move(Side, Event).
% A card's own "from anywhere" ability triggers in the graveyard, where it is no creature that died.
spared(of(Card, Key), event(moves(anywhere, graveyard), Card, O, P, N)) :-
    fires(of(Card, Key), _, event(moves(anywhere, graveyard), Card, O, P, N)).
hushed(Id, Event) :- fires(Id, _, Event), silenced(Event), not spared(Id, Event).

silenced(Event) :- ruled(_, triggers_nothing(_), _, Id), modifier_sees(Id, Event).
ignored_by(of(Source, Key), Event) :-
    fires(of(Source, Key), _, Event), ruled(Source, ignores_event(_), _, Id),
    modifier_sees(Id, Event).
sets_off(Id, Occasion, Event) :-
    fires(Id, Occasion, Event), not hushed(Id, Event), not ignored_by(Id, Event),
    not same_move(Event, _).
echoed(of(Source, Key), Occasion, Echo) :-
    sets_off(of(Source, Key), Occasion, Event), ruled(Source, triggers_again(_), _, Echo),
    modifier_sees(Echo, Event).
echoed(of(Source, Key), Occasion, Echo) :-
    sets_off(of(Source, Key), Occasion, _), ruled(Source, always_triggers_again, _, Echo).

% The event's roles replace any that a delayed trigger brought with it.
from_event(event(subject; other; player; controller(subject; other)); event_amount).
occasion(Id, Occasion) :- sets_off(Id, Occasion, _).
event_gives(Id, Occasion, event(Role), X) :-
    sets_off(Id, Occasion, Event), role(Event, Role, X), from_event(event(Role)),
    not discarded_from_view(X, _).
% 400.7e: a card that is discarded into a hidden zone is not found there.
discarded_from_view(New, Old) :-
    task(notice), happened(event(discards, New, _, _, _)), zone(New, library), is(Old, became(New)).
event_gives(Id, Occasion, event(subject), Old) :-
    sets_off(Id, Occasion, event(_, New, _, _, _)), discarded_from_view(New, Old).
event_gives(Id, Occasion, event_amount, Total) :-
    occasion(Id, Occasion), Total > 0,
    Total = #sum{N, Event : sets_off(Id, Occasion, Event), role(Event, amount, N);
                 1, Event : sets_off(Id, Occasion, Event), role(Event, subject, _),
                            not role(Event, amount, _)}.
context(Env) :- watcher(_, Env, _, _, _).
pack(fired(Id, Occasion), Variable, X) :- event_gives(Id, Occasion, Variable, X).
pack(fired(Id, Occasion), Variable, X) :-
    occasion(Id, Occasion), watcher(Id, Env, _, _, _), binding(Env, Variable, X),
    not event_gives(Id, Occasion, Variable, _).
% 400.7e
pack(fired(Id, Occasion), followed, Object) :-
    sets_off(Id, Occasion, event(Kind, Object, _, _, _)), departure(Kind),
    not happened(event(moves(_, hand), Object, _, _, _)),
    not happened(event(moves(_, library), Object, _, _, _)).
departure(moves((battlefield; graveyard), (anywhere; graveyard; exile; command)); sacrifices;
        destroyed).
% 400.7f
pack(fired(of(Source, Key), Occasion), followed, Source) :-
    sets_off(of(Source, Key), Occasion, event(moves(battlefield, _), Host, _, _, _)),
    is(Source, attached_to(Host)), has(Source, subtype(enchantment, "Aura")).
% 107.3m
pack(fired(of(Source, Key), Occasion), x, X) :-
    sets_off(of(Source, Key), Occasion, event((moves(_, battlefield); casts), Source, _, _, _)),
    is(Source, x(X)).

add(triggering(Id, Env, Trigger, Instruction, Cause, Copies + Echoes)) :-
    occasion(Id, Occasion), watcher(Id, _, Trigger, Instruction, Copies),
    packed(fired(Id, Occasion), Env), Cause = #min{Event : sets_off(Id, Occasion, Event)},
    Echoes = #count{Echo : echoed(Id, Occasion, Echo)}.

% What was seen by looking back is confirmed only after the event.
next(1, confirm_triggers) :- occasion(_, _), not awaits_event.
next(1, confirm_triggers) :- task(notice), triggering(_, _, _, _, _, _), not awaits_event.
awaits_event :- proposed((move(_, _, _); enter(_, _, _); lose_game(_)), _).

% Forgetting early lets the objects that an event has made alike be seen to be so.
collect :- task(notice), happened(_), not awaits_event.
