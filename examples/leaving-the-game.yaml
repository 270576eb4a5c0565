# Bob has taken Carol's Angel with Control Magic, and Alice has taken Bob's Bears. When Bob
# concedes, all that he owns leaves with him (800.4a): the Angel goes home, and the Bears are gone.
name: What happens to stolen creatures when a player concedes
rules: ["800.4a"]
players:
  Alice:
    battlefield:
      - {card: Mind Control, attached_to: Grizzly Bears}
  Bob:
    battlefield:
      - Grizzly Bears
      - {card: Control Magic, attached_to: Serra Angel}
  Carol:
    battlefield: [Serra Angel]
play:
  - expect:
      - always: {Serra Angel: {controller: Bob}, Grizzly Bears: {controller: Alice}}
  - concede: Bob
expect:
  - always:
      Serra Angel: {controller: Carol}
      Grizzly Bears: {zone: gone}
      Mind Control: {zone: graveyard}
