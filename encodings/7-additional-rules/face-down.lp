% Face-down spells and permanents (708): morph and its kin (702.37, 702.168), manifest and cloak
% (701.40, 701.58).
%
% Such an object has the face face_down(Traits), and is(Object, face_down). The ability is `morph`.
% A script turns one face up, a special action, with an `activate` step; the event is
% turned_face_up.
%
% Tasks:   finish_turning_up/1, happen, prepare_entry, script_activate, turn_face_up(Selection),
%          unmask(Object, Cost, Then)
% Reads:   arriving/3, card_to_cast/1, conjunct/3, effect/5, examine_face/1, face_ability/3,
%          given_face/2, moving/4, performing/2, permission_taken/1, printed/2, proposed/2, ruled/4,
%          several_uses, subtest/3, to_cast/2, usable_source/1, use_taken/2
% Derives: allows_morph/1, enters_as/2, examine_face/1, hides_the_card(Arrival), occurs/1, passes/3,
%          permission/4, permission_spent/1, possible_use/2, propose/2, take_apart/1, takes_face/2,
%          token_trait/2, turns_up/2, zone_of/2
% Stores:  cost_due/2, is/2

% 708.2
token_trait(face_down(Traits), Traits) :- examine_face(face_down(Traits)).

% 702.37a, 702.37c: an alternative cost, wherever the card may be cast from for its usual one.
may_cast_face_down(Name, Traits) :-
    to_cast(Card, _), ability(Card, _, morph(Name, _, Traits, _)), bound(given(cost), Name).
may_cast_face_down(Name, Traits) :-
    to_cast(Card, _), ability(Card, _, morph(Name, _, Traits, _)),
    not bound(given(cost), _), not bound(given(free), yes).

permission(face_down(Traits, Id), Env, Spells, and(Terms, for_cost(Name, mana(generic, 3)))) :-
    may_cast_face_down(Name, Traits), permission(Id, Env, Spells, Terms),
    allows_morph(Terms).
allows_morph(as_usual; any_color; any_type; once_each_turn).
permission_spent(Id) :- permission_taken(face_down(_, Id)).

propose(move(Card, stack(face_down(Traits)), cast), 1) :-
    permission_taken(face_down(Traits, _)), card_to_cast(Card).
add(is(Spell, face_down)) :- given_face(Spell, face_down(_)).

% 708.3
enters_as(New, face_down(Traits)) :- arriving(New, _, (manifested(Traits); hidden_as(Traits))).
add(is(New, manifested)) :- arriving(New, _, manifested(_)).
add(is(New, face_down)) :- enters_as(New, face_down(_)).

take_apart(Arrival) :-
    mentioned(manifested; hidden_as), proposed(move(_, battlefield(Arrival), _), _),
    task(happen; prepare_entry).
hides_the_card(Arrival) :-
    mentioned(manifested; hidden_as), conjunct(Arrival, _, (manifested(_); hidden_as(_))).

% 708.8: the face that it has when face up, if no effect makes it a copy.
peeked_at(Object) :- task(script_activate), usable_source(Object).
peeked_at(Object) :- task(turn_face_up(Selection)), selected(here, Selection, Object).
lying_face_down(Object) :- peeked_at(Object), is(Object, face_down), zone(Object, battlefield).
face_beneath(Object, Face) :- lying_face_down(Object), is(Object, face_beneath(Face)).
face_beneath(Object, f(Name, 1)) :-
    lying_face_down(Object), is(Object, card(Name)), not is(Object, face_beneath(_)).

% 702.37e, 701.40b: the ways to turn it face up, each with its cost and what follows. 707.3: a morph
% cost is that of what it copies.
copy_beneath(Object, Timestamp, Face) :-
    task(script_activate), lying_face_down(Object), effect(Timestamp, _, copies(Object, Face), _, _).
hidden_face(Object, Face) :-
    copy_beneath(Object, Timestamp, Face), Timestamp >= Other : copy_beneath(Object, Other, _).
hidden_face(Object, Face) :-
    task(script_activate), face_beneath(Object, Face), not copy_beneath(Object, _, _).
