% Whether a condition holds, as for "if" (603.4, 608.2c).
%
% A new Condition derives `satisfied` from its `ask`.
%
% Reads:   accepts/2, ask/2, compound/1, denotes/3, departed/1, satisfied/2
% Derives: doubt/2, holds/2, refuted/2

ask(Context, (A; B)) :- ask(Context, (and(A, B); or(A, B))).
ask(Context, A) :- ask(Context, negated(A)).

% Truth and falsehood are both derived, so that negation never recurs.
compound(and(A, B)) :- ask(_, and(A, B)).
compound(or(A, B)) :- ask(_, or(A, B)).
compound(negated(A)) :- ask(_, negated(A)).
holds(Context, A) :- satisfied(Context, A).
refuted(Context, A) :- ask(Context, A), not satisfied(Context, A), not compound(A).
holds(Context, negated(A)) :- ask(Context, negated(A)), refuted(Context, A).
refuted(Context, negated(A)) :- ask(Context, negated(A)), holds(Context, A).
holds(Context, and(A, B)) :- ask(Context, and(A, B)), holds(Context, A), holds(Context, B).
refuted(Context, and(A, B)) :- ask(Context, and(A, B)), refuted(Context, (A; B)).
holds(Context, or(A, B)) :- ask(Context, or(A, B)), holds(Context, (A; B)).
refuted(Context, or(A, B)) :- ask(Context, or(A, B)), refuted(Context, A), refuted(Context, B).

select(Context, Selection) :- ask(Context, exists(Selection)).
satisfied(Context, exists(Selection)) :-
    ask(Context, exists(Selection)), selected(Context, Selection, _).

% 608.2h: what has left is judged as it last was. But a condition that names a zone asks where the
% object is now ("if this is in your graveyard").
look_up(Context, Reference) :- ask(Context, fits(Reference, _)).
test(Context, Filter, X) :- ask(Context, fits(Reference, Filter)), denotes(Context, Reference, X).
names_zone(zone(Zone)) :- ask(_, fits(_, zone(Zone))).
satisfied(Context, fits(Reference, Filter)) :-
    ask(Context, fits(Reference, Filter)), refers(Context, Reference, X),
    matches(Context, Filter, X), not names_zone(Filter).
satisfied(Context, fits(Reference, zone(Zone))) :-
    ask(Context, fits(Reference, zone(Zone))), denotes(Context, Reference, X), zone(X, Zone).

evaluate(Context, (A; B)) :- ask(Context, compare(A, _, B)).
satisfied(Context, compare(A, Comparison, B)) :-
    ask(Context, compare(A, Comparison, B)), value(Context, A, M), value(Context, B, N),
    accepts(Comparison, Sign), Sign = #max{-1; 0 : M = N; 1 : M > N}.

satisfied(Context, during(Step)) :- ask(Context, during(Step)), step(Step).

% 400.7d, 607.2i
look_up(Context, self) :- ask(Context, paid(_)).
satisfied(Context, paid(Cost)) :-
    ask(Context, paid(Cost)), refers(Context, self, Source), is(Source, paid(Cost)).

% The condition is asked for every player, so that no question waits for an answer.
compound(some_player(Variable, Who, Condition)) :- ask(_, some_player(Variable, Who, Condition)).
look_up(Context, Who) :- ask(Context, some_player(_, Who, _)).
ask(env(Variable, Player, Context), Condition) :-
    ask(Context, some_player(Variable, _, Condition)), playing(Player).
asked_of(Context, some_player(Variable, Who, Condition), Player) :-
    ask(Context, some_player(Variable, Who, Condition)), refers(Context, Who, Player).
% 800.4i: asking whether enough has happened also finds a player who has left.
asks_of_history(Context, some_player(Variable, Who, compare(Amount, Comparison, Bound))) :-
    ask(Context, some_player(Variable, Who, compare(Amount, Comparison, Bound))),
    tallies_events(Amount), Who = (players; opponents), Comparison = (ge; gt).
tallies_events(total(History)) :- ask(_, some_player(_, _, compare(total(History), _, _))).
tallies_events(occurrences(History)) :-
    ask(_, some_player(_, _, compare(occurrences(History), _, _))).
ask(env(Variable, Player, Context), Condition) :-
    asks_of_history(Context, some_player(Variable, _, Condition)), departed(Player).
asked_of(Context, Question, Player) :- asks_of_history(Context, Question), departed(Player).
holds(Context, some_player(Variable, Who, Condition)) :-
    asked_of(Context, some_player(Variable, Who, Condition), Player),
    holds(env(Variable, Player, Context), Condition).
refuted(Context, some_player(Variable, Who, Condition)) :-
    ask(Context, some_player(Variable, Who, Condition)),
    refuted(env(Variable, Player, Context), Condition) :
        asked_of(Context, some_player(Variable, Who, Condition), Player).

% It is met only in an ability whose mana was understood and whose condition was not.
doubt(Context, unread(Name, Line)) :- ask(Context, unread_condition(Name, Line)).

% The trigger is barred apart, by a record that its object keeps.
holds(Context, first_triggering) :- ask(Context, first_triggering).
