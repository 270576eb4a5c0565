% Whether one cost or instruction could change how another goes, by their footprints.
%
% What can be disturbed is state(Aspect), or rules_for(Event): the effects that govern an event and
% the triggers that watch it.
%
% Reads:   may_alter/2, applies/2, aspect_name/1, conjunct/3, doubt/2, has_a_hand_in/2,
%          may_change/2, replaces_event/2, unbounded/1
%          acts(Key, Context, Term), relies_on(Key, Term): the question
% Derives: may_change/2, may_remove/2, relies_on/2, removes_no_other/1, standing_trigger/3,
%          take_apart/1, tolerates_doubt/1, weigh/2, weighing/1
%          depends(Key, What), disturbs(Key, What), piece(Key, Context, Term)
%          may_take(Key, Object): it could tap or remove this permanent
%          taps_others(Key): it could tap or untap permanents that are not known

weighing(Key) :- acts(Key, _, _).
removes_no_other(Key) :- acts(Key, _, _).

part_done(Key, Context, Term) :- acts(Key, Context, Term).
part_done(Key, Context, (First; Second)) :-
    part_done(Key, Context, (and(First, Second); seq(First, Second); if(_, First, Second))).
part_done(Key, Context, Instruction) :- part_done(Key, Context, perform(Instruction)).
relies_on(Key, Condition) :- part_done(Key, _, if(Condition, _, _)).

% A line that reaches unread text is undecided from there on, whatever the text would change.
no_piece(and(First, Second)) :- part_done(_, _, and(First, Second)).
no_piece(seq(First, Second)) :- part_done(_, _, seq(First, Second)).
no_piece(if(Condition, Then, Else)) :- part_done(_, _, if(Condition, Then, Else)).
no_piece(perform(Instruction)) :- part_done(_, _, perform(Instruction)).
no_piece(choose(Variable, Who, Quantity, Filter)) :-
    part_done(_, _, choose(Variable, Who, Quantity, Filter)).
no_piece(unread(Name, Line, Risk)) :- part_done(_, _, unread(Name, Line, Risk)).
no_piece(unread_cost(Name, Line)) :- part_done(_, _, unread_cost(Name, Line)).
piece(Key, Context, Term) :- part_done(Key, Context, Term), not no_piece(Term).

% To tap a permanent first can only take it out of a choice of untapped ones.
chooses_among(Key, Context, Variable, Filter) :-
    part_done(Key, Context, choose(Variable, _, _, Filter)).
take_apart(Filter) :- chooses_among(_, _, _, Filter).
relies_on(Key, Part) :-
    chooses_among(Key, _, _, Filter), conjunct(Filter, Path, Part), Part != non(tapped),
    not conjunct(Filter, first(Path), _).

% The objects that it acts on are known if they are its source, or among those that fit a filter.
foreseen_choice(Key, Context, Variable, Filter) :-
    chooses_among(Key, Context, Variable, Filter), not mentions(Filter, v), not mentions(Filter, x).
select(Context, all(Filter)) :- foreseen_choice(_, Context, _, Filter).
tolerates_doubt(Context) :- foreseen_choice(_, Context, _, _).
may_pick(Key, Variable, Object) :-
    foreseen_choice(Key, Context, Variable, Filter), selected(Context, all(Filter), Object).
known_objects(Key, Variable) :- foreseen_choice(Key, Context, Variable, _), not doubt(Context, _).

acts_upon(Key, Context, sacrifice(Who, What), What) :- piece(Key, Context, sacrifice(Who, What)).
acts_upon(Key, Context, move(What, Where), What) :- piece(Key, Context, move(What, Where)).
acts_upon(Key, Context, tap(What), What) :- piece(Key, Context, tap(What)).
look_up(Context, self) :- acts_upon(_, Context, _, self).
may_pick(Key, self, Source) :- acts_upon(Key, Context, _, self), refers(Context, self, Source).
known_objects(Key, self) :- acts_upon(Key, _, _, self).

confined(Key, Term) :- acts_upon(Key, _, Term, What), known_objects(Key, What), footprint(Term).
may_take_by(Key, Term, Object) :-
    confined(Key, Term), acts_upon(Key, _, Term, What), may_pick(Key, What, Object),
    zone(Object, battlefield).
may_remove(Key, Object) :- may_take_by(Key, Term, Object), causes(Term, leaving).
may_take(Key, Object) :- may_take_by(Key, _, Object).
may_change(Key, Aspect) :- confined(Key, Term), writes(Term, Aspect), Aspect != attachments.
may_change(Key, Event) :- confined(Key, Term), causes(Term, Event).
may_change(Key, attachments) :-
    acts(Key, _, _), may_remove(Key, Object), is(Object, attached_to(_)).
may_change(Key, attachments) :-
    acts(Key, _, _), may_remove(Key, Object), is(_, attached_to(Object)).

% Anything else might act on any permanent.
weigh(Key, Term) :- piece(Key, _, Term), not confined(Key, Term).
may_remove(Key, Object) :-
    acts(Key, _, _), has_a_hand_in(Key, Term), causes(Term, leaving), zone(Object, battlefield).
may_take(Key, Object) :- acts(Key, _, _), may_remove(Key, Object).
taps_others(Key) :-
    acts(Key, _, _), has_a_hand_in(Key, Term), causes(Term, (tapping; untapping)),
    Term != tap_symbol.
taps_others(Key) :- acts(Key, _, _), unbounded(Key).

% Whether a source can be tapped and mana paid is for the asker to say.
paid_apart(tap_symbol).
paid_apart(mana(Symbol, N)) :- piece(_, _, mana(Symbol, N)).
relies_on(Key, Term) :- piece(Key, _, Term), not confined(Key, Term), not paid_apart(Term).

depends(Key, state(Aspect)) :- relies_on(Key, Term), reads(Term, Aspect).
depends(Key, state(Aspect)) :- relies_on(Key, Term), not footprint(Term), aspect_name(Aspect).
depends(Key, state(Aspect)) :-
    acts(Key, _, _), applies(Key, Part), reads(Part, Aspect), not replaces_event(Part, Aspect).
depends(Key, rules_for(Event)) :- acts(Key, _, _), may_change(Key, Event), causes(_, Event).

disturbs(Key, state(Aspect)) :- acts(Key, _, _), may_change(Key, Aspect).
disturbs(Key, rules_for(Event)) :- acts(Key, _, _), unbounded(Key), aspect_name(Event).
disturbs(Key, rules_for(Event)) :- acts(Key, _, _), weigh(Key, Term), writes(Term, Event).
disturbs(Key, rules_for(Event)) :- acts(Key, _, _), may_alter(Key, Part), writes(Part, Event).

% 603.2, 603.4: a trigger sees an event only if it is there, and its conditions hold, at the time.
standing_trigger(Object, Trigger, Event) :-
    acts(_, _, _), ability(Object, _, triggered(Trigger, _)), zone(Object, battlefield),
    watches(Trigger, Event).
disturbs(Key, rules_for(Event)) :- may_remove(Key, Object), standing_trigger(Object, _, Event).
disturbs(Key, rules_for(Event)) :-
    standing_trigger(_, Trigger, Event), reads(Trigger, Aspect), not watches(Trigger, Aspect),
    disturbs(Key, state(Aspect)).
disturbs(Key, rules_for(Event)) :-
    disturbs(Key, state(abilities; triggered_abilities; triggering)), causes(_, Event).
