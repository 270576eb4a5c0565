% Replacement effects on a production of mana, in every order (106.12b, 616.1).
%
% Adding mana, paying and "could produce" all use these rules. A producer is
% by(Source, Player, Tapped); Tapped is `yes` if the source is being tapped for mana.
%
% Reads:   in_force/3, in_palette/3, one_mana/2, palette_bag/3
%          producer(Producer), raw_mana(Producer, Bag): who adds what, before any effect
% Derives: bagged/2, conversion(Id, Env, Conversion),
%          conversion_step(Producer, Applied, Bag, Id, NowApplied, Result), in_sight/1, palette/2,
%          stage(Producer, Raw, Applied, Bag)
%          final_mana(Producer, Raw, Final): what some order of the effects leaves of it

converter(Id, Env, Pattern, Conversion) :-
    producer(_), in_force(Id, Env, replace(Pattern, convert(Conversion))).

% A set of effects is a sum of bits.
converter_bit(Id, 2 ** Earlier) :-
    converter(Id, _, _, _), Earlier = #count { Other : converter(Other, _, _, _), Other < Id }.

% The pattern is about the source and the player. What it asks of the mana is in the conversion.
looks_like(by(Source, Player, yes), event(tapped_for_mana, Source, none, Player, 0)) :-
    producer(by(Source, Player, yes)), converter(_, _, _, _).
looks_like(by(Source, Player, Tapped), event(produces_mana, Source, none, Player, 0)) :-
    producer(by(Source, Player, Tapped)), converter(_, _, _, _).
in_sight(Event) :- looks_like(_, Event).
watch(Env, Pattern) :- converter(_, Env, Pattern, _).
converts(Producer, Id) :-
    looks_like(Producer, Event), converter(Id, Env, Pattern, _), sees(Env, Pattern, Event).

conversion(Id, Env, Conversion) :- converter(Id, Env, _, Conversion).
conversion(Id, Env, Inner) :- conversion(Id, Env, (if_at_least(_, Inner); if_includes(_, Inner))).
palette(Env, Palette) :- conversion(_, Env, (single(Palette); if_includes(Palette, _))).
palette(Env, (Old; New)) :- conversion(_, Env, retyped(Old, New)).
bagged(Env, Palette) :- conversion(_, Env, (retyped(Palette, _); if_includes(Palette, _))).

% A stage is the bag as it started, the effects applied so far, and the bag as it stands.
stage(Producer, Raw, 0, Raw) :- raw_mana(Producer, Raw).
stage(Producer, Raw, NowApplied, Result) :-
    stage(Producer, Raw, Applied, Bag),
    conversion_step(Producer, Applied, Bag, _, NowApplied, Result).

% 614.5: each effect applies once. 106.12b: and only if some mana is produced.
conversion_step(Producer, Applied, Bag, Id, Applied + Bit, Result) :-
    stage(Producer, _, Applied, Bag), converts(Producer, Id), converter_bit(Id, Bit),
    Applied & Bit = 0, converter(Id, _, _, Conversion), converted(Id, Conversion, Bag, Result).

% Given a lower bound too, clingo would try every total in between.
converting(Id, Conversion, bag(W, U, B, R, G, C), Total) :-
    stage(Producer, _, _, bag(W, U, B, R, G, C)), converts(Producer, Id),
    conversion(Id, _, Conversion), Total = W + U + B + R + G + C, Total != 0, Total < 1000000.

converted(Id, scaled(N), bag(W, U, B, R, G, C), bag(N * W, N * U, N * B, N * R, N * G, N * C)) :-
    converting(Id, scaled(N), bag(W, U, B, R, G, C), _).

converted(Id, single(Palette), Bag, Result) :-
    converting(Id, single(Palette), Bag, _), converter(Id, Env, _, _),
    in_palette(Env, Palette, Type), one_mana(Type, Result).

converted(Id, retyped(Old, New), bag(W, U, B, R, G, C), Result) :-
    converting(Id, retyped(Old, New), bag(W, U, B, R, G, C), _), converter(Id, Env, _, _),
    palette_bag(Env, Old, bag(W1, U1, B1, R1, G1, C1)),
    Moved = W * W1 + U * U1 + B * B1 + R * R1 + G * G1 + C * C1,
    in_palette(Env, New, Type), one_mana(Type, bag(W2, U2, B2, R2, G2, C2)),
    Result = bag(W - W * W1 + Moved * W2, U - U * U1 + Moved * U2, B - B * B1 + Moved * B2,
                 R - R * R1 + Moved * R2, G - G * G1 + Moved * G2, C - C * C1 + Moved * C2).

converted(Id, if_at_least(N, Inner), Bag, Result) :-
    converting(Id, if_at_least(N, Inner), Bag, Total), Total >= N,
    converted(Id, Inner, Bag, Result).

converted(Id, if_includes(Palette, Inner), bag(W, U, B, R, G, C), Result) :-
    converting(Id, if_includes(Palette, Inner), bag(W, U, B, R, G, C), _), converter(Id, Env, _, _),
    palette_bag(Env, Palette, bag(W1, U1, B1, R1, G1, C1)),
    W * W1 + U * U1 + B * B1 + R * R1 + G * G1 + C * C1 > 0,
    converted(Id, Inner, bag(W, U, B, R, G, C), Result).

% 616.1f: the process repeats until no effect is left to apply.
final_mana(Producer, Raw, Bag) :-
    stage(Producer, Raw, Applied, Bag), not conversion_step(Producer, Applied, Bag, _, _, _).

undecided(number_too_large) :-
    stage(_, _, _, bag(W, U, B, R, G, C)), W + U + B + R + G + C >= 1000000.
