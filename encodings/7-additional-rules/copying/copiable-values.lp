% The face of a copy that has exceptions: copy(Original, Exception) (707.2, 707.9).
%
% A copy without exceptions has the very face of its original. The exception one_face changes no
% characteristic: it says that the original's other face was not copied.
%
% Reads:   conjunct/3, layout/2, retained/2
%          examine_face(Face): asks what a face says
%          copy_of(Original, Exception): asks for the copied_face to give a copy
% Derives: copied_face(Original, Exception, Face), examine_face/1, face_ability/3, face_trait/2,
%          take_apart/1

% 712.8e: a copy of the back face of a transforming card has no mana cost to go by.
back_face(f(Name, 2)) :- copy_of(f(Name, 2), _), layout(Name, "transform").

% An ability that the copy gains may hold exceptions of its own, which are not this effect's.
take_apart(Exception) :- copy_of(_, Exception).
excepts(Exception, Part) :- copy_of(_, Exception), conjunct(Exception, _, Part).

% 707.9a: "except it has this ability" gives the ability that is doing the copying.
retained(Exception, activated(Cost, Instruction, Restriction)) :-
    excepts(Exception, gain_this_ability), bound(self, Source),
    ability(Source, _, activated(Cost, Instruction, Restriction)),
    mentions(Instruction, gain_this_ability).
retained(Exception, triggered(Trigger, Instruction)) :-
    excepts(Exception, gain_this_ability), bound(self, Source),
    ability(Source, _, triggered(Trigger, Instruction)), mentions(Instruction, gain_this_ability).

undecided(ability_to_copy_is_gone) :-
    excepts(Exception, gain_this_ability), not retained(Exception, _).

% 707.9c: "except it doesn't copy that creature's color" keeps the color of the copier's own face.
kept_from_copier(Exception, colored_like(Face)) :-
    excepts(Exception, keep_color), bound(self, Source), face(Source, Face).
amended(Exception, and(Exception, Kept)) :- kept_from_copier(Exception, Kept).
amended(Exception, Exception) :- copy_of(_, Exception), not kept_from_copier(Exception, _).

copied_as(Original, Original) :- copy_of(Original, _), not back_face(Original).
copied_as(Original, copy(Original, no_mana_cost)) :- back_face(Original).

copied_face(Original, exact, Face) :- copy_of(Original, exact), copied_as(Original, Face).
copied_face(Original, Exception, copy(Face, Whole)) :-
    copy_of(Original, Exception), copied_as(Original, Face), Exception != exact,
    amended(Exception, Whole), not retained(Exception, _).
copied_face(Original, Exception, copy(Face, and(Whole, gain(Ability)))) :-
    copy_of(Original, Exception), copied_as(Original, Face), amended(Exception, Whole),
    retained(Exception, Ability).

% Reading such a face.

examine_face(Original) :- examine_face(copy(Original, _)).

copy_exception(copy(Original, Exception), Exception) :- examine_face(copy(Original, Exception)).
copy_exception(Face, (Left; Right)) :- copy_exception(Face, and(Left, Right)).

% 707.9b
quality_excepted(Face, Quality) :- copy_exception(Face, (add(Quality); become(Quality))).
subtype_excepted(Face, subtype(Set, Name)) :- quality_excepted(Face, subtype(Set, Name)).
face_trait(Face, Quality) :- quality_excepted(Face, Quality), not subtype_excepted(Face, Quality).
% 205.3d
face_trait(Face, subtype(Set, Name)) :-
    subtype_excepted(Face, subtype(Set, Name)), face_trait(Face, type(Set)).
face_trait(Face, subtype(creature, Name)) :-
    subtype_excepted(Face, subtype(creature, Name)), face_trait(Face, type(kindred)).
face_trait(Face, power(N)) :- copy_exception(Face, set_power(N)).
face_trait(Face, toughness(N)) :- copy_exception(Face, set_toughness(N)).
face_trait(Face, mana_value(0)) :- copy_exception(Face, no_mana_cost).
face_trait(Face, Trait) :- copy_exception(Face, costing(Trait)).  % 718.3b
repriced(Face) :- copy_exception(Face, (no_mana_cost; costing(_))).

inherited(copy(Original, Exception), Trait) :-
    examine_face(copy(Original, Exception)), face_trait(Original, Trait),
    not copy_exception(copy(Original, Exception), remove(Trait)).

recolored(Face) :- copy_exception(Face, (become(color(_)); become_colorless; colored_like(_))).
examine_face(Model) :- copy_exception(_, colored_like(Model)).
face_trait(Face, color(Color)) :-
    copy_exception(Face, colored_like(Model)), face_trait(Model, color(Color)).
retyped(Face, Set) :- copy_exception(Face, become(subtype(Set, _))).
retyped(Face, Set) :-
    copy_exception(Face, become(type(_))),
    Set = (artifact; creature; enchantment; land; planeswalker),
    not copy_exception(Face, become(type(Set))).

face_trait(Face, supertype(Type)) :- inherited(Face, supertype(Type)).
face_trait(Face, loyalty(N)) :- inherited(Face, loyalty(N)).
face_trait(Face, defense(N)) :- inherited(Face, defense(N)).
face_trait(Face, name(Name)) :-
    inherited(Face, name(Name)), not copy_exception(Face, become(name(_))).
face_trait(Face, type(Type)) :-
    inherited(Face, type(Type)), not copy_exception(Face, become(type(_))).
face_trait(Face, subtype(Set, Name)) :- inherited(Face, subtype(Set, Name)), not retyped(Face, Set).
face_trait(Face, color(Color)) :- inherited(Face, color(Color)), not recolored(Face).
face_trait(Face, power(N)) :- inherited(Face, power(N)), not copy_exception(Face, set_power(_)).
face_trait(Face, toughness(N)) :-
    inherited(Face, toughness(N)), not copy_exception(Face, set_toughness(_)).
face_trait(Face, symbol(Symbol, N)) :-
    inherited(Face, symbol(Symbol, N)), not repriced(Face).
face_trait(Face, mana_value(N)) :-
    inherited(Face, mana_value(N)), not repriced(Face).

% 707.9d: an ability that defines what the exception sets is not copied.
not_copied(Face, keyword(Keyword)) :- copy_exception(Face, lose_keyword(Keyword)).  % 702.50a
not_copied(Face, defining(Change)) :-
    copy_exception(Face, set_power(_)), mentions(Change, set_power).
not_copied(Face, defining(Change)) :-
    copy_exception(Face, set_toughness(_)), mentions(Change, set_toughness).
not_copied(Face, defining(Change)) :- recolored(Face), mentions(Change, become).
not_copied(Face, (defining(become_colorless); keyword(named("devoid")))) :- recolored(Face).
not_copied(Face, (defining(every_creature_type); keyword(named("changeling")))) :-
    retyped(Face, creature).

face_ability(copy(Original, Exception), N, Ability) :-
    examine_face(copy(Original, Exception)), face_ability(Original, N, Ability),
    not not_copied(copy(Original, Exception), Ability).
face_ability(Face, gained(Ability), Ability) :- copy_exception(Face, gain(Ability)).  % 707.9a
