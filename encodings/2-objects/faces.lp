% What a face says: the characteristics and abilities that layer 1 starts from (613.1).
%
% Reads:   layout/2, printed/2, printed_ability/3, token_trait/2
%          examine_face(Face): the question
% Derives: face_ability(Face, N, Ability), face_trait(Face, Characteristic)

face_trait(Face, Trait) :- examine_face(Face), printed(Face, Trait), not from_front(Face, Trait).
face_ability(Face, N, Ability) :- examine_face(Face), printed_ability(Face, N, Ability).

% 712.8e: the back face of a nonmodal card has the mana value of its front face.
nonmodal_back(Name) :- examine_face(f(Name, 2)), layout(Name, "transform").
from_front(f(Name, 2), mana_value(N)) :- nonmodal_back(Name), printed(f(Name, 2), mana_value(N)).
face_trait(f(Name, 2), mana_value(N)) :- nonmodal_back(Name), printed(f(Name, 1), mana_value(N)).

% 111.3: a token has only what the effect that created it defined.
token_trait(token(Name, Traits), Traits) :- examine_face(token(Name, Traits)).
token_trait(Face, (Left; Right)) :- token_trait(Face, and(Left, Right)).

not_a_characteristic(and(Left, Right)) :- token_trait(_, and(Left, Right)).
not_a_characteristic(ability(N, Ability)) :- token_trait(_, ability(N, Ability)).

face_trait(Face, Trait) :- token_trait(Face, Trait), not not_a_characteristic(Trait).
face_trait(token(Name, Traits), name(Name)) :- examine_face(token(Name, Traits)).
face_trait(Face, mana_value(0)) :- token_trait(Face, _), not token_trait(Face, mana_value(_)).
face_ability(Face, N, Ability) :- token_trait(Face, ability(N, Ability)).

% 709.4: the two halves of a split card, combined. Costs add up, and so do mana values (709.4b).
% 709.5: a Room has only its type line and its unlocked halves.
combined(halves(Name)) :- examine_face(halves(Name)).
combined(doors(Name, Left, Right)) :- examine_face(doors(Name, Left, Right)).
includes_half(halves(Name), Name, 1..2) :- combined(halves(Name)).
includes_half(doors(Name, 1, Right), Name, 1) :- combined(doors(Name, 1, Right)).
includes_half(doors(Name, Left, 1), Name, 2) :- combined(doors(Name, Left, 1)).
half_trait(Face, Half, Trait) :- includes_half(Face, Name, Half), printed(f(Name, Half), Trait).
adds_up(symbol(Symbol, N)) :- half_trait(_, _, symbol(Symbol, N)).
adds_up(mana_value(N)) :- half_trait(_, _, mana_value(N)).
face_trait(Face, Trait) :- half_trait(Face, _, Trait), not adds_up(Trait).
face_trait(Face, symbol(Symbol, Total)) :-
    half_trait(Face, _, symbol(Symbol, _)),
    Total = #sum { N, Half : half_trait(Face, Half, symbol(Symbol, N)) }.
face_trait(Face, mana_value(Total)) :-
    combined(Face), Total = #sum { N, Half : half_trait(Face, Half, mana_value(N)) }.
face_trait(doors(Name, 0, 0), Trait) :-
    combined(doors(Name, 0, 0)), printed(f(Name, 1), Trait), on_type_line(Trait).
on_type_line(type(Type)) :- combined(doors(_, 0, 0)), printed(_, type(Type)).
on_type_line(subtype(Set, Type)) :- combined(doors(_, 0, 0)), printed(_, subtype(Set, Type)).
face_ability(Face, 100 * (Half - 1) + N, Ability) :-
    includes_half(Face, Name, Half), printed_ability(f(Name, Half), N, Ability).

% 710.1b, 710.1c: a flipped permanent is its lower half, with the mana cost and color of the upper.
upper_trait(Name, symbol(Symbol, N)) :-
    examine_face(flipped(Name)), printed(f(Name, 1), symbol(Symbol, N)).
upper_trait(Name, mana_value(N)) :- examine_face(flipped(Name)), printed(f(Name, 1), mana_value(N)).
upper_trait(Name, color(Color)) :- examine_face(flipped(Name)), printed(f(Name, 1), color(Color)).
face_trait(flipped(Name), Trait) :- upper_trait(Name, Trait).
face_trait(flipped(Name), Trait) :-
    examine_face(flipped(Name)), printed(f(Name, 2), Trait), Trait != mana_value(0).
face_ability(flipped(Name), 100 + N, Ability) :-
    examine_face(flipped(Name)), printed_ability(f(Name, 2), N, Ability).
