% Which mana can pay which symbol (106.6, 107.4), and spending it (601.2h).
%
% Tasks:   gather_mana/1, lack_mana_for/1, spend_mana
% Reads:   can_pay/3, fresh_mana/4, in_palette/3, mana_at_hand/2, mana_color/1, mana_type/1,
%          not_for_generic/1, numbered_part/3, owed/2, pool/4, proviso_context/2, rider/3, ruled/4,
%          spendable/2, stops_gathering, used_for/2
% Derives: as_any_color/1, cost/1, debtor/1, group_number(Group), mana_at_hand/2, mana_change/4,
%          mana_due(Symbol, N), mana_left(Type, Tag, N), palette/2, pays(Symbol, Type, Tag, N),
%          pool_covers, serves(Group, Type, Tag), shortfall(Group, N), spending

spending :- task(spend_mana).
owing(Player) :- task(gather_mana(_); spend_mana), bound(you, Player).
debtor(Player) :- owing(Player).
decider(Player) :- task(spend_mana), owing(Player).
mana_due(Symbol, N) :- owing(_), owed(Symbol, N), N > 0.
mana_at_hand(Type, Tag) :- debtor(Player), pool(Player, Type, Tag, _).

% 107.4a-c, 107.4h
can_pay(Type, Type, Tag) :- mana_due(Type, _), spendable(Type, Tag).
can_pay(generic, Type, Tag) :- mana_due(generic, _), spendable(Type, Tag), not not_for_generic(Tag).
can_pay(snow, Type, marked(snow, Proviso, Source)) :-
    mana_due(snow, _), spendable(Type, marked(snow, Proviso, Source)).

% 609.4b
palette(Env, Palette) :- debtor(Player), ruled(Player, spends_as_any_color(Palette), Env, _).
as_any_color(Type) :-
    debtor(Player), ruled(Player, spends_as_any_color(Palette), Env, _),
    in_palette(Env, Palette, Type).
as_any_color(Type) :- bound(any_color, yes), mana_type(Type).
can_pay(Color, Type, Tag) :-
    mana_due(Color, _), mana_color(Color), spendable(Type, Tag), as_any_color(Type).

% Mana covers a cost just if every group of its symbols has enough mana that could pay one of them
% (Hall's theorem). A group is a sum of bits.
symbol_bit(Symbol, 2 ** Earlier) :-
    mana_due(Symbol, _), Earlier = #count { Other : mana_due(Other, _), Other < Symbol }.
group_number(1..2 ** Kinds - 1) :- debtor(_), Kinds = #count { Symbol : mana_due(Symbol, _) }.
in_group(Group, Symbol) :- group_number(Group), symbol_bit(Symbol, Bit), Group & Bit > 0.
serves(Group, Type, Tag) :- in_group(Group, Symbol), can_pay(Symbol, Type, Tag).
shortfall(Group, Demand - Supply) :-
    group_number(Group), debtor(Player), Demand > Supply,
    Demand = #sum { N, Symbol : in_group(Group, Symbol), mana_due(Symbol, N) },
    Supply = #sum { N, Type, Tag : serves(Group, Type, Tag), pool(Player, Type, Tag, N) }.
pool_covers :- debtor(_), not shortfall(_, _).

% 118.3c, 118.12: a mandatory cost has to be paid if the mana is already in the pool.
cost(Cost) :- task(lack_mana_for(Cost)).
debtor(Player) :- task(lack_mana_for(_)), bound(you, Player).
mana_due(Symbol, N) :- task(lack_mana_for(Cost)), numbered_part(Cost, _, mana(Symbol, N)).
illegal("118.12", must_pay(Cost)) :- task(lack_mana_for(Cost)), pool_covers.

% Every way to pay. Only what is left shows, so ways that leave the same are one answer set.
{ pays(Symbol, Type, Tag, 1..Due) } 1 :-
    spending, mana_due(Symbol, Due), can_pay(Symbol, Type, Tag).
:- spending, mana_due(Symbol, Due), #sum { N, Type, Tag : pays(Symbol, Type, Tag, N) } != Due.
pool_changes :- spending.
pool_changes :- stops_gathering.
pool_gains(Type, Tag, Net) :-
    pool_changes, mana_at_hand(Type, Tag),
    Net = #sum { N, Source : fresh_mana(Source, Type, Tag, N); -N, Symbol :
        pays(Symbol, Type, Tag, N) }.
mana_left(Type, Tag, Had + Net) :- pool_gains(Type, Tag, Net), had_mana(Type, Tag, Had).
had_mana(Type, Tag, Had) :-
    mana_at_hand(Type, Tag), debtor(Player), Had = #sum { N : pool(Player, Type, Tag, N) }.
:- mana_left(_, _, N), N < 0.
mana_change(Player, Type, Tag, Net) :- pool_gains(Type, Tag, Net), debtor(Player), Net != 0.
chose(keep_mana(Type, Tag, N)) :- mana_left(Type, Tag, N), N > 0.
forget(owed) :- spending.

% 106.6a: a rider applies once for each mana spent.
riding(Tag, Effect, Spell, Times) :-
    spending, used_for(Tag, Rider), rider(Rider, _, Effect), bound(paying_for, spell(Spell)),
    Times = #sum { N, Symbol, Type : pays(Symbol, Type, Tag, N) }.
next((1..Times, Tag), within(env(event(subject), Spell, Context), Effect)) :-
    riding(Tag, Effect, Spell, Times), proviso_context(Tag, Context).
