% What mana may be spent on, and when a rider applies (106.6).
%
% Tasks:   as_upkeep_cost(Instruction), pay_to_unlock/3, unmask/3
% Reads:   activated_key/1, debtor/1, in_palette/3, is_activation/4, mana_at_hand/2, proviso_part/2,
%          ruled/4, unspendable/1
% Derives: as_any_color/1, judge_activation/4, not_for_generic/1, palette/2, proviso_context/2,
%          rider/3, rider_applies, spendable/2, tag_says/2, used_for/2
% Stores:  paying_to/1

local(paying_to).

proviso_context(marked(Snow, Proviso, Source), env(self, Source, env(you, Player, empty))) :-
    mana_at_hand(_, marked(Snow, Proviso, Source)), debtor(Player), Proviso != none.
tag_says(marked(Snow, Proviso, Source), Part) :-
    mana_at_hand(_, marked(Snow, Proviso, Source)), proviso_part(Proviso, Part).
use_part(Tag, Use, Use) :- tag_says(Tag, (only_for(Use); not_for(Use))).
use_part(Tag, Use, (Left; Right)) :- use_part(Tag, Use, either(Left, Right)).
use_filter(Tag, Use, Filter, Spell) :-
    use_part(Tag, Use, casting(Filter)), bound(paying_for, spell(Spell)).
use_filter(Tag, Use, Filter, Source) :-
    use_part(Tag, Use, activating(Filter)), bound(paying_for, ability(Source)).
use_filter(Tag, Rider, Filter, Spell) :-
    tag_says(Tag, Rider), rider(Rider, Filter, _), bound(paying_for, spell(Spell)).
rider(if_spent(Filter, Effect), Filter, Effect) :- tag_says(_, if_spent(Filter, Effect)).
rider(when_spent(Filter, Effect), Filter, reflexive(Effect)) :-
    tag_says(_, when_spent(Filter, Effect)).
test(Context, Filter, X) :- use_filter(Tag, _, Filter, X), proviso_context(Tag, Context).
used_for(Tag, Use) :-
    use_filter(Tag, Use, Filter, X), proviso_context(Tag, Context), matches(Context, Filter, X).
rider_applies :- used_for(_, Rider), rider(Rider, _, _).
% 702.24a
next(1, within(env(upkeep_cost, yes, here), Instruction)) :- task(as_upkeep_cost(Instruction)).
used_for(Tag, Use) :- use_part(Tag, Use, cumulative_upkeep), bound(upkeep_cost, yes).

used_for(Tag, Use) :- use_part(Tag, Use, costs_with_x), bound(paying_for, x).
add(paying_to(turning_face_up)) :- task(unmask(_, _, _)).
add(paying_to(unlocking)) :- task(pay_to_unlock(_, _, _)).
used_for(Tag, Use) :- use_part(Tag, Use, Purpose), paying_to(Purpose).

activation_use(Tag, Use, Context, Activation, Source, Key) :-
    use_part(Tag, Use, using(Activation)), proviso_context(Tag, Context),
    bound(paying_for, ability(Source)), activated_key(Key).
judge_activation(Context, Activation, Source, Key) :-
    activation_use(_, _, Context, Activation, Source, Key).
used_for(Tag, Use) :-
    activation_use(Tag, Use, Context, Activation, Source, Key),
    is_activation(Context, Activation, Source, Key).

% 609.4b: leave to spend mana as though it were of any color may be for some uses only.
loose_for(leave(Id), Env, Palette, Use) :-
    debtor(Player), ruled(Player, spends_as_any_color_for(Palette, Use), Env, Id).
use_part(Tag, Use, Use) :- loose_for(Tag, _, _, Use).
proviso_context(Tag, Env) :- loose_for(Tag, Env, _, _).
palette(Env, Palette) :- loose_for(_, Env, Palette, _).
as_any_color(Type) :-
    loose_for(Tag, Env, Palette, Use), used_for(Tag, Use), in_palette(Env, Palette, Type).

not_for_generic(Tag) :- tag_says(Tag, not_for(generic_costs)).
unspendable(Tag) :- tag_says(Tag, only_for(Use)), not used_for(Tag, Use).
unspendable(Tag) :- tag_says(Tag, not_for(Use)), used_for(Tag, Use).
spendable(Type, Tag) :- mana_at_hand(Type, Tag), not unspendable(Tag).
