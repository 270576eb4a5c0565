% Effects on what activated abilities cost (602.2b, 601.2f), and which abilities they are about.
%
% Tasks:   activate/2, choose_x/1, pay_due/1
% Reads:   face_ability/3, limiting_cost/1, mana_ability/2, restriction/1, ruled/4, subtest/3
%          judge_activation(Env, Activation, Source, Key): the question
% Derives: ability_priced/3, examine_face/1, generic_change/2, judge_activation/4, passes/3,
%          stands_in_for_mana/2
%          is_activation(Env, Activation, Source, Key)
%          reduction_to_one(Id, N): it cannot take the mana in the cost below one
% Stores:  this_turn/1
%          activated_key(Key): which of its source's abilities the frame is activating

local(activated_key).

add(activated_key(Key)) :- task(activate(_, Key)).

ability_to_price(Source, Key, Player) :-
    task(pay_due(ability); choose_x(ability)), bound(self, Source), activated_key(Key),
    bound(you, Player).
ability_change(Id, Env, Activation, Amount, less) :-
    ability_to_price(_, _, Player), ruled(Player, abilities_cost_less(Activation, Amount), Env, Id).
ability_change(Id, Env, Activation, Amount, to_one) :-
    ability_to_price(_, _, Player),
    ruled(Player, abilities_cost_less_to_one(Activation, Amount), Env, Id).
ability_change(Id, Env, Activation, Amount, more) :-
    ability_to_price(_, _, Player), ruled(Player, abilities_cost_more(Activation, Amount), Env, Id).
judge_activation(Env, Activation, Source, Key) :-
    ability_to_price(Source, Key, _), ability_change(_, Env, Activation, _, _).
evaluate(Env, Amount) :- ability_change(_, Env, _, Amount, _).
ability_priced(Id, How, N) :-
    task(pay_due(_)), ability_change(Id, Env, Activation, Amount, How),
    is_activation(Env, Activation, _, _), value(Env, Amount, N), N > 0.
generic_change(Id, N) :- ability_priced(Id, more, N).
generic_change(Id, -N) :- ability_priced(Id, less, N).
reduction_to_one(Id, N) :- ability_priced(Id, to_one, N).
stands_in_for_mana(Id, N) :-
    limiting_cost(_), ability_change(Id, Env, _, Amount, (less; to_one)), value(Env, Amount, N),
    N > 0.

activation_part(Env, Activation, Source, Key) :- judge_activation(Env, Activation, Source, Key).
activation_part(Env, (Left; Right), Source, Key) :-
    activation_part(Env, and(Left, Right), Source, Key).
is_activation(Env, and(Left, Right), Source, Key) :-
    activation_part(Env, and(Left, Right), Source, Key), is_activation(Env, Left, Source, Key),
    is_activation(Env, Right, Source, Key).
is_activation(Env, any_ability, Source, Key) :- activation_part(Env, any_ability, Source, Key).
is_activation(Env, nonmana, Source, Key) :-
    activation_part(Env, nonmana, Source, Key), not mana_ability(Source, Key).
is_activation(Env, loyalty_ability, Source, Key) :-
    activation_part(Env, loyalty_ability, Source, Key), ability(Source, Key, activated(Cost, _, _)),
    mentions(Cost, (add_loyalty; remove_loyalty)).
is_activation(Env, for_mana, Source, Key) :-
    activation_part(Env, for_mana, Source, Key), mana_ability(Source, Key).
limited_by(Source, Key, Restriction) :-
    activation_part(_, with_label(_), Source, Key),
    ability(Source, Key, activated(_, _, Restriction)).
limited_by(Source, Key, (Left; Right)) :- limited_by(Source, Key, and(Left, Right)).
is_activation(Env, with_label(Name), Source, Key) :-
    activation_part(Env, with_label(Name), Source, Key), limited_by(Source, Key, labeled(Name)).
is_activation(Env, boasting, Source, Key) :-
    activation_part(Env, boasting, Source, Key), ability(Source, Key, activated(_, _, Restriction)),
    mentions(Restriction, boast).
is_activation(Env, borrowed, Source, Key) :-
    activation_part(Env, borrowed, Source, Key),
    Key = key(3, by(_, of(Source, _, _), borrowed(_, _, _))).
is_activation(Env, class_level, Source, Key) :-
    activation_part(Env, class_level, Source, Key), has(Source, subtype(enchantment, "Class")),
    ability(Source, Key, activated(_, mark(self, level(_)), _)).

test(Env, Filter, Source) :- activation_part(Env, of_source(Filter), Source, _).
is_activation(Env, of_source(Filter), Source, Key) :-
    activation_part(Env, of_source(Filter), Source, Key), matches(Env, Filter, Source).

% 605.1a: the frame's targets are never those of a mana ability.
activation_target(Env, Filter, Source, Key, X) :-
    activation_part(Env, aiming_at(Filter), Source, Key), not mana_ability(Source, Key),
    bound(target(_), X).
test(Env, Filter, X) :- activation_target(Env, Filter, _, _, X).
is_activation(Env, aiming_at(Filter), Source, Key) :-
    activation_target(Env, Filter, Source, Key, X), matches(Env, Filter, X).

% A keyword's ability follows its marker. That order is lost among the abilities that are granted.
examine_face(Face) :- activation_part(_, keyword_ability(_), Source, _), face(Source, Face).
is_activation(Env, keyword_ability(Name), Source, key(1, N)) :-
    activation_part(Env, keyword_ability(Name), Source, key(1, N)), face(Source, Face),
    face_ability(Face, N - 1, keyword(named(Marker))), marks_keyword(Marker, Name).
marks_keyword(Name, Name) :- activation_part(_, keyword_ability(Name), _, _).
marks_keyword("commander ninjutsu", "ninjutsu").  % 702.49d
undecided(rule_not_encoded("602.2b")) :-
    activation_part(_, keyword_ability(Name), Source, key(3, _)), has(Source, keyword(named(Name))).

passes(Context, with_mana_ability, X) :- subtest(Context, with_mana_ability, X), mana_ability(X, _).

% 602.5b
activation_count(Source, Key, Most, Times) :-
    task(activate(Source, Key)), restriction(times_each_turn(Most)),
    Times = #sum { N : this_turn(activations(Source, Key, N)) }.
del(this_turn(activations(Source, Key, Times))) :- activation_count(Source, Key, _, Times).
add(this_turn(activations(Source, Key, Times + 1))) :- activation_count(Source, Key, _, Times).
illegal("602.5b", already_activated(Source)) :-
    activation_count(Source, _, Most, Times), Times >= Most.
