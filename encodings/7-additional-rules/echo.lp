% Which permanents have an echo cost due (702.30).
%
% Tasks:   end_summoning_sickness
% Reads:   beginning/1, subtest/3
% Derives: passes/3
% Stores:  is(Object, echo_due), this_turn/1

% 702.30a: what came after its controller's last upkeep began was still summoning sick as this turn
% began.
add(is(Object, echo_due)) :-
    task(end_summoning_sickness), read_anywhere(control_record), is(Object, summoning_sick),
    has(Object, keyword(named("echo"))), active(Player), has(Object, controller(Player)).
% The upkeep may be skipped, and then the cost is due in the next one.
echo_falls_due(Object) :-
    beginning(upkeep), is(Object, echo_due), active(Player), has(Object, controller(Player)).
del(is(Object, echo_due)) :- echo_falls_due(Object).
add(this_turn(newly_controlled(Object))) :- echo_falls_due(Object).
passes(Context, newly_controlled, X) :-
    subtest(Context, newly_controlled, X), this_turn(newly_controlled(X)).
