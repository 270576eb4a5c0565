% Maximum hand size (402.2), with the effects on it in timestamp order (613.11).
%
% Tasks:   timestamps
% Reads:   cleaning_up/1, conjunct/3, ruled/4, static_ability/3, timestamp/2
% Derives: take_apart/1
%          hand_limit(Size): of the player who is cleaning up, if there is one
%          sizes_hands(Source): its timestamp may matter

% Order matters only to an effect that sets the size.
take_apart(Effect) :- task(timestamps), mentioned(maximum_hand_size), static_ability(_, _, Effect).
sizes_hands(Source) :-
    task(timestamps), mentioned(maximum_hand_size), static_ability(Source, _, Effect),
    conjunct(Effect, _,
             rule(_, (maximum_hand_size(_); no_maximum_hand_size; hand_size_changed(_)))).

evaluate(Env, Amount) :- cleaning_up(Player), ruled(Player, maximum_hand_size(Amount), Env, _).
hand_rule(Id, set(Size)) :-
    cleaning_up(Player), ruled(Player, maximum_hand_size(Amount), Env, Id), value(Env, Amount, Size).
hand_rule(Id, change(N)) :- cleaning_up(Player), ruled(Player, hand_size_changed(N), _, Id).
hand_rule(Id, unlimited) :- cleaning_up(Player), ruled(Player, no_maximum_hand_size, _, Id).

hand_rule_stamp(of(Source, key(1, N), Part), Timestamp) :-
    hand_rule(of(Source, key(1, N), Part), _), timestamp(Source, Timestamp).
undecided(order_of_hand_size_effects) :-
    hand_rule(Setter, set(_)), hand_rule(Other, _), Other != Setter, Id = (Setter; Other),
    not hand_rule_stamp(Id, _).
hand_rule_superseded(Id) :-
    hand_rule_stamp(Id, Timestamp), hand_rule(Setter, set(_)), hand_rule_stamp(Setter, Later),
    Later > Timestamp.
hand_rule_stands(Id, Rule) :- hand_rule(Id, Rule), not hand_rule_superseded(Id).

hand_limit(Size) :-
    cleaning_up(_), not hand_rule_stands(_, unlimited),
    Size = #sum { 7 : not hand_rule(_, set(_)); N, Id : hand_rule_stands(Id, (set(N); change(N))) }.
