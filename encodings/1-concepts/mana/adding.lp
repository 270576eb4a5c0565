% Adding mana to a pool (106.3, 106.4, 106.6).
%
% Mana's tag is `plain` or marked(Snow, Proviso, Source); each part is `none` if it cannot matter.
%
% Tasks:   add_mana(Selection, Mana), add_marked_mana(Selection, Mana, Proviso),
%          produce_mana(Player, Mana, Proviso)
% Reads:   bag_total/2, consults/3, conversion_step/6, final_mana/3, in_palette/3, makes/3,
%          mirrors/3, palette/2, perhaps_produces/3, plain_offer/4, portion/3, ruled/4,
%          with_origins/3
%          tagging(Source, Proviso): asks for a mana_tag
%          mana_change(Player, Type, Tag, N): a change to make to a pool
%          mana_event(Event): it occurs if some card is watching
% Derives: added_mana(Bag), formula/2, mana_occurs(Event), mana_tag(Source, Proviso, Tag),
%          mana_watched(Kind), measured/1, occurs/1, producer/1, proviso_part(Proviso, Part),
%          raw_mana/2, tagging/2
% Stores:  pool(Player, Type, Tag, N)

adding(Selection, Mana, none) :- task(add_mana(Selection, Mana)).
adding(Selection, Mana, Proviso) :- task(add_marked_mana(Selection, Mana, Proviso)).
select(here, Selection) :- adding(Selection, _, _).
next(2, produce_mana(Player, Mana, Proviso)) :-
    adding(Selection, Mana, Proviso), selected(here, Selection, Player), playing(Player).

% 106.7: a formula that asks what permanents could produce is worked out between these two.
needs_survey :- adding(_, Mana, _), reads(Mana, could_produce).
needs_survey :- adding(_, Mana, _), not footprint(Mana).
next(1, survey) :- needs_survey.
next(3, forget_survey) :- needs_survey.

% 106.3: the source of the mana is the spell, or the ability's source.
formula(here, Mana) :- task(produce_mana(_, Mana, _)).
producing(by(Source, Player, Tapped)) :-
    task(produce_mana(_, _, _)), bound(self, Source), bound(you, Player), frame_tapped(Tapped).
frame_tapped(yes) :- bound(tapped_for_mana, yes).
frame_tapped(no) :- not bound(tapped_for_mana, yes).
producer(Producer) :- producing(Producer).
raw_mana(Producer, Bag) :-
    producing(Producer), task(produce_mana(_, Mana, _)), makes(here, Mana, Bag).

% 616.1: the player who adds the mana orders the replacement effects, so picks among their results.
possible_mana(Bag) :- producing(Producer), final_mana(Producer, _, Bag).
measured(Bag) :- possible_mana(Bag).
1 { added_mana(Bag) : possible_mana(Bag) } 1 :- task(produce_mana(_, _, _)).
mana_is_chosen :- possible_mana(Bag), possible_mana(Other), Bag < Other.
decider(Player) :- task(produce_mana(Player, _, _)), mana_is_chosen.
chose(mana(Bag)) :- added_mana(Bag), mana_is_chosen.
note("106.4", adds_mana(Player, Source, Bag)) :-
    task(produce_mana(Player, _, _)), producing(by(Source, _, _)), added_mana(Bag).
note("106.12b", mana_replaced(Id)) :-
    producing(Producer), conversion_step(Producer, 0, _, Id, _, _).

undecided(Why) :-
    task(produce_mana(_, _, _)), palette(here, Palette), mirrors(Palette, Selection, Type),
    consults(here, Selection, Object), perhaps_produces(Object, Type, Why),
    not in_palette(here, Palette, Type).

% 106.6a: a proviso goes with all the mana that is produced, whatever replaced it.
loan_proviso(Proviso) :-
    producing(by(Source, Player, yes)), ruled(Player, taps_others_lands(Proviso), _, _),
    not has(Source, controller(Player)).
whole_proviso(Proviso) :- task(produce_mana(_, _, Proviso)), not loan_proviso(_).
whole_proviso(and(Proviso, Loan)) :- task(produce_mana(_, _, Proviso)), loan_proviso(Loan).
tagging(Source, Proviso) :- whole_proviso(Proviso), bound(self, Source).
mana_change(Player, Type, Tag, N) :-
    task(produce_mana(Player, _, _)), producing(by(Source, _, _)), mana_tag(Source, _, Tag),
    added_mana(Bag), portion(Bag, Type, N), N > 0.
mana_event(event(produces_mana, Source, Bag, Player, Total)) :-
    task(produce_mana(Player, _, _)), producing(by(Source, _, _)), added_mana(Bag),
    bag_total(Bag, Total).

% 107.4h
snow_mark(Source, snow) :- tagging(Source, _), has(Source, supertype(snow)).
snow_mark(Source, none) :- tagging(Source, _), not has(Source, supertype(snow)).
source_mark(Source, Proviso, Source) :- tagging(Source, Proviso), reads_source(Proviso).
source_mark(Source, Proviso, none) :- tagging(Source, Proviso), not reads_source(Proviso).
reads_source(Proviso) :-
    tagging(_, Proviso), proviso_part(Proviso, Part),
    mentions(Part, (has_chosen; self; exiled_with_source; if_spent; when_spent)).
mana_tag(Source, none, plain) :- with_origins(Source, none, none), snow_mark(Source, none).
mana_tag(Source, Proviso, marked(Snow, Whole, Mark)) :-
    snow_mark(Source, Snow), source_mark(Source, Proviso, Mark),
    with_origins(Source, Proviso, Whole), (Snow, Whole) != (none, none).

proviso_part(Proviso, Proviso) :- tagging(_, Proviso).
proviso_part(Proviso, Proviso) :- pool(_, _, marked(_, Proviso, _), _).
proviso_part(Proviso, Proviso) :- plain_offer(_, _, _, marked(_, Proviso, _)).
proviso_part(Proviso, (Left; Right)) :- proviso_part(Proviso, and(Left, Right)).

% One change for each kind of mana; a change may be negative.
del(pool(Player, Type, Tag, Old)) :-
    mana_change(Player, Type, Tag, _), pool(Player, Type, Tag, Old).
add(pool(Player, Type, Tag, Old + N)) :-
    mana_change(Player, Type, Tag, N), pool(Player, Type, Tag, Old), Old + N > 0.
add(pool(Player, Type, Tag, N)) :-
    mana_change(Player, Type, Tag, N), not pool(Player, Type, Tag, _).
next(with_events - 1, refresh) :- mana_change(_, _, _, _), continuously_read(pool).

% 106.12a: only a production of some mana is an event. It takes steps, so someone must be watching.
mana_watched(Kind) :- watched(Kind), Kind = (tapped_for_mana; produces_mana).
mana_occurs(event(Kind, Source, Bag, Player, Total)) :-
    mana_event(event(Kind, Source, Bag, Player, Total)), Total > 0, mana_watched(Kind).
occurs(Event) :- mana_occurs(Event).
