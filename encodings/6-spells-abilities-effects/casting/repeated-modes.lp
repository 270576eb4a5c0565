% Choosing a mode more than once (700.2d), and modes that are worth pawprints (700.2i).
%
% These are the Quantities with_repeats and `pawprints`. It binds times(Mode), and a script gives
% that as given(times(Mode)).
%
% Tasks:   choose_repeats(Quantity)
% Reads:   aimed_part/1, announced_part/1, ask/2, bounds_of/2, choosing_modes/1, keeping_choices
% Derives: aimed_part/1, announced_part/1, at_least/3, at_most/3, kept_binding/2, satisfied/2

at_least(Context, with_repeats(N), 1) :- bounds_of(Context, with_repeats(N)).
at_most(Context, with_repeats(N), N) :- bounds_of(Context, with_repeats(N)).
at_least(Context, pawprints(N), 0) :- bounds_of(Context, pawprints(N)).
at_most(Context, pawprints(N), N) :- bounds_of(Context, pawprints(N)).

next(at_once, choose_repeats(with_repeats(N))) :- choosing_modes(with_repeats(N)).
next(at_once, choose_repeats(pawprints(N))) :- choosing_modes(pawprints(N)).

% The Nth mode is worth N pawprints.
mode_worth(Mode, 1) :- task(choose_repeats(with_repeats(_))), bound(mode, Mode).
mode_worth(Mode, Mode) :- task(choose_repeats(pawprints(_))), bound(mode, Mode).
worth_between(N, N) :- task(choose_repeats(with_repeats(N))).
worth_between(0, N) :- task(choose_repeats(pawprints(N))).

may_repeat(Mode, Times) :- mode_worth(Mode, _), bound(given(times(Mode)), Times).
may_repeat(Mode, 1) :- mode_worth(Mode, _), bound(given(mode), _), not bound(given(times(Mode)), _).
may_repeat(Mode, 1..Most) :- mode_worth(Mode, _), worth_between(_, Most), not bound(given(mode), _).
{ mode_times(Mode, Times) : may_repeat(Mode, Times) } = 1 :- mode_worth(Mode, _).
illegal("700.2", wrong_number_of_modes(Source)) :-
    worth_between(Least, Most), bound(self, Source),
    not Least <= #sum { Times * Worth, Mode : mode_times(Mode, Times), mode_worth(Mode, Worth) } <= Most.
decider(Player) :- may_repeat(_, 2), bound(you, Player).
chose(mode_times(Mode, Times)) :- mode_times(Mode, Times), Times > 1, not bound(given(mode), _).
bind(times(Mode), Times) :- mode_times(Mode, Times).
kept_binding(times(Mode), Times) :- keeping_choices, bound(times(Mode), Times).

% Each further instance of a mode has targets of its own.
announced_part(Again) :-
    announced_part(if(mode_repeated(Mode, Nth), Again, _)), bound(times(Mode), Times), Times >= Nth.
aimed_part(Again) :- aimed_part(if(mode_repeated(_, _), Again, _)).
context(Context) :- ask(Context, mode_repeated(_, _)).
satisfied(Context, mode_repeated(Mode, Nth)) :-
    ask(Context, mode_repeated(Mode, Nth)), binding(Context, times(Mode), Times), Times >= Nth.
