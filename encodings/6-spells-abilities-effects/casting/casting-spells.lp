% Casting a spell (601.2), from putting the card on the stack until it has been cast.
%
% The card is bound to `self`, the player to `you`, and the zone that it left to `cast_from`. The
% event is `casts`.
%
% Tasks:   begin_cast, begin_cast_now(Terms), finish_activation/2, finish_cast(Instruction),
%          judge_timing, pay_due/1, propose_spell
% Reads:   bad_moment/2, castable_face/1, cost_taken/2, doubt/2, layout/2, numbered_part/3,
%          permission/4, printed/2, ruled/4, spell_to_read/1, spliced/1, term_of/2,
%          unread_permission/1
% Derives: card_to_cast(Card), either_face(Layout), face_to_cast/1, instant_speed/0,
%          keeping_choices, occurs/1, permission_spent/1, permission_taken(Id), propose/2,
%          proposed_spell(Spell, Player), push/1, spell_cast(Spell, Player),
%          spell_to_pay(Spell, Player), term_taken/1, timed_spell/2, weighing_permission/1
%          kept_binding(Variable, Value): it goes with the item onto the stack
% Stores:  this_turn/1
%          cast_term(Term), spell_must_be(Env, Filter): the terms of the permission in use

local(cast_term; spell_must_be).

% 601.2a: the card moves to the stack, with the face or half that is being cast (709.3, 712.11b,
% 715.3).

card_to_cast(Card) :- task(begin_cast; begin_cast_now(_)), bound(self, Card).
face_number(Number) :- card_to_cast(_), bound(given(face), Number).
face_number(1) :- card_to_cast(_), not bound(given(face), _).
face_to_cast(f(Name, Number)) :- card_to_cast(Card), face(Card, f(Name, _)), face_number(Number).

castable_face(f(Name, 1)) :- face_to_cast(f(Name, 1)).
castable_face(f(Name, Number)) :-
    face_to_cast(f(Name, Number)), layout(Name, Layout), either_face(Layout).
either_face("adventure"; "split"; "modal_dfc").

% 712.11a: or with its back face up, if the permission says so.
turned_face(f(Name, 2)) :-
    face_to_cast(f(Name, _)), permission(_, _, _, Terms), term_of(Terms, transformed).
castable_face(Face) :- turned_face(Face), face_to_cast(Face).
face_taken(Face) :- term_taken(transformed), turned_face(Face).
face_taken(Face) :- permission_taken(_), not term_taken(transformed), face_to_cast(Face).
:- face_taken(Face), turned_face(Face), not term_taken(transformed).
illegal("712.11a", face_cannot_be_cast(Card)) :-
    term_taken(transformed), card_to_cast(Card), face(Card, f(Name, _)),
    not layout(Name, "transform"), not layout(Name, "modal_dfc").

weighing_permission(Face) :- face_to_cast(Face).
weighing_permission(Face) :- turned_face(Face).
undecided(Why) :- card_to_cast(_), unread_permission(Why).
undecided(unknown_card) :- card_to_cast(Card), is(Card, card(unknown)).

cast_refused("712.11", face_cannot_be_cast(Card)) :-
    card_to_cast(Card), face_to_cast(Face), not castable_face(Face).
% 708.4: a land card that is cast face down is no land.
land_to_cast(Card) :- card_to_cast(Card), face_to_cast(Face), printed(Face, type(land)).
cast_refused("305.9", land_cannot_be_cast(Card)) :-
    land_to_cast(Card), not permission(face_down(_, _), _, _, _).
illegal("305.9", land_cannot_be_cast(Card)) :-
    land_to_cast(Card), permission_taken(_), not permission_taken(face_down(_, _)).
cast_refused("601.3", no_permission(Player, Card, Zone)) :-
    card_to_cast(Card), bound(you, Player), zone(Card, Zone), not permission(_, _, _, _).
cast_refused("601.2a", not_a_card(Object)) :- card_to_cast(Object), is(Object, token).
illegal(Rule, Why) :- cast_refused(Rule, Why), not unread_permission(_), not doubt(_, _).

{ permission_taken(Id) : permission(Id, _, _, _) } = 1 :-
    permission(_, _, _, _), not cast_refused(_, _).
several_permissions :- permission(Id, _, _, _), permission(Other, _, _, _), Id < Other.
decider(Player) :- several_permissions, bound(you, Player).
chose(permission(Id)) :- several_permissions, permission_taken(Id).

term_taken(Term) :- permission_taken(Id), permission(Id, _, _, Terms), term_of(Terms, Term).
add(cast_term(Term)) :- term_taken(Term), Term != as_usual.
add(cast_term(at_any_time)) :- task(begin_cast_now(_)).
add(spell_must_be(Env, Filter)) :-
    permission_taken(Id), permission(Id, Env, Filter, _), Filter != anything.
permission_spent(Id) :- permission_taken(Id).
add(this_turn(permission_used(Id))) :- permission_spent(Id), term_taken(once_each_turn).
add(bound(any_color, yes)) :- term_taken(any_color; any_type).
add(bound(cast_from, Zone)) :- card_to_cast(Card), zone(Card, Zone).

propose(move(Card, stack(Face), cast), 1) :-
    face_taken(Face), not permission_taken(face_down(_, _)), card_to_cast(Card).
next(main_action, propose_spell) :- permission_taken(_).

% Timing (117.1a) is judged by the spell, which has only the characteristics that it is cast with.

proposed_spell(Spell, Player) :- task(propose_spell), bound(self, Spell), bound(you, Player).
% 601.3b: those of a spell with bestow depend on the cost that is chosen.
timed_later :- proposed_spell(Spell, _), ability(Spell, _, alternative_cost("bestow", _)).
next(1, judge_timing) :- timed_later.
timed_spell(Spell, Player) :- proposed_spell(Spell, Player), not timed_later.
timed_spell(Spell, Player) :- task(judge_timing), bound(self, Spell), bound(you, Player).

