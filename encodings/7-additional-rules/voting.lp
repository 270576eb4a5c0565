% Voting (701.38), and other things that players do in turn order from a given player.
%
% Tasks:   cast_vote(Player, First, Word, Second, Word), count_votes(Variable),
%          elect(Variable, Filter), in_turn_from_you(Variable, Who, Instruction),
%          vote(First, Word, Second, Word), vote_for(Player, Filter)
% Reads:   apnap/2
% Stores:  voted_for(Player, X)

local(voted_for).

going_round :- task(vote(_, _, _, _); elect(_, _); in_turn_from_you(_, _, _)).
after_you(Player, (Rank - Yours + Seats) \ Seats) :-
    going_round, playing(Player), apnap(Player, Rank), bound(you, You), apnap(You, Yours),
    Seats = #count { Any : seat(Any) }.

select(here, Who) :- task(in_turn_from_you(_, Who, _)).
next(Rank, with_value(Variable, Player, Instruction)) :-
    task(in_turn_from_you(Variable, Who, Instruction)), selected(here, Who, Player),
    after_you(Player, Rank).

% 701.38a: for one of two words.
rebind(First; Second) :- task(vote(First, _, Second, _)).
next(Rank, cast_vote(Player, First, One, Second, Other)) :-
    task(vote(First, One, Second, Other)), after_you(Player, Rank).
decider(Player) :- task(cast_vote(Player, _, _, _, _)).
option(word(One; Other)) :- task(cast_vote(_, _, One, _, Other)).
pick_between(1, 1) :- task(cast_vote(_, _, _, _, _)).
bind(Voters, Player) :-
    task(cast_vote(Player, Voters, Word, _, _); cast_vote(Player, _, _, Voters, Word)),
    picked(word(Word)).

% 701.38b: for an object.
next(Rank, vote_for(Player, Filter)) :- task(elect(_, Filter)), after_you(Player, Rank).
next(#sup, count_votes(Variable)) :- task(elect(Variable, _)).
select(here, all(Filter)) :- task(vote_for(_, Filter)).
decider(Player) :- task(vote_for(Player, _)).
option(X) :- task(vote_for(_, Filter)), selected(here, all(Filter), X).
pick_between(1, 1) :- task(vote_for(_, _)), option(_).
add(voted_for(Player, X)) :- task(vote_for(Player, _)), picked(X).

votes(X, N) :- task(count_votes(_)), voted_for(_, X), N = #count { Player : voted_for(Player, X) }.
rebind(Variable) :- task(count_votes(Variable)).
bind(Variable, X) :- task(count_votes(Variable)), votes(X, Most), Most >= N : votes(_, N).
forget(voted_for) :- task(count_votes(_)).
