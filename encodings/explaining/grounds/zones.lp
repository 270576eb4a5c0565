% What follows from a change of zone or of control (110.2, 400).
%
% Tasks:   exile_until_source_leaves/1
% Reads:   changes_hands/1, completing/1, explaining/0, initial_counters/4, layout/2, moving/4,
%          performing/2, placeless/1, printed_ability/3, returning/2, turned_away/3

entered(Old, New, Cause) :- explaining, performing(enter(Old, New, Cause), _).
note("400.7", comes_back(New)) :-
    entered(obj(Card, Moves), New, (effect; rule)), Moves > 0,
    zone(obj(Card, Moves), (exile; graveyard)).
note("110.2a", enters_under_another(New, Player, Owner)) :-
    entered(_, New, _), has(New, controller(Player)), is(New, owner(Owner)), Player != Owner.
note("305.4", not_a_land_play(New)) :- entered(_, New, effect), has(New, type(land)).
note("712.14", front_face_up(New)) :-
    entered(_, New, (effect; rule)), face(New, f(Name, 1)), layout(Name, ("transform"; "modal_dfc")).
note("306.5b", starting_loyalty(New, N)) :-
    explaining, completing(New), initial_counters(New, named("loyalty"), N, printed).
note("303.4i", nothing_to_enchant(Old)) :- explaining, placeless(New), turned_away(Old, New, _).

left(Old, To) :- explaining, moving(Old, battlefield, To, _).
note("122.2", counters_cease(Old)) :- left(Old, _), is(Old, counters(_, _)).
note("400.3", goes_to_owner(Old, Owner, From)) :-
    explaining, moving(Old, From, (hand; graveyard; library), _), From = (battlefield; stack),
    is(Old, owner(Owner)), not has(Old, controller(Owner)).
note("702.12b", not_destroyed(Old)) :- left(Old, graveyard), has(Old, keyword(indestructible)).
note("122.1c", not_destroyed(Old)) :-
    left(Old, graveyard), is(Old, counters(named("shield"), _)),
    not performing(move(Old, _, destroyed), _).
went_with(Old, Effect) :- left(Old, _), face(Old, Face), printed_ability(Face, _, static(Effect)).
went_with(Old, Inner) :- went_with(Old, (while(_, Inner); and(Inner, _); and(_, Inner))).
note("611.3b", static_ability_ends(Old)) :-
    went_with(Old, (modify(Selection, _); rule(Selection, _))), Selection != self.

note("610.3", returns_at_once(Card)) :- explaining, returning(Card, _).
note("610.3b", exiles_nothing(Source)) :-
    explaining, task(exile_until_source_leaves(_)), bound(self, Source), former(Source, _).

attachment_rule(subtype(enchantment, "Aura"), "303.4e"; subtype(artifact, "Equipment"), "301.5d").
note(Rule, keeps_its_controller(Object, Player)) :-
    explaining, changes_hands(Host), is(Object, attached_to(Host)), has(Object, Subtype),
    attachment_rule(Subtype, Rule), has(Object, controller(Player)),
    not has(Host, controller(Player)).
