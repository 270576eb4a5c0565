% What has happened this turn (608.2i), and the amounts and the test that read it.
%
% Only what some card of the scenario asks about is kept, and it is judged as it happens, once for
% each player who might ask.
%
% Tasks:   record_history
% Reads:   awaits_event, evaluate/2, happened/1, identified/3, lands_played/2, on_record/4,
%          recalled/1, recalls_last_turn, remembered/4, role/3, select/2, subtest/3,
%          turn_beginning/1
% Derives: doubt/2, in_sight/1, passes/3, recall(Context, History), recorded_before/4, selected/3,
%          value/3
% Stores:  this_turn(record(Pattern, You, Event, Times)), turn_before/1,
%          this_turn(source_was(You, Event, Type))

#defined recalled/1.

in_sight(Event) :- task(record_history), happened(Event).
watch(env(you, You, empty), Pattern) :- task(record_history), recalled(Pattern), playing(You).
recording(Pattern, You, Event) :-
    task(record_history), recalled(Pattern), sees(env(you, You, empty), Pattern, Event).
del(this_turn(record(Pattern, You, Event, Times))) :-
    recording(Pattern, You, Event), this_turn(record(Pattern, You, Event, Times)).
add(this_turn(record(Pattern, You, Event, Times + 1))) :-
    recording(Pattern, You, Event), Times = #sum{N : this_turn(record(Pattern, You, Event, N))}.

% 611.3a: a continuous effect that reads the record follows it at once.
next(1, refresh) :- recording(_, _, _), continuously_read(history), not awaits_event.

recall(Context, History) :- evaluate(Context, (occurrences(History); total(History))).
recall(Context, History) :- subtest(Context, took_part(_, History), _).
recall(Context, History) :- select(Context, those_that(_, History)).
recall(Context, Inner) :- recall(Context, whose(_, _, Inner)).
look_up(Context, you) :- recall(Context, past(_)).

on_record(Context, past(Pattern), Event, Times) :-
    recall(Context, past(Pattern)), refers(Context, you, You),
    this_turn(record(Pattern, You, Event, Times)).
% A scenario says how many lands were played before it starts, but not which.
recalls_lands(Context, where(player, is(Who), plays_land), Who) :-
    recall(Context, past(where(player, is(Who), plays_land))).
look_up(Context, Who) :- recalls_lands(Context, _, Who).
on_record(Context, past(Pattern), event(plays_land, none, none, Player, none), Lands - Recorded) :-
    recalls_lands(Context, Pattern, Who), refers(Context, Who, Player), refers(Context, you, You),
    lands_played(Player, Lands), Lands > Recorded,
    Recorded = #sum{N, Land : this_turn(record(Pattern, You, event(_, Land, _, Player, _), N))}.
on_record(Context, whose(Role, Filter, Inner), Event, Times) :-
    recall(Context, whose(Role, Filter, Inner)), on_record(Context, Inner, Event, Times).
past_role(event(K, S, O, P, N), ((subject, S); (other, O); (player, P))) :-
    on_record(_, _, event(K, S, O, P, N), _).

test(Context, Filter, X) :-
    on_record(Context, whose(Role, Filter, _), Event, _), past_role(Event, (Role, X)).
remembered(Context, past(Pattern), Event, Times) :- on_record(Context, past(Pattern), Event, Times).
remembered(Context, whose(Role, Filter, Inner), Event, Times) :-
    recall(Context, whose(Role, Filter, Inner)), remembered(Context, Inner, Event, Times),
    past_role(Event, (Role, X)), matches(Context, Filter, X).

% 702.76a: the source's creature types count as they were at the time.
recorded_source(You, Event, Source) :-
    recording(_, You, Event), mentioned(by_type_of), role(Event, other, Source).
add(this_turn(source_was(You, Event, subtype(creature, Name)))) :-
    recorded_source(You, Event, Source), has(Source, subtype(creature, Name)).
