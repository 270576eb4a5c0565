% Crewing and saddling (702.122, 702.171).
%
% The event is musters(Duty).
%
% Tasks:   muster(Selection, N, Duty): a part of the cost; the creatures must have that much power
% Reads:   ruled/4
% Derives: occurs/1

select(here, Crew) :- task(muster(Crew, _, _)).
crew_member(Creature) :- task(muster(Crew, _, _)), selected(here, Crew, Creature).

uses_toughness(Creature) :-
    task(muster(_, _, Duty)), crew_member(Creature),
    ruled(Creature, musters_with_toughness(Duty), _, _).

crew_strength(Creature, own, N) :-
    crew_member(Creature), has(Creature, power(N)), not uses_toughness(Creature).
crew_strength(Creature, own, N) :- uses_toughness(Creature), has(Creature, toughness(N)).
crew_strength(Creature, Id, N) :-
    task(muster(_, _, Duty)), crew_member(Creature), not uses_toughness(Creature),
    ruled(Creature, musters_stronger(Duty, N), _, Id).

illegal("702.122a", not_enough_power(Least)) :-
    task(muster(_, Least, _)), #sum { N, Creature, Why : crew_strength(Creature, Why, N) } < Least.
illegal("702.122c", cannot_crew(Creature)) :-
    task(muster(_, _, crewing)), crew_member(Creature), ruled(Creature, cant_crew, _, _).

% 702.122b
occurs(event(musters(Duty), Creature, Source, Player, none)) :-
    task(muster(_, _, Duty)), watched(musters), crew_member(Creature), bound(self, Source),
    bound(you, Player).
