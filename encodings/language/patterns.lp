% Whether an event is one that a trigger (603.2), a replacement effect (614.1) or a look at history
% watches for.
%
% Reads:   accepts/2, in_sight/1, number/3, subtest/3, watch/2
% Derives: evaluate_part/2, passes/3, resembles/3, role/3, sees(Context, Pattern, Event)

watch(Context, Inner) :- watch(Context, (where(_, _, Inner); provided(_, Inner))).
watch(Context, (First; Second)) :- watch(Context, either(First, Second)).

role(event(K, S, O, P, N), kind, K) :- in_sight(event(K, S, O, P, N)).
role(event(K, S, O, P, N), subject, S) :- in_sight(event(K, S, O, P, N)), S != none.
role(event(K, S, O, P, N), other, O) :- in_sight(event(K, S, O, P, N)), O != none.
role(event(K, S, O, P, N), player, P) :- in_sight(event(K, S, O, P, N)), P != none.
role(event(K, S, O, P, N), amount, N) :- in_sight(event(K, S, O, P, N)), N != none.
% 608.2h: "that player" is who controlled it then, though it has changed hands since.
role(Event, controller(Role), Player) :-
    mentioned(event(controller(Role))), role(Event, Role, Object), has(Object, controller(Player)).

% Only events of the right kind are put to the filters.
of_kind(Context, Kind, Event) :- watch(Context, Kind), role(Event, kind, Kind).
resembles(Context, Kind, Event) :- of_kind(Context, Kind, Event).
resembles(Context, where(Role, Filter, Inner), Event) :-
    watch(Context, where(Role, Filter, Inner)), resembles(Context, Inner, Event).
resembles(Context, provided(Condition, Inner), Event) :-
    watch(Context, provided(Condition, Inner)), resembles(Context, Inner, Event).
resembles(Context, either(First, Second), Event) :-
    watch(Context, either(First, Second)), resembles(Context, (First; Second), Event).

test(Context, Filter, X) :- resembles(Context, where(Role, Filter, _), Event), role(Event, Role, X).
ask(Context, Condition) :- resembles(Context, provided(Condition, _), _).

sees(Context, Kind, Event) :- of_kind(Context, Kind, Event).
sees(Context, where(Role, Filter, Inner), Event) :-
    watch(Context, where(Role, Filter, Inner)), sees(Context, Inner, Event), role(Event, Role, X),
    matches(Context, Filter, X).
sees(Context, provided(Condition, Inner), Event) :-
    watch(Context, provided(Condition, Inner)), sees(Context, Inner, Event),
    holds(Context, Condition).
sees(Context, either(First, Second), Event) :-
    watch(Context, either(First, Second)), sees(Context, (First; Second), Event).

evaluate_part(Context, Simple) :- subtest(Context, number(_, Simple), _).
passes(Context, number(Comparison, Simple), N) :-
    subtest(Context, number(Comparison, Simple), N), number(Context, Simple, Bound),
    accepts(Comparison, Sign), Sign = #max{-1; 0 : N = Bound; 1 : N > Bound}.
