% The initiative (726).
%
% The reference is initiative_holder.
%
% Tasks:   leave_game, notice, take_initiative(Who, Undercity)
% Reads:   apnap/2, beginning/1, departed/1, look_up/2
% Derives: occurs/1, refers/3, step_watched/1, watcher/5
% Stores:  initiative(Player, Undercity)

refers(Context, initiative_holder, Player) :-
    look_up(Context, initiative_holder), initiative(Player, _).

% 726.3, 726.5
select(here, Who) :- task(take_initiative(Who, _)).
takes_initiative(Player, Undercity) :-
    task(take_initiative(Who, Undercity)), selected(here, Who, Player).

% 726.4
next_in_line(Player, Rank, Undercity) :-
    task(leave_game), initiative(Departed, Undercity), departed(Departed), playing(Player),
    apnap(Player, Rank).
takes_initiative(Player, Undercity) :-
    next_in_line(Player, Rank, Undercity), Rank <= Other : next_in_line(_, Other, _).

forget(initiative) :- takes_initiative(_, _).
add(initiative(Player, Undercity)) :- takes_initiative(Player, Undercity).
occurs(event(takes_initiative, Player, none, Player, none)) :- takes_initiative(Player, _).
note("726.3", takes_initiative(Player)) :- takes_initiative(Player, _).

% 726.2: three triggered abilities that have no source.
step_watched(upkeep) :- beginning(upkeep), initiative(_, _).
watcher(of_initiative(venturing), env(you, Player, empty),
        where(player, is(you), either(begins(upkeep), takes_initiative)),
        venture(you, Undercity), 1) :-
    task(notice), initiative(Player, Undercity).
watcher(of_initiative(passing), env(you, Player, empty),
        one_or_more(where(subject, is(you), combat_damage)),
        take_initiative(active_player, Undercity), 1) :-
    task(notice), initiative(Player, Undercity).
