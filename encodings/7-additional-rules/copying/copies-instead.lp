% Tokens that are created as copies in place of other tokens (614.1a, 707.1).
% Reads:   copied_face/3, rewrite/5
% Derives: copy_of/2, turns_into/3

look_up(Env, Original) :- rewrite(_, Env, as_many_copies(Original), _, _).
face_for_tokens(Id, Action, N, Face) :-
    rewrite(Id, Env, as_many_copies(Original), Action, N), refers(Env, Original, Object),
    face(Object, Face).
copy_of(Face, exact) :- face_for_tokens(_, _, _, Face).
turns_into(create(Player, Old, Arrival), create(Player, Copy, Arrival), N) :-
    face_for_tokens(_, create(Player, Old, Arrival), N, Face), copied_face(Face, exact, Copy).