examine_face(Face) :- hidden_face(_, Face).
way_up(Object, Cost, Then) :-
    hidden_face(Object, Face), face_ability(Face, _, morph(_, Cost, _, Then)).
way_up(Object, hidden_mana_cost, nothing) :-
    hidden_face(Object, _), is(Object, manifested), is(Object, card(Name)),
    printed(f(Name, 1), type(creature)), printed(f(Name, 1), symbol(_, _)).
way_up_in_doubt(Object, unknown_card) :- hidden_face(Object, _), is(Object, card(unknown)).
way_up_in_doubt(Object, unread_casting(Name, Line)) :-
    hidden_face(Object, Face),
    face_ability(Face, _, from(_, static(unread_effect(Name, Line, own_casting)))).
undecided(Why) :- way_up_in_doubt(_, Why).

possible_use(Object, unmask(Object, Cost, Then)) :-
    way_up(Object, Cost, Then), not bound(given(ability), _),
    not bound(given(worded), _).
% With no use at all the step would be illegal, and not undecided.
possible_use(Object, unmask(Object, nothing_known, nothing)) :- way_up_in_doubt(Object, _).
chose(turns_face_up(Object, Cost)) :- several_uses, use_taken(Object, unmask(_, Cost, _)).

illegal("702.37e", not_controller(Player, Object)) :-
    task(unmask(Object, _, _)), bound(you, Player), not has(Object, controller(Player)).
% Whether it would have its morph ability face up takes a refresh of its own to tell.
undecided(morph_might_be_lost) :-
    task(unmask(_, Cost, _)), Cost != hidden_mana_cost, mentioned(lose_all_abilities).

add(cost_due(special, Cost)) :- task(unmask(_, Cost, _)), Cost != hidden_mana_cost.
add(cost_due(Symbol, mana(Symbol, N))) :-
    task(unmask(Object, hidden_mana_cost, _)), is(Object, card(Name)),
    printed(f(Name, 1), symbol(Symbol, N)), Symbol != x.
next(1, pay_due(special); 2, turn_face_up(self); 3, Then) :- task(unmask(_, _, Then)).

% 708.8. 701.40g: an instant or sorcery stays face down.
select(here, Selection) :- task(turn_face_up(Selection)).
to_turn_up(Object, Face) :-
    task(turn_face_up(_)), face_beneath(Object, Face), not ruled(Object, stays_face_down, _, _).
undecided(unknown_card) :- to_turn_up(_, f(unknown, _)).

turns_up(Object, Face) :-
    to_turn_up(Object, Face), not printed(Face, type(instant)), not printed(Face, type(sorcery)).

takes_face(Object, Face) :- turns_up(Object, Face).  % and a new timestamp (613.7f)
del(is(Object, (face_down; manifested; face_beneath(Face)))) :- turns_up(Object, Face).
note("708.8", turned_face_up(Object)) :- turns_up(Object, _).
occurs(event(turned_face_up, Object, none, Player, none)) :-
    turns_up(Object, _), has(Object, controller(Player)).
illegal("101.2", cannot_turn_face_up(Object)) :-
    task(unmask(Object, _, _)), ruled(Object, stays_face_down, _, _).

% 708.11: before any trigger sees it.
next(1, refresh; 2, finish_turning_up(Object)) :- turns_up(Object, _), mentioned(as_turned_up).
idle :- task(finish_turning_up(_)).
next(Key, within(env(self, Object, env(you, Player, empty)), Instruction)) :-
    task(finish_turning_up(Object)), ability(Object, Key, as_turned_up(Instruction)),
    has(Object, controller(Player)).

passes(Context, face_down, X) :- subtest(Context, face_down, X), is(X, face_down).

% 406.3a: a card that is exiled face down has no characteristics.
zone_of(exile_face_down, exile).
add(is(New, face_down)) :- performing(move(Old, exile_face_down, _), _), moving(Old, _, _, New).
shown_in_exile(Card) :-
    task(turn_face_up(_)), peeked_at(Card), is(Card, face_down), zone(Card, exile).
del(is(Card, face_down)) :- shown_in_exile(Card).
next(1, refresh) :- shown_in_exile(_).
