% Copying objects (707): as one enters, as a token, or for a while; and layer 1 (613.2a).
%
% A copy that lasts for a while is the effect copies(Object, Face).
%
% Tasks:   become_copy/4, copy_effects, create_copy(Who, Amount, Selection, Exception, Arrival),
%          enter_as(Exception), enter_as_copy(Selection, Exception), refresh
% Reads:   arrives_with/4, conjunct/3, copied_face/3, counted/3, effect/5, layout/2, replacer/4,
%          takes_face/2, timestamp/2, unknown_card/1
% Derives: begins_effect/4, copy_of(Original, Exception), counts/2, effect_duration/1, precedes/2,
%          propose/2, take_apart/1, token_original/2
% Stores:  face/2, timestamp/2
%          copy_made: the rest of this frame is the exceptions of a copy effect
%          is(Object, Status): own_face(Face) and own_choice(Choice), while such an effect lasts

copying(Selection, Exception) :- task(enter_as_copy(Selection, Exception)).
copying(Selection, Exception) :-
    task(create_copy(_, _, Selection, Exception, _)), not task(create_copy(_, _, _, sized(_, _), _)).
copying(Selection, Exception) :- task(become_copy(_, Selection, Exception, _)).

% 608.2h: what has left is copied as it last was.
counts(here, Selection) :- copying(Selection, _).
original(Object) :- copying(Selection, _), counted(here, Selection, Object).

undecided(unknown_card) :- original(Object), unknown_card(Object).

take_apart(Exception) :- copying(_, Exception).
copies_the_card(Object, f(Name, 1)) :-
    copying(_, Exception), conjunct(Exception, _, of_the_card), original(Object),
    is(Object, card(Name)).
original_face(Object, Face) :- copies_the_card(Object, Face).
original_face(Object, Face) :- original(Object), face(Object, Face), not copies_the_card(Object, _).
copy_of(Face, Exception) :- copying(_, Exception), original_face(_, Face).
face_to_take(Object, Copy) :-
    copying(_, Exception), original_face(Object, Face), copied_face(Face, Exception, Copy).

% 707.8, 707.8a: only a token that is created as a copy gets both faces.
face_copied(Face) :- face_to_take(_, Face).
face_copied(Original) :- face_copied(copy(Original, Exception)), Exception != one_face.
copies_one_of_two :- face_copied(f(Name, _)), layout(Name, ("transform"; "modal_dfc")).
face_up_copy(Face) :- face_to_take(_, Face), not copies_one_of_two.
face_up_copy(copy(Face, one_face)) :- face_to_take(_, Face), copies_one_of_two.

% 707.5: the copied abilities that replace entering then apply.
takes_face(Object, Face) :-
    task(enter_as_copy(_, _)), bound(entrant, Object), face_up_copy(Face).
note("707.5", enters_as_copy(Object, Original)) :-
    takes_face(Object, _), original(Original), Object != Original.
next(1, refresh) :- task(enter_as_copy(_, _)).

% 208.2b, 707.2: a size that is chosen as it enters is copiable, as the exceptions of a copy are.
next(1, enter_as_copy(self, Exception)) :- task(enter_as(Exception)).

% 707.9e: what an exception adds to entering does not happen if another copy effect follows.
local(copy_made).
add(copy_made) :- task(enter_as_copy(_, _)).
del(arrives_with(Object, Counter, N, exception)) :-
    task(enter_as_copy(_, _)), takes_face(Object, _), arrives_with(Object, Counter, N, exception).
% 616.1c
precedes(as_it_enters(Instruction), 2) :-
    replacer(_, _, _, as_it_enters(Instruction)),
    mentions(Instruction, (enter_as_copy; become_copy)).

% 111.3, 707.1. 111.5: there is no token copy of an instant or sorcery card.
select(here, Who) :- task(create_copy(Who, _, _, _, _)).
evaluate(here, Amount) :- task(create_copy(_, Amount, _, _, _)).

token_original(Object, Face) :-
    task(create_copy(_, _, _, _, _)), face_to_take(Object, Face),
    not has(Object, type(instant)), not has(Object, type(sorcery)).

