% The objects and players that a reference or selection stands for (109.5, 400.7, 607.2).
%
% Tasks:   activate/2, notice
% Reads:   bypassed/2, chosen_in/2, designate/1, happened/1, keeping_choices, look_up/2,
%          lost_its_host/1, occasion/2, only_in/2, reading_abilities_of/1, select/2
% Derives: denotes(Context, Reference, X), designated(Designator, X), doubt/2, kept_binding/2,
%          out_of_reach(Context, Reference), recalls_choice/1, refers/3,
%          selected(Context, Selection, X)

#defined only_in/2.
seldom(in_any_zone; on_the_stack).

context(Context) :- look_up(Context, _).
refers(Context, Variable, X) :- look_up(Context, Variable), binding(Context, Variable, X).

% 102.2, 102.3: without teams, every other player is an opponent.
refers(Context, players, Player) :- look_up(Context, players), playing(Player).
refers(Context, opponents, Player) :-
    look_up(Context, opponents), binding(Context, you, You), playing(Player), Player != You.
% 603.10a, 603.10f: triggers that see a player or their permanents leave still see an opponent.
seen_leaving(Player) :-
    task(notice), happened(event((loses_game; moves(battlefield, gone)), _, _, Player, _)).
refers(Context, opponents, Player) :-
    look_up(Context, opponents), binding(Context, you, You), seen_leaving(Player), Player != You.
refers(Context, active_player, Player) :- look_up(Context, active_player), active(Player).

% 303.4m, 301.5f: "enchanted" and "equipped" mean whatever the source is attached to.
refers(Context, host, X) :-
    look_up(Context, host), binding(Context, self, Source), is(Source, attached_to(X)),
    not speaks_of_no_host(Source).
% 701.3d: only what resolves remembers a host that has left. A static ability does not.
speaks_of_no_host(Source) :- reading_abilities_of(Source), lost_its_host(Source).

% 607.2a, 607.2d: linked abilities.
refers(Context, exiled_with_source, Card) :-
    look_up(Context, exiled_with_source), binding(Context, self, Source),
    is(Card, exiled_with(Source)), zone(Card, exile).
% 607.5: the ability that exiled it may be one that a copy effect has covered.
doubt(Context, exiled_with_a_copy) :-
    refers(Context, exiled_with_source, _), binding(Context, self, Source), is(Source, own_face(_)).
recalls_choice(Context) :- look_up(Context, chosen_player).
refers(Context, chosen_player, p(Seat)) :-
    look_up(Context, chosen_player), chosen_in(Context, p(Seat)).

look_up(Context, Inner) :-
    look_up(Context, (controller_of(Inner); owner_of(Inner); opponents_of(Inner))).
refers(Context, controller_of(Inner), Player) :-
    look_up(Context, controller_of(Inner)), refers(Context, Inner, Object),
    has(Object, controller(Player)).
% "That player or that permanent's controller" is the controller of either.
refers(Context, controller_of(Inner), p(Seat)) :-
    look_up(Context, controller_of(Inner)), refers(Context, Inner, p(Seat)).
refers(Context, owner_of(Inner), Player) :-
    look_up(Context, owner_of(Inner)), refers(Context, Inner, Object), is(Object, owner(Player)).
refers(Context, opponents_of(Inner), Player) :-
    look_up(Context, opponents_of(Inner)), refers(Context, Inner, Other), playing(Player),
    Player != Other.

% 400.7e, 400.7j: an ability finds the new object where it saw, or made, the old one move.
denotes(Context, Reference, X) :- refers(Context, Reference, X).
denotes(Context, Reference, New) :-
    denotes(Context, Reference, Old), binding(Context, followed, Old), is(Old, became(New)),
    not bypassed(Reference, Old).
denotes(Context, Reference, New) :-  % 400.7k
    denotes(Context, Reference, Old), is(Old, madness_declined), is(Old, became(New)).

look_up(Context, Selection) :- select(Context, Selection).
selected(Context, Reference, Object) :-
    select(Context, Reference), denotes(Context, Reference, Object), zone(Object, Zone),
    Zone != phased_out.  % 702.26b
selected(Context, Reference, Player) :-
    select(Context, Reference), refers(Context, Reference, Player), playing(Player).

% 400.7: it meant an object that is no more, and finds nothing in its place.
out_of_reach(Context, Reference) :-
    select(Context, Reference), refers(Context, Reference, Object), former(Object, _),
    not selected(Context, Reference, _).

% 614.12: what is only about to enter is not yet counted.
test(Context, Filter, Object) :- in_any_zone(Context, Filter), zone(Object, Zone), Zone != entering.
test(Context, Filter, Object) :- on_the_stack(Context, Filter), zone(Object, stack).
test(Context, Filter, Object) :-
    select(Context, all(Filter)), only_in(Filter, battlefield), zone(Object, battlefield).
in_any_zone(Context, Filter) :- select(Context, all(Filter)), not only_in(Filter, _).
on_the_stack(Context, Filter) :- select(Context, all(Filter)), only_in(Filter, stack).
test(Context, Filter, Player) :- select(Context, all(Filter)), playing(Player).
selected(Context, all(Filter), Object) :-
    select(Context, all(Filter)), matches(Context, Filter, Object), zone(Object, Zone),
    Zone != entering, Zone != phased_out.
selected(Context, all(Filter), Player) :-
    select(Context, all(Filter)), matches(Context, Filter, Player), playing(Player).

select(Context, (First; Second)) :- select(Context, both(First, Second)).
selected(Context, both(First, Second), X) :-
    select(Context, both(First, Second)), selected(Context, (First; Second), X).

% A script's reference follows a card from zone to zone.
designated(card(Card), obj(Card, N)) :- designate(card(Card)), zone(obj(Card, N), _).
designated(named(Name), Object) :- designate(named(Name)), has(Object, name(Name)), zone(Object, _).
designated(p(Seat), p(Seat)) :- designate(p(Seat)), playing(p(Seat)).

% 201.5a: a granted ability that names the object granting it means just that object.
add(bound(grantor, Grantor)) :-
    task(activate(_, key(3, by(_, of(Grantor, _, _), _)))), mentioned(grantor).
kept_binding(grantor, Grantor) :- keeping_choices, bound(grantor, Grantor).
pack(fired(of(Source, Key), Occasion), grantor, Grantor) :-
    occasion(of(Source, Key), Occasion), Key = key(3, by(_, of(Grantor, _, _), _)),
    mentioned(grantor).
