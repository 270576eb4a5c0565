% Which replacement or prevention effect applies next, and who decides (616).
%
% Tasks:   happen, offer_replacement(Id, Action)
% Reads:   apnap/2, built_in/4, describes/2, exempt/2, from_event/1, in_force/3, pending/2,
%          more_may_follow/1, precedes/2, role/3, round/1
% Derives: applicable(Id, Action), damage_shield(Id), in_dispute(Rank, Action, Player), in_sight/1,
%          on_offer(Id, Action), replacer(Id, Env, Pattern, Replacement), replacer_sees/3, spends/1
% Stores:  had_its_turn(Action, Id), replacing(Id, Env, Replacement, Action)

local(replacing).
slices_by(replacing).

replacer(Id, Env, Pattern, Replacement) :-
    task(happen), in_force(Id, Env, replace(Pattern, Replacement)).
replacer(Id, Env, Pattern, Replacement) :- task(happen), built_in(Id, Env, Pattern, Replacement).
in_sight(Event) :- task(happen), pending(Action, _), describes(Action, Event).
watch(Env, Pattern) :- replacer(_, Env, Pattern, _).

% All the tokens that a player creates are one event; any other action is an event by itself.
grouped(create(Player, Face, Arrival), tokens_of(Player)) :-
    pending(create(Player, Face, Arrival), _).
part_of(Action, Whole) :- grouped(Action, Whole).
part_of(Action, Action) :- pending(Action, _), not grouped(Action, _).

% 614.5: one opportunity each, including in the events that replace this one.
replacer_sees(Id, Action, Event) :-
    replacer(Id, Env, Pattern, _), sees(Env, Pattern, Event), describes(Action, Event).
applicable(Id, Action) :-
    replacer_sees(Id, Action, _), part_of(Action, Whole), not had_its_turn(Whole, Id),
    not bound(applied, Id), not not_yet_working(Id), not exempt(Action, Id),
    not irreplaceable(Action).
% 800.4a
irreplaceable(move(Object, gone, Cause)) :- pending(move(Object, gone, Cause), _).

% 614.12: of an entering permanent's own effects, only those about itself alone apply.
pattern_part(Pattern, Pattern) :- replacer(of(Source, _, _), _, Pattern, _), zone(Source, entering).
pattern_part(Pattern, Inner) :- pattern_part(Pattern, (where(_, _, Inner); provided(_, Inner))).
not_yet_working(of(Source, Key, Effect)) :-
    replacer(of(Source, Key, Effect), _, Pattern, _), zone(Source, entering),
    not pattern_part(Pattern, where(subject, is(self), _)).

% 616.1b, 616.1c: changes of control go first, then copying.
precedes(arrive(under(Player)), 1) :- replacer(_, _, _, arrive(under(Player))).
urgency(Id, Whole, Rank) :-
    applicable(Id, Action), part_of(Action, Whole), replacer(Id, _, _, Replacement),
    Rank = #min{N : precedes(Replacement, N); 9}.
on_offer(Id, Whole) :-
    urgency(Id, Whole, Rank), Rank = #min{N : urgency(_, Whole, N)}, not more_may_follow(Whole).

% 615.7, 615.8
replacer_part(Id, Replacement) :- replacer(Id, _, _, Replacement).
replacer_part(Id, Inner) :-
    replacer_part(Id, (also(Inner, _); also_once(Inner, _); optional(Inner))).
damage_shield(Id) :- replacer_part(Id, (prevent_next(_); redirect_next(_, _))).
single_use(resolved(effect(Time, Env, Effect, once(Duration)), Copy, Part)) :-
    replacer(resolved(effect(Time, Env, Effect, once(Duration)), Copy, Part), _, _, _).
used_up(Id) :- damage_shield(Id).
used_up(Id) :- single_use(Id).

% Where there is nothing to decide, many events are dealt with in one step.
several_apply(Whole) :- on_offer(Id, Whole), on_offer(Other, Whole), Id < Other.
uncontested(Id, Whole) :-
    round(replace), on_offer(Id, Whole), not several_apply(Whole), not used_up(Id).
acted_upon(Action, Player) :- describes(Action, event(gets_any_counters, _, _, Player, _)).
affects(Action, Player) :- acted_upon(Action, Player).
affects(Action, Player) :- describes(Action, event(_, _, _, Player, _)), not acted_upon(Action, _).
in_dispute(Rank, Whole, Player) :-
    round(replace), not uncontested(_, _), on_offer(_, Whole), part_of(Action, Whole),
    affects(Action, Player), apnap(Player, Rank).

