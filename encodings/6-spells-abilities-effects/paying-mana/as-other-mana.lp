% More mana that may be spent as though it were of another color or type (609.4b).
% Reads:   debtor/1, mana_color/1, mana_due/2, ruled/4, spell_to_pay/2, spendable/2, term_taken/1
% Derives: allows_morph/1, any_type_pays, can_pay/3

can_pay(Wanted, Color, Tag) :-
    debtor(Player), ruled(Player, spends_as(Color, Wanted), _, _), mana_due(Wanted, _),
    spendable(Color, Tag).

% 107.4h
add(bound(any_color, snow)) :- term_taken(snow_as_any_color).
allows_morph(snow_as_any_color).
can_pay(Color, Type, marked(snow, Proviso, Source)) :-
    bound(any_color, snow), mana_due(Color, _), mana_color(Color),
    spendable(Type, marked(snow, Proviso, Source)).

test(Env, Filter, Spell) :-
    spell_to_pay(Spell, Player), ruled(Player, spends_any_type_on(Filter), Env, _).
any_type_pays :-
    spell_to_pay(Spell, Player), ruled(Player, spends_any_type_on(Filter), Env, _),
    matches(Env, Filter, Spell).
add(bound(any_color, yes)) :- any_type_pays.
