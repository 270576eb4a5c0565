% The one path that every change takes: proposed, replaced (614, 616), performed, seen by triggers.
%
% Tasks:   aftermath, happen, look_back, observe, perform, unfold
% Reads:   applicable/2, deferring, describes/2, futile/1, looks_back/1, occurs/1, propose/2,
%          recalled/1, seen_otherwise/1, setting_up, unfolds/1, unfolds_into/2
%          results_in(Action, Total): as `propose`, with one amount, for what is being performed
% Derives: occurs/1, round(Stage)
%          answers_for(X, Player): its controller, or the player themself
%          intended(Action, Amount): proposed, and about to be replaced
%          pending(Action, Amount): proposed, and not futile
%          unfolding(Action, Amount): giving way to what it unfolds_into
%          performing(Action, Amount): it happens in this step
% Stores:  happened(Event), proposed(Action, Amount)

local(proposed; had_its_turn; happened).
slices_by(proposed; happened).

% 120.8, 119.9: nothing of something is no event.
proposing(Action) :- propose(Action, Amount), Amount > 0.
del(proposed(Action, Earlier)) :- proposing(Action), deferring, proposed(Action, Earlier).
add(proposed(Action, Total)) :-
    proposing(Action),
    Total = #sum{N, new : propose(Action, N), N > 0; N, old : deferring, proposed(Action, N)}.
next(with_events, happen) :- proposing(_), not deferring.
% A sum of sums has too many values to be grounded open, which every large combat needs.
add(proposed(Action, Total)) :- results_in(Action, Total).
next(with_events, happen) :- results_in(_, _).

add(happened(Event)) :- occurs(Event).
next(with_events, aftermath) :- occurs(_), not task(perform).
next(1, refresh) :- task(aftermath).
next(2, observe) :- task(aftermath).
next(1, record_history) :- task(observe), recalled(_).
next(2, notice) :- task(observe), not setting_up.

% 614.17c: what can't happen is not replaced either.
intended(Action, Amount) :- task(happen), proposed(Action, Amount).
del(proposed(Action, Amount)) :- intended(Action, Amount), futile(Action).
pending(Action, Amount) :- intended(Action, Amount), not futile(Action).
pending(Action, Amount) :- task(look_back; perform; unfold), proposed(Action, Amount).

% Each round does the first stage that has work. An action unfolds into others only once no effect
% applies to it, so that an outer event is replaced before an inner one (616.1g).
has_work(1, prepare) :- task(happen), pending(move(_, battlefield(_), _), _).
has_work(2, replace) :- applicable(_, _).
has_work(3, unfold) :- task(happen), unfolds(_).
has_work(4, perform) :- task(happen).
round(Stage) :- has_work(Rank, Stage), Rank = #min{Any : has_work(Any, _)}.

next(1, prepare_entry) :- round(prepare).
next(1, unfold) :- round(unfold).
next(9, happen) :- round(prepare; replace; unfold).
next(1, look_back) :- round(perform), looks_back(_).
next(2, perform) :- round(perform).

unfolding(Action, Amount) :- task(unfold), pending(Action, Amount), unfolds(Action).
del(proposed(Action, Amount)) :- unfolding(Action, Amount), unfolds_into(Action, _).
add(proposed(Inner, 1)) :- unfolding(Action, _), unfolds_into(Action, Inner), Inner != nothing.

% 603.10: some triggers are judged on the game as it is just before the event.
add(happened(Event)) :- task(look_back), looks_back(Event).
next(1, observe) :- task(look_back).

performing(Action, Amount) :- task(perform), pending(Action, Amount).
forget(proposed; had_its_turn) :- task(perform).
occurs(Event) :- performing(Action, _), describes(Action, Event), not seen_otherwise(Action).
% Damage is not complete until its results are (120.4c); they are a batch of their own.
next(before_events, observe) :- performing(damage(_, _, _), _).
next(after_events, refresh) :- task(perform).
next(after_events + 1, observe) :- task(perform).

% The player of an event is its subject's controller, or the subject itself.
answers_for(Object, Player) :- has(Object, controller(Player)).
answers_for(Player, Player) :- seat(Player).
