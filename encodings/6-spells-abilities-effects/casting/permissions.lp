% Who may begin to cast a card, from where, and on what terms (601.3).
%
% The card is bound to `self` and the player to `you`. Effects give leave by the rules `may_cast`
% and `may_play_land`.
%
% Tasks:   begin_cast, begin_cast_now/1, play_land, propose_spell
% Reads:   allows_morph/1, cast_term/1, commander/2, doubted/3, doubted_rule/2, in_force/3,
%          permission_spent/1, permission_taken/1, printed_ability/3, ruled/4, this_turn/1,
%          weighing_permission/1
% Derives: allows_morph/1, cost/1, permission_spent/1, spends/1, term_of(Terms, Term),
%          to_cast(Card, Player), to_play(Card, Player)
%          permission(Id, Env, Filter, Terms): during begin_cast; the spell must pass the filter
%          land_permission(Id, Terms): during play_land
%          unread_permission(Why): text that might allow or forbid it
% Stores:  commander_casts(Player, Name, N)

to_cast(Card, Player) :- task(begin_cast), bound(self, Card), bound(you, Player).
own_card_in(Zone) :- to_cast(Card, Player), zone(Card, Zone), is(Card, owner(Player)).

permission(hand, empty, anything, as_usual) :- own_card_in(hand).

test(Env, Cards, Card) :- to_cast(Card, Player), ruled(Player, may_cast(Cards, _, _), Env, _).
permission(Id, Env, Spells, Terms) :-
    to_cast(Card, Player), ruled(Player, may_cast(Cards, Spells, Terms), Env, Id),
    matches(Env, Cards, Card), not this_turn(permission_used(Id)).

% 608.2g: an effect that has a card cast as it resolves is the only permission that counts.
permission(effect, empty, anything, Terms) :- task(begin_cast_now(Terms)).

% 903.8: a commander, for {2} more for each earlier time.
own_commander(Player, Name) :-
    own_card_in(command), to_cast(Card, Player), is(Card, card(Name)), commander(Player, Name).
times_cast_before(Times) :-
    own_commander(Player, Name), Times = #sum { N : commander_casts(Player, Name, N) }.
permission(commander, empty, anything, plus_cost(mana(generic, 2 * Times))) :-
    times_cast_before(Times).
del(commander_casts(Player, Name, Times)) :-
    permission_spent(commander), own_commander(Player, Name), times_cast_before(Times).
add(commander_casts(Player, Name, Times + 1)) :-
    permission_spent(commander), own_commander(Player, Name), times_cast_before(Times).

% 715.3d: a card that is on an adventure, but not as an Adventure again.
permission(adventure, empty, anything, as_usual) :-
    to_cast(Card, Player), is(Card, on_adventure(Player)), not bound(given(face), 2).

% 702.162a: converted and for another cost, wherever the card may be cast for its usual one.
may_cast_converted(Name, Cost) :-
    to_cast(Card, _), ability(Card, _, castable_converted(Name, Cost)).
permission(converted(Id), Env, Spells, and(Terms, and(for_cost(Name, Cost), transformed))) :-
    may_cast_converted(Name, Cost), permission(Id, Env, Spells, Terms), allows_morph(Terms).
permission_spent(Id) :- permission_taken(converted(Id)).

% Lands

to_play(Card, Player) :- task(play_land), bound(self, Card), bound(you, Player).
land_permission(hand, as_usual) :- to_play(Card, Player), zone(Card, hand), is(Card, owner(Player)).
land_permission(adventure, as_usual) :- to_play(Card, Player), is(Card, on_adventure(Player)).
land_permission(effect, as_usual) :- to_play(_, _), bound(told_to_play, yes).
land_offer(Id, Env, Cards, as_usual) :-
    to_play(_, Player), ruled(Player, may_play_land(Cards), Env, Id).
% 601.1a: one use of a permission to play is for a spell or for a land.
term_of(Terms, Terms) :- to_play(_, Player), ruled(Player, may_cast(_, _, Terms), _, _).
land_offer(Id, Env, Cards, Terms) :-
    to_play(_, Player), ruled(Player, may_cast(_, _, Terms), Env, Id),
    term_of(Terms, or_land(Cards)), not this_turn(permission_used(Id)), not bound(told_to_play, _).
test(Env, Cards, Card) :- to_play(Card, _), land_offer(_, Env, Cards, _).
land_permission(Id, Terms) :-
    to_play(Card, _), land_offer(Id, Env, Cards, Terms), matches(Env, Cards, Card).

% Terms

spends(Id) :- permission_spent(Id), permission(Id, _, _, Terms), term_of(Terms, only_once).
cost(Cost) :- task(propose_spell), cast_term(plus_cost(Cost)).

% 118.9a: terms that leave room for an alternative cost.
allows_morph(only_once).
allows_morph(plus_cost(Cost)) :- term_of(_, plus_cost(Cost)).
allows_morph(or_land(Cards)) :- term_of(_, or_land(Cards)).
allows_morph(and(Left, Right)) :-
    term_of(_, and(Left, Right)), allows_morph(Left), allows_morph(Right).

term_of(Terms, Terms) :- permission(_, _, _, Terms).
term_of(Terms, Left; Terms, Right) :- term_of(Terms, and(Left, Right)).

% Text that is not understood may permit, forbid or price a spell: any such effect that is in force,
% and any such ability of the card itself, wherever that ability works.

unread_permission(Why) :- weighing_permission(_), doubted_rule(casting, Why).
unread_permission(Why) :- weighing_permission(_), bound(self, Card), doubted(Card, _, Why).

own_text(Effect) :-
    weighing_permission(Face), printed_ability(Face, _, (static(Effect); from(_, static(Effect)))).
unread_permission(unread_casting(Name, Line)) :-
    own_text(unread_effect(Name, Line, (everything; own_casting))).
unread_permission(unread_casting(Name, Line)) :-
    weighing_permission(Face),
    printed_ability(Face, _, from(_, static(unread_effect(Name, Line, governs(casting))))).
unread_permission(unread_casting(Name, Line)) :-
    weighing_permission(_), bound(self, Card),
    in_force(of(Card, _, _), _, unread_effect(Name, Line, own_casting)).
