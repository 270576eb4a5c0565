% Which cards a player can see (400.2, 401.5, 701.20, 708.5).
%
% Play never reads this. A forcing check does, so that no strategy rests on a card that is hidden.
%
% Tasks:   activate/2, begin_cast, begin_cast_now/1, conceal_from(Player), end_action, play_land,
%          put_cards_back, show(Cards, Who), show_top_cards, shuffle/1, take_special_action/2,
%          top_cards_shown, unmask/3
% Reads:   deferring, operative/3, out_of_sight/1, position/2, put_back/2, ruled/4, shuffles/1
% Derives: lay_in/2
% Stores:  action_under_way: a spell is being cast, an ability activated or a special action taken
%          shown(Card, Player): until the frame ends

local(shown).

% 701.20a, 701.20e
select(here, (Cards; Who)) :- task(show(Cards, Who)).
add(shown(Card, Player)) :-
    task(show(Cards, Who)), selected(here, Cards, Card), zone(Card, (hand; library)),
    selected(here, Who, Player).
signal(shows) :- task(show(_, _); top_cards_shown).

% 701.20d
del(shown(Card, Player)) :- task(put_cards_back), put_back(Card, _), shown(Card, Player).
del(shown(Card, Player)) :-
    shown(Card, Player), shuffles(Owner), is(Card, owner(Owner)), zone(Card, library).

% A top card that somebody may see is determined, before anyone chooses with it in view.
top_in_view(Player) :- ruled(Player, (top_card_revealed; top_card_known), _, _).
next(1, show_top_cards) :- operative(_, _, rule(_, (top_card_revealed; top_card_known))).
next(1, show_top_cards) :- task(shuffle(_)), top_in_view(_), not deferring.
next(1, expose(Player, 1); 2, top_cards_shown) :-
    task(show_top_cards), top_in_view(Player), not action_under_way.

% 401.5: but a new one only once the action is complete.
action_begins :-
    task(begin_cast; begin_cast_now(_); activate(_, _); play_land; take_special_action(_, _);
         unmask(_, _, _)),
    top_in_view(_), not action_under_way.
add(action_under_way) :- action_begins.
next(last_of_all, end_action) :- action_begins.
del(action_under_way) :- task(end_action).
next(1, show_top_cards) :- task(end_action).

% 400.2, 406.3, 708.5. What has left a zone is as hidden as it was there.
lay_in(Object, Zone) :- task(conceal_from(_)), zone(Object, Zone).
lay_in(Object, Zone) :- task(conceal_from(_)), former(Object, Zone).
out_of_sight(Card) :- lay_in(Card, library).
out_of_sight(Card) :-
    task(conceal_from(Player)), lay_in(Card, hand), is(Card, owner(Owner)), Owner != Player,
    not ruled(Owner, hand_revealed, _, _).
out_of_sight(Card) :- lay_in(Card, exile), is(Card, face_down).
out_of_sight(Object) :-
    task(conceal_from(Player)), is(Object, face_down), not has(Object, controller(Player)).

sees_top_of(Owner) :- task(conceal_from(_)), ruled(Owner, top_card_revealed, _, _).
sees_top_of(Player) :- task(conceal_from(Player)), ruled(Player, top_card_known, _, _).
in_view(Card) :-
    sees_top_of(Owner), position(Card, 1), is(Card, owner(Owner)), not action_under_way.
in_view(Card) :- task(conceal_from(Player)), shown(Card, Player).

context(Env) :- task(conceal_from(_)), ruled(_, seen_by_you, Env, _).
in_view(Card) :-
    task(conceal_from(Player)), ruled(Card, seen_by_you, Env, _), binding(Env, you, Player).
signal(hidden(Object)) :- out_of_sight(Object), not in_view(Object).
