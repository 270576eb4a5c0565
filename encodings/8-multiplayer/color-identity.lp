% The color identity of a commander (903.4).
%
% Reads:   commander/2, listed_identity/2, palette/2, printed/2, printed_ability/3, text_color/2
% Derives: color_identity(Name, Color)

identity_wanted(Name) :- palette(_, commander_identity), commander(_, Name).

color_identity(Name, Color) :- identity_wanted(Name), listed_identity(Name, Color).

% 903.4d, 903.4e: every face counts. Its printed colors are those of its cost or color indicator,
% whatever an ability such as devoid makes of them.
identity_unlisted(Name) :- identity_wanted(Name), not listed_identity(Name, _).
color_identity(Name, Color) :- identity_unlisted(Name), printed(f(Name, _), color(Color)).
color_identity(Name, Color) :- identity_unlisted(Name), text_color(Name, Color).
color_identity(Name, Color) :-
    identity_unlisted(Name), printed(f(Name, _), symbol(Symbol, _)), symbol_half(Symbol, Color),
    Color = (w; u; b; r; g).
color_identity(Name, Color) :- defined_as(Name, (become(color(Color)); add(color(Color)))).

defined_as(Name, Change) :-
    identity_unlisted(Name),
    printed_ability(f(Name, _), _, (defining(Change); static(modify(self, Change)))).
defined_as(Name, (First; Second)) :- defined_as(Name, and(First, Second)).

symbol_half(Symbol, Symbol) :- identity_unlisted(Name), printed(f(Name, _), symbol(Symbol, _)).
symbol_half(Symbol, (First; Second)) :- symbol_half(Symbol, hybrid(First, Second)).
symbol_half(Symbol, Part) :- symbol_half(Symbol, (phyrexian(Part); twobrid(Part))).
