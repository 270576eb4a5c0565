% What an instruction does or cannot do, and how long its effect lasts.
%
% Tasks:   add_lore/0, apply/2, attach/2, attach_if_able/3, choose/4, choose_at_random/4,
%          clean_up/0, deal_damage/3, draw/2, draw_for_turn/0, may/4, modal/2, pay/4,
%          put_counters/3, resolve/1, scry/2, tried/2
% Reads:   ascends/1, cannot_attach/2, counts/2, dealt/3, digs/2, double_faced/2, explaining/0,
%          falls_short/0, fell_short/0, kept_from_searching/1, library_size/2, look_up/2,
%          lost_target/2, manner/1, may_be_attached/2, never_starts/0, out_of_play/1,
%          paying_to_play/0, performing/2, propose/2, putting/3, read_early/1, read_in/1, ruled/4,
%          runs_out/1, state_based/2, still_legal/2, to_transform/1, told_to/3, turns_to/1,
%          untied/2, viewpoint/2

note("115.10a", not_targeted(X, Keyword)) :-
    read_in(Context), selected(Context, Selection, X), Selection != self, zone(X, battlefield),
    has(X, keyword(Keyword)), Keyword = (hexproof; shroud; named("ward"; "protection")),
    not bound(target(_), X), not counts(Context, Selection), not read_early(_),
    not paying_to_play.
note("608.2b", resolves_in_part(Source)) :-
    explaining, task(resolve(item(_, Source, _, _, _))), lost_target(_, _), still_legal(_, _).
note("607.2a", linked_to(Source)) :-
    explaining, look_up(here, exiled_with_source), bound(self, Source).

note("609.3", as_much_as_possible) :- explaining, falls_short, not manner(_).
note("609.3", too_few_cards(Player, Size)) :-
    explaining, digs(Players, Amount), selected(here, Players, Player), value(here, Amount, N),
    library_size(Player, Size), Size < N.
note("119.7", stopped(gain_life(Player, effect), Id)) :-
    explaining, told_to(gain, Player, _), ruled(Player, cant_gain_life, _, Id).
note("608.2c", modes_in_order) :- explaining, task(modal(_, _)), #count{N : bound(mode, N)} > 1.
note("400.7", lost_track_of(X)) :- explaining, putting(X, _, _), out_of_play(X).
note("118.12", was_not_done) :- explaining, task(tried(_, _)), fell_short.
note("101.4", in_turn_order) :-
    explaining,
    task(choose(_, Who, _, _); choose_at_random(_, Who, _, _); may(Who, _, _, _); pay(Who, _, _, _)),
    #count{Player : selected(here, Who, Player)} > 1.
note("101.2", cannot_search(Player, Id)) :-
    explaining, kept_from_searching(Player), ruled(Player, cant_search, _, Id).
note("704.4", not_checked_yet(Creature)) :-
    explaining, task(put_counters(_, _, _); attach(_, _); draw(_, _)), zone(Creature, battlefield),
    has(Creature, toughness(N)), N <= 0.
note("701.3b", stays_unattached(Object, Host)) :-
    explaining, task(attach_if_able(Object, Host, _)), not may_be_attached(Object, Host).
% Why an Aura or Equipment can't be on something.
kept_off(Object, Host) :- explaining, task(attach_if_able(Object, Host, _)).
kept_off(Object, Host) :- explaining, state_based(_, _), is(Object, attached_to(Host)).
protection_rule(subtype(enchantment, "Aura"), "702.16c"; subtype(artifact, "Equipment"), "702.16d").
note(Rule, protection_repels(Host, Object)) :-
    kept_off(Object, Host), cannot_attach(Object, Host), ability(Host, _, protection(From)),
    viewpoint(Host, Env), matches(Env, From, Object), has(Object, Subtype),
    protection_rule(Subtype, Rule).
note("301.5c", cannot_equip_itself(Object)) :-
    kept_off(Object, Object), has(Object, subtype(artifact, "Equipment")).
note("121.2", draws_one_by_one(Player, N)) :-
    explaining, task(draw(Who, Amount)), selected(here, Who, Player), value(here, Amount, N), N > 1.
note("701.27c", does_not_transform(Object)) :-
    explaining, to_transform(Object), not double_faced(Object, _).
note("120.8", no_damage) :-
    explaining, task(deal_damage(_, _, Amount)), value(here, Amount, N), N <= 0.
note("120.3c", damage_to_loyalty(Planeswalker, N)) :-
    explaining, dealt(_, Planeswalker, N), has(Planeswalker, type(planeswalker)).
note("702.164c", toxic_damage(Source, p(Seat), N)) :-
    explaining, performing(damage(Source, p(Seat), combat), _), ruled(Source, toxic(N), _, _).

% 611.2
note("611.2b", never_begins(Condition)) :-
    explaining, never_starts, task(apply(_, as_long_as(Condition))).
note("611.2b", lasts_while(Condition)) :-
    explaining, task(apply(_, as_long_as(Condition))), not never_starts,
    not mentions(as_long_as(Condition), stack).
note("611.2c", later_ones_too(Filter)) :- explaining, untied(_, rule(all(Filter), _)).
note("611.2a", effect_ends(Effect, Duration)) :-
    explaining, runs_out(effect(_, _, Effect, Duration, _)).
note("514.2", damage_wears_off(Object)) :-
    explaining, task(clean_up), is(Object, damage(_)), zone(Object, battlefield),
    not ruled(Object, keeps_damage, _, _).
note("504.1", draws_for_turn(Player)) :- explaining, task(draw_for_turn), active(Player).
note("702.131b", ascends_by(Object, Player)) :-
    explaining, ascends(Player), ability(Object, _, ascend), has(Object, controller(Player)),
    zone(Object, battlefield).
note("701.22b", scries_nothing) :- explaining, task(scry(_, Amount)), value(here, Amount, N), N <= 0.
note("714.3c", lore_for_the_turn(Saga)) :-
    explaining, task(add_lore), propose(put_counters(Saga, _, _), _).
note("731.2", time_is_checked(Daytime)) :- explaining, turns_to(Daytime), step(untap).