% 616.1: the affected player chooses, in turn order. A shield may be spent on any of the damage
% (615.7).
first_dispute(Whole, Player) :-
    in_dispute(Rank, Whole, Player), (Rank, Whole) = #min{(R, W) : in_dispute(R, W, _)}.
decider(Player) :- first_dispute(_, Player).
pick_between(1, 1) :- first_dispute(_, _).
option(replacement(Id, Whole)) :- first_dispute(Whole, _), on_offer(Id, Whole).
option(replacement(Id, Other)) :-
    first_dispute(Whole, Player), on_offer(Id, Whole), damage_shield(Id), on_offer(Id, Other),
    in_dispute(_, Other, Player).

takes_effect(Id, Action) :- uncontested(Id, Whole), applicable(Id, Action), part_of(Action, Whole).
takes_effect(Id, Action) :-
    picked(replacement(Id, Whole)), applicable(Id, Action), part_of(Action, Whole).
% "The next time" covers everything that happens at that time.
takes_effect(Id, Action) :- picked(replacement(Id, _)), single_use(Id), applicable(Id, Action).

% The replacement is read with the event's roles bound, and hands on what has been applied (614.5).
context(Env) :- applicable(Id, _), replacer(Id, Env, _, _).
pack(replaces(Id, Action), Variable, Value) :-
    applicable(Id, Action), replacer(Id, Env, _, _), binding(Env, Variable, Value),
    not from_event(Variable).
pack(replaces(Id, Action), event(Role), X) :-
    applicable(Id, Action), replacer_sees(Id, Action, Event), role(Event, Role, X),
    from_event(event(Role)).
% One for "the next time" will be gone, and a like effect may then have its Id.
pack(replaces(Id, Action), applied, Id) :- applicable(Id, Action), not single_use(Id).
pack(replaces(Id, Action), applied, Earlier) :-
    applicable(Id, Action), part_of(Action, Whole), had_its_turn(Whole, Earlier),
    not preventive(Id).
% 615.5: but what follows a prevention is a new event.
preventive(Id) :- replacer_part(Id, (prevent_all; prevent(_); prevent_next(_))).
pack(replaces(Id, Action), applied, Earlier) :- applicable(Id, Action), bound(applied, Earlier).
pack(replaces(Id, move(Object, To, Cause)), followed, Object) :-
    applicable(Id, move(Object, To, Cause)).
pack(replaces(Id, enter(Old, New, Cause)), entrant, New) :- applicable(Id, enter(Old, New, Cause)).
% 107.3m
pack(replaces(of(New, Key, Effect), enter(Old, New, Cause)), x, X) :-
    applicable(of(New, Key, Effect), enter(Old, New, Cause)), is(New, x(X)).

add(replacing(Id, Env, Replacement, Action)) :-
    takes_effect(Id, Action), replacer(Id, _, _, Replacement), packed(replaces(Id, Action), Env).
add(had_its_turn(Whole, Id)) :- takes_effect(Id, Action), part_of(Action, Whole), not used_up(Id).
next(2, apply_replacements) :- round(replace).

% A "may" in a replacement effect is its controller's to decide, in turn order (101.4).
next(Rank - Seats, offer_replacement(Id, Action)) :-
    takes_effect(Id, Action), replacer(Id, Env, _, optional(_)), binding(Env, you, Player),
    apnap(Player, Rank), Seats = #count{Any : seat(Any)}.
offered_replacement(Id, Env, Replacement, Action) :-
    task(offer_replacement(Id, Action)), replacing(Id, Env, optional(Replacement), Action).
context(Env) :- offered_replacement(_, Env, _, _).
decider(Player) :- offered_replacement(_, Env, _, _), binding(Env, you, Player).
option(yes; no) :- task(offer_replacement(_, _)).
pick_between(1, 1) :- task(offer_replacement(_, _)).
del(replacing(Id, Env, optional(Replacement), Action)) :-
    offered_replacement(Id, Env, Replacement, Action).
add(replacing(Id, Env, Replacement, Action)) :-
    offered_replacement(Id, Env, Replacement, Action), picked(yes).
% "The next time" has come and gone, even if the offer is declined.
spends(Id) :-
    task(offer_replacement(Id, _)), Id = resolved(effect(_, _, _, once(_)), _, _), picked(no).
