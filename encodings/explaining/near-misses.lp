% What was about to happen and did not, with what stopped it. Play never reads these notes.
%
% Tasks:   apply/2, destroy/1, draw_card/1, happen, lose/1, move/2, put_counters/3, sacrifice/2,
%          tap/1, untap/1, win/1
% Reads:   candidate_trigger/5, echoed/3, futile/1, has_drawn_enough, hushed/2, ignored_by/2,
%          in_own_untap_step/1, intended/2, lethally_damaged/2, lost_target/2, modifier_sees/2,
%          out_of_reach/2, pending/2, qualified/2, rechecked/3, ruled/4, same_move/2, this_turn/1,
%          unpreventable/1, untargetable/3, would_lose/2

% 614.17: what can't happen.
note("121.2b", stopped(draw(Player), Id)) :-
    task(draw_card(Player)), has_drawn_enough, ruled(Player, draw_limit(_), _, Id).
note("101.2", stopped(draw(Player), Id)) :-
    intended(draw(Player), _), ruled(Player, cant_draw, _, Id).
note("119.7", stopped(gain_life(Player, Source), Id)) :-
    intended(gain_life(Player, Source), _), ruled(Player, cant_gain_life, _, Id).
note("119.8", stopped(lose_life(Player, Cause), Id)) :-
    intended(lose_life(Player, Cause), _), ruled(Player, cant_lose_life, _, Id).
note("101.2", stopped(put_counters(X, Counter, Cause), Id)) :-
    intended(put_counters(X, Counter, Cause), _),
    ruled(X, (cant_get_counters(Counter); cant_get_any_counters), _, Id).
note("101.2", stopped(move(Card, battlefield(Arrival), Cause), Id)) :-
    intended(move(Card, battlefield(Arrival), Cause), _), ruled(Card, cant_enter, _, Id).
note("101.2", stopped(lose_game(Player), Id)) :-
    would_lose(_, Player), playing(Player), ruled(Player, cant_lose, _, Id).
note("101.2", stopped(lose_game(Player), Id)) :-
    task(lose(Who)), selected(here, Who, Player), ruled(Player, cant_lose, _, Id).
note("101.2", stopped(win_game(Player), Id)) :-
    task(win(Who)), selected(here, Who, Player), ruled(Player, cant_win, _, Id).
note("502.3", stopped(untap(Object), Id)) :-
    in_own_untap_step(Object), is(Object, tapped), ruled(Object, doesnt_untap, _, Id).

note("111.8", token_stays(Token)) :-
    intended(move(Token, battlefield(_), _), _), is(Token, token), zone(Token, Zone),
    Zone != battlefield.
note("400.4a", cannot_be_a_permanent(Card)) :-
    futile(move(Card, battlefield(_), _)), has(Card, type(instant; sorcery)).
note("400.7", lost_track_of(Object)) :-
    task(move(Reference, _); destroy(Reference); sacrifice(_, Reference); tap(Reference);
         untap(Reference); put_counters(Reference, _, _); apply(modify(Reference, _), _)),
    out_of_reach(here, Reference), refers(here, Reference, Object), former(Object, _).

% Destruction and damage.
note("702.12b", indestructible(Object)) :-
    intended(destroy(Object, _), _), has(Object, keyword(indestructible)).
note("702.12b", survives_damage(Creature)) :-
    lethally_damaged(_, Creature), has(Creature, keyword(indestructible)).
note("701.19c", not_regenerated(Object)) :-
    pending(destroy(Object, outright), _), task(happen), this_turn(regeneration(Object, _)).
note("615.12", not_prevented(Source, X, Id)) :-
    unpreventable(damage(Source, X, _)), ruled(_, damage_cant_be_prevented, _, Id).
note("615.12", not_prevented(Source, X, Id)) :-
    unpreventable(damage(Source, X, _)),
    ruled(Source, (deals_unpreventable_damage; deals_unpreventable_combat_damage), _, Id).

% 608.2b: why a target has become illegal.
note("400.7", target_has_left(X)) :- lost_target(_, X), former(X, _).
note(Rule, target_is_safe(Why)) :- lost_target(_, X), untargetable(X, Rule, Why).
note("608.2b", target_does_not_fit(X, Filter)) :-
    lost_target(target(Number), X), rechecked(Number, Filter, X), zone(X, _),
    not untargetable(X, _, _).

% Triggered abilities.
note("603.2", does_not_trigger(Source, Event, Id)) :-
    hushed(of(Source, _), Event), ruled(_, triggers_nothing(_), _, Id), modifier_sees(Id, Event),
    not same_move(Event, _).
note("603.2", does_not_trigger(Source, Event, Id)) :-
    ignored_by(of(Source, _), Event), ruled(Source, ignores_event(_), _, Id),
    modifier_sees(Id, Event), not same_move(Event, _).
note("603.2d", triggers_once_more(Source, Id)) :- echoed(of(Source, _), _, Id).
note("603.4", condition_is_false(Source, Trigger)) :-
    candidate_trigger(t(of(Source, Key), Cause), Env, Trigger, _, _),
    qualified(t(of(Source, Key), Cause), intervening(Condition, _)), not holds(Env, Condition).
note("603.2", has_triggered_already(Source)) :-
    qualified(t(of(Source, Key), _), once_each_turn(_)), this_turn(has_triggered(of(Source, Key))).
