% The actions that a player with priority may take (117.1).
%
% Every legal action is listed. One is left out only for a reason that is plain from the board, and
% never where some text might change that reason. Taking it checks all the rest, such as targets.
% The second argument of the task is why the player could not now cast a sorcery, or `none`.
%
% Tasks:   count_mana(Player), list_actions(Player, Why), narrow_actions(Player)
% Reads:   activated_ability/4, bends_all_casting, bends_casting/1, cost_takes/2, doubt/2,
%          doubted/3, doubted_rule/2, either_face/1, floats_freely/1, footprint/1, lands_played/2,
%          layout/2, mana_ability/2, may_permit/1, numbered_part/3, pool/4, printed/2,
%          printed_ability/3, ruled/4, setting/1, sources_bound/1, special_source/1, this_turn/1,
%          unpruned/1, writes/2
% Derives: abilities_wanted/1, bounding/1, by_leave/1, cost/1, known_card/3, limit_on/2, lister/1,
%          mine/1, needs_no_mana/1, playable/2, refusal/3, tolerates_doubt/1, usual_ability/4,
%          usual_land/2
% Stores:  action_offered(Action, Object, Price): it costs at least that much mana
%          might_take(Object, What): the cost of one of its actions might remove or untap `self`,
%              `anything`, or a permanent with that quality
%          mana_within_reach(N): the most that the player could pay, if that is known

#defined bends_all_casting/0.
#defined bends_casting/1.
#defined cost_takes/2.
#defined may_permit/1.

lister(Player) :- task(list_actions(Player, _)).
untimely(Why) :- task(list_actions(_, Why)), Why != none.

tries_everything(Player) :- lister(Player), unpruned(Player).
tries_everything(Player) :- lister(Player), setting(without("listing")).

% The text that might change how a player, or an object, is allowed to act.

procedure(casting; activating; payment; land_play; permission).
bearing(X, Rule) :-
    lister(_), ruled(X, Rule, _, _), not grants_leave(Rule), not only_prices(X, Rule).
% 601.2f: these leave the timing alone, and an increase leaves the printed cost as the least price.
only_prices(Player, Rule) :-
    lister(Player), ruled(Player, Rule, _, _), footprint(Rule),
    Rule = (spells_cost_less(_, _); spells_cost_more(_, _)).
discounted :- lister(Player), ruled(Player, spells_cost_less(_, _), _, _).
bent(X, Procedure) :- bearing(X, Term), writes(Term, Procedure), procedure(Procedure).
bent(X, Procedure) :- bearing(X, Term), not footprint(Term), procedure(Procedure).
bent(X, Procedure) :- lister(_), doubted(X, _, _), procedure(Procedure).
bent(Player, Procedure) :- lister(Player), doubted_rule(Procedure, _), procedure(Procedure).
bent(Player, Procedure) :- tries_everything(Player), procedure(Procedure).
bent(Player, casting) :- lister(Player), bends_all_casting.
bent(Player, casting) :- lister(Player), this_turn(next_spell(Player, _, _, _, _)).
bent(Player, (casting; activating)) :- lister(Player), bent(Player, payment).

% Cards (305.1, 601.3). An unknown card is never played.

known_card(Card, Name, Zone) :-
    lister(_), is(Card, card(Name)), Name != unknown, zone(Card, Zone),
    Zone = (hand; library; graveyard; exile; command).
signal(unknown_in_hand) :-
    lister(Player), is(Card, card(unknown)), zone(Card, hand), is(Card, owner(Player)).

grants_leave(may_cast(Cards, Spells, Terms)) :-
    lister(_), ruled(_, may_cast(Cards, Spells, Terms), _, _).
grants_leave(may_play_land(Cards)) :- lister(_), ruled(_, may_play_land(Cards), _, _).
leave_for(Env, Cards) :-
    lister(Player), ruled(Player, (may_cast(Cards, _, _); may_play_land(Cards)), Env, _).
test(Env, Cards, Card) :- leave_for(Env, Cards), known_card(Card, _, _).
by_leave(Card) :- leave_for(Env, Cards), known_card(Card, _, _), matches(Env, Cards, Card).
tolerates_doubt(Env) :- leave_for(Env, _).
by_leave(Card) :- leave_for(Env, _), doubt(Env, _), known_card(Card, _, _).
by_leave(Card) :- lister(Player), bent(Player, permission), known_card(Card, _, _).
by_leave(Card) :- known_card(Card, Name, Zone), may_permit(Name), Zone != library, mine(Card).