instant_speed :- timed_spell(Spell, _), has(Spell, (type(instant); keyword(flash))).
instant_speed :- timed_spell(_, _), cast_term(at_any_time).
instant_speed :- timed_spell(_, _), cost_taken(_, Cost), numbered_part(Cost, _, with_flash).
test(Env, Filter, Spell) :-
    timed_spell(Spell, Player), ruled(Player, casts_with_flash(Filter), Env, _).
instant_speed :-
    timed_spell(Spell, Player), ruled(Player, casts_with_flash(Filter), Env, _),
    matches(Env, Filter, Spell).

illegal("117.1a", sorcery_timing(Spell, Why)) :-
    timed_spell(Spell, Player), bad_moment(Player, Why), not instant_speed.

% 307.5: "only any time they could cast a sorcery". A resolving spell or ability is still on the
% stack.
held_to_sorcery_timing(Spell, Player) :-
    proposed_spell(Spell, Player), ruled(Player, casts_only_as_sorcery, _, _).
held_to_sorcery_timing(Spell, Player) :- proposed_spell(Spell, Player), cast_term(as_sorcery).
illegal("307.5", sorcery_timing(Spell, Why)) :-
    held_to_sorcery_timing(Spell, Player), bad_moment(Player, Why).
illegal("307.5", sorcery_timing(Spell, stack_not_empty)) :-
    held_to_sorcery_timing(Spell, _), cast_term(at_any_time).

% 205.4e
legend_in_play(Player) :-
    proposed_spell(_, Player), has(Object, controller(Player)), zone(Object, battlefield),
    has(Object, supertype(legendary)), has(Object, type(creature; planeswalker)).
illegal("205.4e", no_legend(Player, Spell)) :-
    proposed_spell(Spell, Player), has(Spell, supertype(legendary)),
    has(Spell, type(instant; sorcery)), not legend_in_play(Player).

% The rest of the proposal. An Aura spell targets what it will enchant (303.4a).

spell_to_read(Spell) :- proposed_spell(Spell, _).
spell_text(Instruction) :-
    spell_to_read(Spell), ability(Spell, _, spell(Instruction)), not is(Spell, paid("fuse")).
spell_text(Instruction) :-  % 702.102d
    spell_to_read(Spell), ability(Spell, _, fuse(Instruction)), is(Spell, paid("fuse")).
spell_text(targeting(1, exactly(1), Filter, nothing)) :-
    spell_to_read(Spell), ability(Spell, _, enchant(Filter)).
spell_instruction(Instruction) :- spell_text(Instruction), not spliced(_).
spell_instruction(seq(Instruction, More)) :- spell_text(Instruction), spliced(More).  % 702.47b
spell_instruction(nothing) :- spell_to_read(_), not spell_text(_).

next(1, Instruction) :- task(propose_spell), cast_term(whereupon(Instruction)).
next(cast_announce, announce(Instruction); cast_finish, finish_cast(Instruction)) :-
    spell_instruction(Instruction).
next(cast_pay, pay_due(spell)) :- task(propose_spell).

% 601.2e: with X announced, the spell is checked against its permission and against prohibitions.

spell_to_pay(Spell, Player) :- task(pay_due(spell)), bound(self, Spell), bound(you, Player).

test(Env, Filter, Spell) :- spell_to_pay(Spell, _), spell_must_be(Env, Filter).
illegal("601.2e", not_permitted_spell(Spell, Filter)) :-
    spell_to_pay(Spell, _), spell_must_be(Env, Filter), not matches(Env, Filter, Spell).

test(Env, Filter, Spell) :- spell_to_pay(Spell, Player), ruled(Player, cant_cast(Filter), Env, _).
illegal("601.3", cannot_cast(Player, Spell, Id)) :-
    spell_to_pay(Spell, Player), ruled(Player, cant_cast(Filter), Env, Id),
    matches(Env, Filter, Spell).

evaluate(env(you, Player, empty), occurrences(History)) :-
    spell_to_pay(_, Player), ruled(Player, spell_limit(_, History), _, _).
test(here, Filter, Spell) :-
    spell_to_pay(Spell, Player), ruled(Player, spell_limit(Filter, _), _, _).
illegal("601.3", spell_limit_reached(Player, Id)) :-
    spell_to_pay(Spell, Player), ruled(Player, spell_limit(Filter, History), _, Id),
    matches(here, Filter, Spell), value(env(you, Player, empty), occurrences(History), N), N > 0.

% 601.2i. The item keeps what was announced, and whatever was used to pay (608.2k).

keeping_choices :- task(finish_cast(_); finish_activation(_, _)).
kept_binding(Variable, Value) :-
    keeping_choices, bound(Variable, Value), Variable = (self; you; x; mode; followed).
kept_binding(target(N), Value) :- keeping_choices, bound(target(N), Value).
kept_binding(v(N), Value) :- keeping_choices, bound(v(N), Value).
kept_binding(share(X), Value) :- keeping_choices, bound(share(X), Value).

spell_cast(Spell, Player) :- task(finish_cast(_)), bound(self, Spell), bound(you, Player).
pack(spell, Variable, Value) :- task(finish_cast(_)), kept_binding(Variable, Value).
push(item(Spell, Spell, Player, Env, Instruction)) :-
    task(finish_cast(Instruction)), spell_cast(Spell, Player), packed(spell, Env).
occurs(event(casts, Spell, none, Player, none)) :- spell_cast(Spell, Player).
note("601.2i", casts(Player, Spell)) :- spell_cast(Spell, Player).
