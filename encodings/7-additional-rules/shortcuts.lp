% Taking shortcuts through a loop (732): how far the rules themselves let an amount go.
%
% The search finds a round of play that changes only some amounts, and asks about each. What card
% text could notice, it tells from footprints. With neither signal, the rules notice the amount.
%
% Tasks:   drift(Fact, rises/falls), round_ends(Index, Done), rounds_skipped(Count)
% Reads:   ruled/4

% 704.5a
rises_freely :- task(drift(life(_, _), rises)).
outlives(Player) :-
    task(drift(life(Player, _), falls)), ruled(Player, (cant_lose; outlives_life_total), _, _).
signal(drifts_freely) :- outlives(_).
signal(drifts_down_to(1)) :- task(drift(life(Player, _), falls)), not outlives(Player).

% 704.5b, 106.4
signal(drifts_down_to(1)) :- task(drift((library_size(_, _); pool(_, _, _, _)), falls)).
rises_freely :- task(drift(pool(_, _, _, _), rises)).

% 704.5f, 704.5g
rises_freely :- task(drift(has(_, (power(_); toughness(_))), rises)).
signal(drifts_down_to(1)) :-
    task(drift(has(Object, (power(_); toughness(_))), falls)), not is(Object, damage(_)).
rises_freely :- task(drift(is(Object, damage(_)), rises)), has(Object, keyword(indestructible)).

% 122.1: the rules act on some kinds of counter.
drifting_counter(Kind, Way) :- task(drift(is(_, counters(Kind, _)), Way)).
ruled_counter(named(Name)) :-
    drifting_counter(named(Name), _), Name = ("poison"; "lore"; "rad"; "shield"; "stun").
rises_freely :- drifting_counter(Kind, rises), not ruled_counter(Kind).
signal(drifts_down_to(1)) :- drifting_counter(Kind, falls), not ruled_counter(Kind).

% These only keep count.
rises_freely :-
    task(drift((effect(_, _, _, _, _); delayed(_, _, _, _, _); this_turn(_)), rises)).

signal(drifts_freely) :- rises_freely.
idle :- task(drift(_, _)).

% 732.2a. The search has already changed the amounts.
note("732.2a", rounds_skipped(Count)) :- task(rounds_skipped(Count)).

% The search sees to what follows a round of the script's `repeat`.
idle :- task(round_ends(_, _)).
