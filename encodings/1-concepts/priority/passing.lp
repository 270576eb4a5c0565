% Who has priority, and what they do with it: pass, or take an action (117).
%
% Only a player who `acts_freely` is asked. Any other passes, unless the script has a step for them.
% An action is a step of a script with every option left open, so both go the same way.
%
% Tasks:   choose_action(Player, IfPassed), list_moves/1, resolve/1
%          play_on: a player would get priority, and nobody has passed yet
%          priority(Passed, Situation): that many seats have passed in succession
% Reads:   action_offered/3, acts_freely/1, beginning/1, can_wait/2, cleanup_disturbed,
%          goal_met, heading/1, mana_within_reach/1, stack_height/1, stacked/3, step_taker/1,
%          turn_is_ending, twin/2
% Derives: acting/1, gives_no_priority, passing, too_dear/1
% Stores:  has_priority(Player): unless it is the active player

% 117.3a-c
forget(has_priority) :- beginning(_).
forget(has_priority) :- task(resolve(_)).
forget(has_priority) :- step_taker(_).
add(has_priority(Player)) :- step_taker(Player), not active(Player).

% 502.4, 514.3, 724.1f
gives_no_priority :- task(play_on; list_moves(_)), step(untap).
gives_no_priority :- task(play_on; list_moves(_)), step(cleanup), not cleanup_disturbed.
gives_no_priority :- task(play_on), turn_is_ending.
next(1, advance) :- task(play_on), gives_no_priority, not goal_met.

% The rest of a round reads only this much of the stack and the step, so one result serves many.
situation(last_item) :- task(play_on), heading(top_at(Height)), stack_height(Height).
situation(items) :- task(play_on), stacked(_, _, _), not situation(last_item).
situation(main_phase) :- task(play_on), step(main1; main2), not stacked(_, _, _).
situation(other_step) :-
    task(play_on), step(Step), Step != main1, Step != main2, not stacked(_, _, _).
next(1, priority(0, Situation)) :- situation(Situation), not gives_no_priority, not goal_met.

% 117.3d, 800.4j: priority goes round in turn order.
first_to_act(Player) :- task(priority(_, _)), has_priority(Player).
first_to_act(Player) :- task(priority(_, _)), active(Player), not has_priority(_).
yet_to_pass(p(Seat), Place) :-
    task(priority(Passed, _)), first_to_act(p(First)), playing(p(Seat)),
    Seats = #count { Player : seat(Player) }, Place = (Seat - First + Seats) \ Seats,
    Place >= Passed.
might_act(Player, Place) :- yet_to_pass(Player, Place), acts_freely(Player).
might_act(Player, Place) :- yet_to_pass(Player, Place), heading(step_of(Player)).
gets_priority(Player, Place) :- might_act(Player, Place), Place <= Other : might_act(_, Other).

next(1, arrive) :- gets_priority(Player, _), heading(step_of(Player)).
asked_to_act(Player, Place, Situation) :-
    task(priority(_, Situation)), gets_priority(Player, Place), not heading(step_of(Player)).
% 117.1a
sorcery_moment :- asked_to_act(Player, _, main_phase), active(Player).
next(1, list_actions(Player, none)) :- asked_to_act(Player, _, _), sorcery_moment.
next(1, list_actions(Player, not_now)) :- asked_to_act(Player, _, _), not sorcery_moment.
next(2, choose_action(Player, priority(Place + 1, Situation))) :-
    asked_to_act(Player, Place, Situation).

% 117.4
all_pass(Situation) :- task(priority(_, Situation)), not gets_priority(_, _).
next(1, advance) :- all_pass(main_phase; other_step).
next(1, script_resolve(1); 2, play_on) :- all_pass(items).
next(1, arrive; 2, script_resolve(1)) :- all_pass(last_item).

% The choice. Of interchangeable objects, the first stands for all.

acting(Player) :- task(choose_action(Player, _)).
too_dear(Action) :- action_offered(Action, _, Price), mana_within_reach(Most), Price > Most.
open_action(Action, Object) :-
    acting(_), action_offered(Action, Object, _), not too_dear(Action), not twin(_, Object).
1 { passing; taking(Action, Object) : open_action(Action, Object) } 1 :- acting(_).
forget(action_offered; might_take; can_wait; mana_within_reach) :- acting(_).

decider(Player) :- acting(Player).
signal(priority(Player)) :- acting(Player).
signal(takes(Action)) :- taking(Action, _).
% A card may be played face down (702.37c, 702.143a), and then the others do not see which.
signal(in_secret) :- acting(_), mentioned(morph; special_action).
signal(can_wait(Object, Key)) :-
    taking(use_ability(Object, Key, _, _), Object), can_wait(Object, Key).

chose(passes) :- passing, open_action(_, _).
chose(casts_card(Object)) :- taking(cast_face(Object, f(_, 1)), _).
chose(casts_face(Object, Face)) :- taking(cast_face(Object, Face), _), Face = f(_, 2).
chose(plays_card(Object)) :- taking(play_as_land(Object), _).
chose(activates_ability(Object, Number, Kind)) :- taking(use_ability(Object, _, Number, Kind), _).
chose(takes_special_action(Object)) :- taking(use_specially(Object), _).

undecided(Why) :- taking(unread_action(Why), _).
next(1, IfPassed) :- passing, task(choose_action(_, IfPassed)).

step_for(empty, script_cast) :- taking(cast_face(_, f(_, 1)), _).
step_for(env(given(face), 2, empty), script_cast) :- taking(cast_face(_, f(_, 2)), _).
step_for(empty, script_land) :- taking(play_as_land(_), _).
step_for(env(given(ability), Number, empty), script_activate) :-
    taking(use_ability(_, _, Number, _), _).
step_for(env(given(special), yes, empty), script_activate) :- taking(use_specially(_), _).
next(1, within(env(given(source), card(Card), env(given(by), Player, Options)), Step)) :-
    step_for(Options, Step), taking(_, obj(Card, _)), acting(Player).
next(2, settle; 3, play_on) :- taking(_, _).
