% Voting (701.38), and other things that players do in turn order from a given player.
%
% Tasks:   cast_vote(Player, First, Word, Second, Word), count_votes(Variable),
%          elect(Variable, Filter), in_turn_from_you(Variable, Who, Instruction),
%          vote(First, Word, Second, Word), vote_for(Player, Filter)
% Reads:   apnap/2, ruled/4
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

% 701.38d: a player casts all their votes in their turn. A ballot is a player, or a further vote.
ballot((Rank, 0), Player) :- task(vote(_, _, _, _); elect(_, _)), after_you(Player, Rank).
ballot((Rank, 1), further_vote(Player, Rule, Id)) :-
    ballot((Rank, 0), Player), ruled(Player, Rule, _, Id), Rule = (votes_again; may_vote_again).
casting_ballot(Ballot) :- task(cast_vote(Ballot, _, _, _, _); vote_for(Ballot, _)).
decider(Player) :- casting_ballot(Player), seat(Player).
decider(Player) :- casting_ballot(further_vote(Player, _, _)).
may_abstain :- casting_ballot(further_vote(_, may_vote_again, _)).
pick_between(0, 1) :- may_abstain.
pick_between(1, 1) :- casting_ballot(_), option(_), not may_abstain.

% 701.38a: for one of two words.
rebind(First; Second) :- task(vote(First, _, Second, _)).
next(Rank, cast_vote(Ballot, First, One, Second, Other)) :-
    task(vote(First, One, Second, Other)), ballot(Rank, Ballot).
option(word(One; Other)) :- task(cast_vote(_, _, One, _, Other)).
bind(Voters, Ballot) :-
    task(cast_vote(Ballot, Voters, Word, _, _); cast_vote(Ballot, _, _, Voters, Word)),
    picked(word(Word)).

% 701.38b: for an object.
next(Rank, vote_for(Ballot, Filter)) :- task(elect(_, Filter)), ballot(Rank, Ballot).
next(#sup, count_votes(Variable)) :- task(elect(Variable, _)).
select(here, all(Filter)) :- task(vote_for(_, Filter)).
option(X) :- task(vote_for(_, Filter)), selected(here, all(Filter), X).
add(voted_for(Ballot, X)) :- task(vote_for(Ballot, _)), picked(X).

votes(X, N) :- task(count_votes(_)), voted_for(_, X), N = #count { Ballot : voted_for(Ballot, X) }.
rebind(Variable) :- task(count_votes(Variable)).
bind(Variable, X) :- task(count_votes(Variable)), votes(X, Most), Most >= N : votes(_, N).
forget(voted_for) :- task(count_votes(_)).
