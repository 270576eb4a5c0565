% Controlling another player (723).
%
% Tasks:   control_next_turn(Selection)
% Reads:   search_controller/1, searching/1, turn_beginning/1
% Stores:  control_due(Player, Controller): until that player's next turn begins
%          this_turn(controlled(Player, Controller))

% 723.1a
select(here, Selection) :- task(control_next_turn(Selection)).
to_be_controlled(Player) :- task(control_next_turn(Selection)), selected(here, Selection, Player).
del(control_due(Player, Earlier)) :- to_be_controlled(Player), control_due(Player, Earlier).
add(control_due(Player, You)) :- to_be_controlled(Player), bound(you, You).

% 723.1, 723.1b
taking_over(Player, Controller) :- turn_beginning(Player), control_due(Player, Controller).
del(control_due(Player, Controller)) :- taking_over(Player, Controller).
add(this_turn(controlled(Player, Controller))) :- taking_over(Player, Controller).
note("723.1", controls_player(Controller, Player)) :- taking_over(Player, Controller).

% 723.5. 800.4b: a player who has left controls nobody.
proxy(Controller) :-
    decider(Player), this_turn(controlled(Player, Controller)), playing(Controller).

% 723.1a: the latest effect prevails, and that of a static ability on searching is not dated.
undecided(rule_not_encoded("723.1a")) :-
    search_controller(One), searching(Player), this_turn(controlled(Player, Other)), One != Other.
