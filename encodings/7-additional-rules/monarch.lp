% The monarch (725).
%
% The reference is `monarch`, and the event is `crowned`.
%
% Tasks:   crown(Who), leave_game, notice
% Reads:   apnap/2, departed/1, look_up/2
% Derives: inherent_trigger/2, new_monarch(Player), occurs/1, refers/3, watcher/5
% Stores:  monarch(Player)

refers(Context, monarch, Player) :- look_up(Context, monarch), monarch(Player).

% 725.3
select(here, Who) :- task(crown(Who)).
new_monarch(Player) :- task(crown(Who)), selected(here, Who, Player), not monarch(Player).

% 725.4: if the monarch leaves, the active player succeeds, or else the next in turn order.
heir(Player, Rank) :-
    task(leave_game), monarch(Departed), departed(Departed), playing(Player), apnap(Player, Rank).
new_monarch(Player) :- heir(Player, Rank), Rank <= Other : heir(_, Other).

forget(monarch) :- new_monarch(_).
add(monarch(Player)) :- new_monarch(Player).
occurs(event(crowned, Player, none, Player, none)) :- new_monarch(Player).
note("725.3", becomes_monarch(Player)) :- new_monarch(Player).

% 725.2: two triggered abilities that have no source.
inherent_trigger(where(player, is(you), begins(end)), draw(you, 1)).
inherent_trigger(where(subject, is(you), combat_damage), crown(controller_of(event(other)))).
watcher(of_monarch(Trigger), env(you, Player, empty), Trigger, Instruction, 1) :-
    task(notice), monarch(Player), inherent_trigger(Trigger, Instruction).
