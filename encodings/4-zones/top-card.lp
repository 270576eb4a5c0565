% The top card of a library, as a static ability reads it (401.5, 611.3a).
%
% Tasks:   arrange/3, put_cards_back, shuffle/1
% Reads:   library_size/2, look_up/2, position/2
% Derives: doubt/2, refers/3

library_read(Context, Player) :- look_up(Context, top_of_library), binding(Context, you, Player).
refers(Context, top_of_library, Card) :-
    library_read(Context, Player), position(Card, 1), is(Card, owner(Player)).
doubt(Context, shuffled_library(Player)) :-
    library_read(Context, Player), library_size(Player, Size), Size > 0,
    not refers(Context, top_of_library, _).

% These change it without a zone change.
next(main_action, refresh) :-
    task(shuffle(_); put_cards_back; arrange(_, _, _)), mentioned(top_of_library).