mine(Card) :- lister(Player), known_card(Card, _, _), is(Card, owner(Player)).
playable(Card, Name) :- known_card(Card, Name, _), by_leave(Card).
playable(Card, Name) :- known_card(Card, Name, (hand; command)), mine(Card).
playable(Card, Name) :- known_card(Card, Name, _), lister(Player), is(Card, on_adventure(Player)).

playable_face(Card, f(Name, 1)) :- playable(Card, Name).
playable_face(Card, f(Name, 2)) :- playable(Card, Name), layout(Name, Layout), either_face(Layout).

land_to_play(Card) :- playable_face(Card, Face), printed(Face, type(land)).
candidate_action(play_as_land(Card), Card, 0) :- land_to_play(Card).
usual_land(Card, Player) :- land_to_play(Card), lister(Player), not bent(Player, land_play).
refusal(play_as_land(Card), "305.1", sorcery_timing(Card, Why)) :-
    usual_land(Card, _), untimely(Why).
refusal(play_as_land(Card), "305.2", land_limit_reached(Player, Played)) :-
    usual_land(Card, Player), lands_played(Player, Played), Played > 0.

spell_to_cast(Card, Face) :- playable_face(Card, Face), not printed(Face, type(land)).
% 702.37c: a land may be cast face down.
spell_to_cast(Card, f(Name, 1)) :- playable(Card, Name), bends_casting(Name).
usual_spell(Card, f(Name, Number)) :-
    spell_to_cast(Card, f(Name, Number)), not bends_casting(Name), not bent(Card, casting),
    lister(Player), not bent(Player, casting), not by_leave(Card).
refusal(cast_face(Card, Face), "117.1a", sorcery_timing(Card, Why)) :-
    usual_spell(Card, Face), untimely(Why), not printed(Face, type(instant)),
    not printed_ability(Face, _, keyword(flash)).

% A keyword such as convoke may pay in place of mana.
usual_price(Card, Face) :-
    usual_spell(Card, Face), not printed_ability(Face, _, keyword(named(_))), not discounted.
needs_no_mana(phyrexian(Symbol)) :- lister(_), printed(_, symbol(phyrexian(Symbol), _)).
needs_no_mana(x) :- lister(_).
candidate_action(cast_face(Card, Face), Card, Price) :-
    spell_to_cast(Card, Face),
    Price = #sum { N, Symbol :
        usual_price(Card, Face), printed(Face, symbol(Symbol, N)), not needs_no_mana(Symbol) }.

% 722.3c
candidate_action(cast_face(Object, f("", 1)), Object, 0) :-
    held_by_lister(Object), is(Object, marked(prepared)).

% Activated abilities (113.6, 602.2).

held_by_lister(Object) :- lister(Player), has(Object, controller(Player)), zone(Object, _).
abilities_wanted(Object) :- lister(_), zone(Object, _).
working_ability(Object, Key, Ability) :-
    lister(_), activated_ability(Object, Key, (Zone; anywhere), Ability), zone(Object, Zone).
ability_at_hand(Object, Key, Cost, Restriction) :-
    working_ability(Object, Key, activated(Cost, _, Restriction)), may_use(Object, Key).
may_use(Object, Key) :- working_ability(Object, Key, _), held_by_lister(Object).
may_use(Object, Key) :-
    working_ability(Object, Key, activated(_, _, Restriction)),
    mentions(Restriction, by_any_player).
may_use(Object, Key) :- working_ability(Object, Key, _), lister(Player), bent(Player, activating).

ability_kind(Object, Key, for_mana) :-
    ability_at_hand(Object, Key, _, _), mana_ability(Object, Key).
ability_kind(Object, Key, other) :-
    ability_at_hand(Object, Key, _, _), not mana_ability(Object, Key).
% As a script counts them.
ability_number(Object, Key, Number) :-
    ability_at_hand(Object, Key, _, _),
    Number = #count { Other : activated_ability(Object, Other, _, _), Other <= Key }.
ability_action(use_ability(Object, Key, Number, Kind), Object, Key) :-
    ability_number(Object, Key, Number), ability_kind(Object, Key, Kind).

usual_ability(Action, Object, Key, Cost) :-
    ability_action(Action, Object, Key), ability_at_hand(Object, Key, Cost, _), lister(Player),
    not bent(Player, activating), not bent(Object, activating).
cost(Cost) :- usual_ability(_, _, _, Cost).
limit_on(Action, Restriction) :-
    usual_ability(Action, Object, Key, _), ability_at_hand(Object, Key, _, Restriction).
