% Changes that a digital card undergoes perpetually, and so keeps through every change of zone.
%
% The rulebook has no rule for them. They are ordinary effects that are exempt from 400.7.
%
% Tasks:   refresh
% Reads:   duplicated/1, new_object/2, proposed/2, wipes/3
% Stores:  effect/5

% They are there in time to bear on how the card enters (614.12).
same_card(Old, New) :- task(refresh), is(Old, became(New)).
same_card(Old, New) :- task(refresh), proposed(enter(Old, New, _), _).
% A conjured duplicate has them too.
same_card(Old, New) :- duplicated(Old), new_object(conjured(Old, _, _), New).
add(effect(Timestamp, Env, modify(New, Change), perpetually, Copies)) :-
    effect(Timestamp, Env, modify(Old, Change), perpetually, Copies), same_card(Old, New).
add(effect(Timestamp, Env, boosted(New, Power, Toughness), perpetually, Copies)) :-
    effect(Timestamp, Env, boosted(Old, Power, Toughness), perpetually, Copies), same_card(Old, New).

% Nothing says how they are ordered with an effect that removes all abilities.
undecided(perpetual_ability_might_be_lost(Object)) :-
    wipes(Object, _, abilities), effect(_, _, modify(Object, _), perpetually, _).