add(this_turn(source_was(You, Event, every_creature_type))) :-
    recorded_source(You, Event, Source), has(Source, every_creature_type).
recall(Context, Inner) :- recall(Context, by_type_of(_, Inner)).
look_up(Context, Reference) :- recall(Context, by_type_of(Reference, _)).
% Unread text that may change the types of either is a doubt about this test.
test(Context, shares(creature_type, Reference), Source) :-
    recall(Context, by_type_of(Reference, Inner)), on_record(Context, Inner, Event, _),
    past_role(Event, (other, Source)).
compared_with_source(Context, Reference, Event, Object, Type) :-
    recall(Context, by_type_of(Reference, _)), refers(Context, Reference, Object),
    refers(Context, you, You), this_turn(source_was(You, Event, Type)).
shared_type(Context, Reference, Event) :-
    compared_with_source(Context, Reference, Event, Object, Type),
    has(Object, (Type; every_creature_type)).
shared_type(Context, Reference, Event) :-
    compared_with_source(Context, Reference, Event, Object, every_creature_type),
    has(Object, subtype(creature, _)).
remembered(Context, by_type_of(Reference, Inner), Event, Times) :-
    recall(Context, by_type_of(Reference, Inner)), remembered(Context, Inner, Event, Times),
    shared_type(Context, Reference, Event).

value(Context, occurrences(History), Total) :-
    evaluate(Context, occurrences(History)),
    Total = #sum{Times, Event : remembered(Context, History, Event, Times)}.
value(Context, total(History), Total) :-
    evaluate(Context, total(History)),
    Total = #sum{Times * N, K, S, O, P, N :
                     remembered(Context, History, event(K, S, O, P, N), Times), N != none}.

% A test may be negated, so it cannot itself wait for a filter: it takes `whose` only of a
% reference.
identified(Context, past(Pattern), Event) :- on_record(Context, past(Pattern), Event, _).
identified(Context, whose(Role, is(Reference), Inner), Event) :-
    recall(Context, whose(Role, is(Reference), Inner)), identified(Context, Inner, Event),
    past_role(Event, (Role, X)), refers(Context, Reference, X).
passes(Context, took_part(Role, History), X) :-
    subtest(Context, took_part(Role, History), X), identified(Context, History, Event),
    past_role(Event, (Role, X)).
doubt(Context, history_not_supported) :-
    subtest(Context, took_part(_, History), _), remembered(Context, History, Event, _),
    not identified(Context, History, Event).

% The last turn's records are kept only if a card asks about them.
recalls_last_turn :- read_anywhere(last_turn).
forget(turn_before) :- turn_beginning(_), recalls_last_turn.
add(turn_before(record(Pattern, You, Event, Times))) :-
    turn_beginning(_), recalls_last_turn, this_turn(record(Pattern, You, Event, Times)).
look_up(Context, you) :- recall(Context, last_turn(past(_))).
recorded_before(Context, last_turn(past(Pattern)), Event, Times) :-
    recall(Context, last_turn(past(Pattern))), refers(Context, you, You),
    turn_before(record(Pattern, You, Event, Times)).
on_record(Context, History, Event, Times) :- recorded_before(Context, History, Event, Times).
remembered(Context, History, Event, Times) :- recorded_before(Context, History, Event, Times).

recall(Context, History) :- evaluate(Context, participants(_, History)).
value(Context, participants(Role, History), N) :-
    evaluate(Context, participants(Role, History)),
    N = #count { X : remembered(Context, History, Event, _), past_role(Event, (Role, X)) }.

% 608.2h: those that took part, as they are or last were.
selected(Context, those_that(Role, History), X) :-
    select(Context, those_that(Role, History)), remembered(Context, History, Event, _),
    past_role(Event, (Role, X)).

% The spells that a scenario only counts are unknown ones.
undecided(history_not_supported) :- selected(_, those_that(_, _), X), is(X, card(unknown)).