limit_on(Action, Left; Action, Right) :- limit_on(Action, and(Left, Right)).
limit_on(Action, (sorcery_timing; loyalty)) :-
    usual_ability(Action, _, _, Cost), numbered_part(Cost, _, (add_loyalty(_); remove_loyalty(_))).

refusal(Action, "602.5d", sorcery_timing(Object, Why)) :-
    limit_on(Action, sorcery_timing), ability_action(Action, Object, _), untimely(Why).
refusal(Action, "606.3", loyalty_already_used(Object)) :-
    limit_on(Action, loyalty), ability_action(Action, Object, _), this_turn(loyalty_used(Object)).
refusal(Action, "602.5b", already_activated(Object)) :-
    usual_ability(Action, Object, Key, _), this_turn(activated(Object, Key)).

needs_untapped(Action, Object) :-
    usual_ability(Action, Object, _, Cost), numbered_part(Cost, _, tap_symbol).
refusal(Action, "107.5", already_tapped(Object)) :-
    needs_untapped(Action, Object), is(Object, tapped).
refusal(Action, "302.6", summoning_sick(Object)) :-
    needs_untapped(Action, Object), is(Object, summoning_sick), has(Object, type(creature)),
    not has(Object, keyword(haste)).

% Any other part might reduce the mana, or pay for it.
fixed_part(tap_symbol; untap_symbol).
fixed_part(mana(Symbol, N)) :- lister(_), numbered_part(_, _, mana(Symbol, N)).
fixed_part(perform(Instruction)) :- lister(_), numbered_part(_, _, perform(Instruction)).
fixed_part(and(Left, Right)) :- lister(_), numbered_part(_, _, and(Left, Right)).
reduced(Cost) :- lister(_), numbered_part(Cost, _, Part), not fixed_part(Part).
needs_no_mana(phyrexian(Symbol)) :- lister(_), numbered_part(_, _, mana(phyrexian(Symbol), _)).
candidate_action(Action, Object, Price) :-
    ability_action(Action, Object, _),
    Price = #sum { N, Index :
        usual_ability(Action, _, _, Cost), not reduced(Cost),
        numbered_part(Cost, Index, mana(Symbol, N)), not needs_no_mana(Symbol) }.

% Special actions (116.2), but for playing a land.

special_source(Card) :-
    held_by_lister(Card), zone(Card, hand), ability(Card, _, special_action(_, _, _)).
special_source(Object) :- held_by_lister(Object), zone(Object, battlefield), is(Object, face_down).
special_source(Object) :-
    held_by_lister(Object), zone(Object, battlefield), has(Object, subtype(enchantment, "Room")).
special_source(Object) :-
    lister(_), zone(Object, battlefield), ability(Object, _, special_action(_, by_any_player, _)).
special_source(Object) :- held_by_lister(Object), tries_everything(_).
candidate_action(use_specially(Object), Object, 0) :- special_source(Object).

% Text that is not understood may give the player an action that cannot even be named.
candidate_action(unread_action(Why), none, 0) :-
    held_by_lister(X), doubted(X, (activated_abilities; mana_abilities; land_types), Why).
candidate_action(unread_action(Why), none, 0) :- lister(_), doubted(_, control, Why).

% What is left.

listed_action(Action, Object, Price) :-
    candidate_action(Action, Object, Price), not refusal(Action, _, _).
add(action_offered(Action, Object, Price)) :- listed_action(Action, Object, Price).

% What depends on all the actions is a step of its own, so that each card can be listed apart.
asked_by_card(list_actions, cost; list_actions, examined).
next(1, narrow_actions(Player)) :- lister(Player).

next(1, count_mana(Player)) :-
    task(narrow_actions(Player)), action_offered(_, _, Price), Price > 0,
    not doubted(_, _, _), not doubted_rule(_, _).
bounding(Player) :- task(count_mana(Player)).
add(mana_within_reach(Pool + Sources)) :-
    task(count_mana(Player)), sources_bound(Sources),
    Pool = #sum { N, Type, Tag : pool(Player, Type, Tag, N) }.

next(2, find_waiting_mana(Player)) :-
    task(narrow_actions(Player)), action_offered(use_ability(_, _, _, for_mana), _, _),
    not floats_freely(Player), not setting(without("floating")), not setting(list_refusals).
idle :- task(narrow_actions(_)).
add(might_take(Object, What)) :-
    listed_action(Action, Object, _), ability_action(Action, Object, Key),
    ability_at_hand(Object, Key, Cost, _), cost_takes(Cost, What).
add(might_take(Card, What)) :-
    listed_action(cast_face(Card, Face), _, _), not usual_price(Card, Face),
    cost_takes(spell, What).
