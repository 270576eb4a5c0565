% What a scenario says has happened this turn and last (608.2i).
%
% Its spells and drawn cards are unknown ones, so a question about what they were is undecided.
%
% Tasks:   close_last_turn, set_up, set_up_turn(last_turn/this_turn)
% Reads:   listed_as/2, new_object/2, read_anywhere/1, recalled/1
% Derives: make_many/2, occurs/1, unfinished_set_up
% Stores:  former/2, is/2, last_known/2, this_turn/1, turn_before/1

listed_deed(Player, Deed, Count) :-
    task(set_up_turn(Turn)), listed_as(Player, did(Turn, Deed, Count)), Count > 0.

% The spells that are listed on the stack are among this turn's, and are cast afterwards.
finished_spells(Player, Count - Waiting) :-
    listed_deed(Player, spells_cast, Count), Count > Waiting,
    Waiting = #count { Spell : task(set_up_turn(this_turn)), listed_as(Spell, cast(_, _)),
                               is(Spell, default_controller(Player)) }.
add(this_turn(spells_cast(Total))) :-
    task(set_up_turn(this_turn)), read_anywhere(spell_count), Total > 0,
    Total = #sum { Count, Player : finished_spells(Player, Count) }.

make_many(past(casts, stack, Player), Count) :- finished_spells(Player, Count), recalled(_).
make_many(past(draws, hand, Player), Count) :- listed_deed(Player, cards_drawn, Count), recalled(_).
past_card(Card, Kind, Zone, Player) :-
    task(set_up_turn(_)), new_object(past(Kind, Zone, Player), Card).
add(former(Card, Zone); is(Card, (card(unknown); owner(Player)));
        last_known(Card, controller(Player))) :-
    past_card(Card, _, Zone, Player).
occurs(event(Kind, Card, none, Player, none)) :- past_card(Card, Kind, _, Player).

occurs(event(gains_life, Player, none, Player, Life)) :- listed_deed(Player, life_gained, Life).
occurs(event(loses_life, Player, none, Player, Life)) :- listed_deed(Player, life_lost, Life).

next(main_action, close_last_turn) :- task(set_up_turn(last_turn)), listed_deed(_, _, _).
forget(this_turn) :- task(close_last_turn).
add(turn_before(record(Pattern, You, Event, Times))) :-
    task(close_last_turn), this_turn(record(Pattern, You, Event, Times)).
idle :- task(set_up_turn(_); close_last_turn).

% 514.2: marked damage was dealt this turn. 302.6: and this turn, what is summoning sick under the
% active player entered.
unfinished_set_up :- task(set_up), recalled(_), is(_, (damage(_); summoning_sick)).
occurs(event(damage, Permanent, none, Player, Amount)) :-
    task(set_up_turn(this_turn)), is(Permanent, damage(Amount)), has(Permanent, controller(Player)).
occurs(event(moves(anywhere, battlefield), Permanent, none, Player, none)) :-
    task(set_up_turn(this_turn)), is(Permanent, summoning_sick), active(Player),
    is(Permanent, default_controller(Player)), has(Permanent, controller(Player)).