propose(create(Player, Face, Arrival), Each * Originals) :-
    task(create_copy(Who, Amount, _, _, Arrival)), selected(here, Who, Player),
    value(here, Amount, Each), Each > 0,
    token_original(_, Face), Originals = #count { Object : token_original(Object, Face) }.
rebind(created) :- task(create_copy(_, _, _, _, _)).

% 707.9b: a size that is worked out is copiable as a plain number.
evaluate(here, (Power; Toughness)) :- task(create_copy(_, _, _, sized(Power, Toughness), _)).
next(1, create_copy(Who, Amount, Selection, and(set_power(P), set_toughness(T)), Arrival)) :-
    task(create_copy(Who, Amount, Selection, sized(Power, Toughness), Arrival)),
    value(here, Power, P), value(here, Toughness, T).

% 707.4
select(here, Selection) :- task(become_copy(Selection, _, _, _)).
begins_effect(Env, copies(Object, Face), Duration, copy) :-
    task(become_copy(Selection, _, _, Duration)), selected(here, Selection, Object),
    face_up_copy(Face), packed(kept(duration), Env).
effect_duration(Duration) :- task(become_copy(_, _, _, Duration)).

% 613.2a: the latest copy effect prevails, and when all have ended the object is itself again.
next(1, copy_effects) :- task(refresh), effect(_, _, copies(_, _), _, _).
next(1, copy_effects) :- task(refresh), is(_, own_face(_)).

% 708.10: it shows only once the permanent is face up.
copy_effect(Object, Timestamp, Face) :-
    task(copy_effects), effect(Timestamp, _, copies(Object, Face), _, _), not is(Object, face_down).

takes_face(Object, Face) :-
    copy_effect(Object, Timestamp, Face), Timestamp >= Other : copy_effect(Object, Other, _).
starts_copying(Object) :- copy_effect(Object, _, _), not is(Object, own_face(_)).
add(is(Object, own_face(Face))) :- starts_copying(Object), face(Object, Face).

stops_copying(Object, Face) :-
    task(copy_effects), is(Object, own_face(Face)), zone(Object, _), not copy_effect(Object, _, _).
takes_face(Object, Face) :- stops_copying(Object, Face).
del(is(Object, own_face(Face))) :- stops_copying(Object, Face).

% 607.5a: copied abilities are not linked to the choices that other abilities made.
unlinked(Object) :- starts_copying(Object).
unlinked(Object) :- stops_copying(Object, _).
unlinked(Object) :- copy_effect(Object, _, _), takes_face(Object, New), not face(Object, New).
del(is(Object, chosen(Choice))) :- unlinked(Object), is(Object, chosen(Choice)).
add(is(Object, own_choice(Choice))) :- starts_copying(Object), is(Object, chosen(Choice)).
del(is(Object, own_choice(Choice))) :- stops_copying(Object, _), is(Object, own_choice(Choice)).
add(is(Object, chosen(Choice))) :- stops_copying(Object, _), is(Object, own_choice(Choice)).

del(face(Object, Old)) :- takes_face(Object, _), face(Object, Old).
add(face(Object, New)) :- takes_face(Object, New).

% 613.7a: its new static abilities date from now.
changes_face(Object, Timestamp) :-
    takes_face(Object, New), not face(Object, New), timestamp(Object, Timestamp).
del(timestamp(Object, Timestamp)) :- changes_face(Object, Timestamp).

% Those that a copy effect covers keep their timestamp, for when every later such effect has ended.
add(timestamp(covered(Object, Face), Timestamp)) :-
    copy_effect(Object, _, _), changes_face(Object, Timestamp), face(Object, Face),
    not uncovered(Object, _, _).
uncovered(Object, Face, Timestamp) :-
    task(copy_effects), takes_face(Object, Face), timestamp(covered(Object, Face), Timestamp),
    Timestamp > Later : copy_effect(Object, Later, _).
add(timestamp(Object, Timestamp)) :- uncovered(Object, _, Timestamp).
del(timestamp(covered(Object, Face), Timestamp)) :-
    task(copy_effects), takes_face(Object, Face), timestamp(covered(Object, Face), Timestamp).
