# Cards of your own are written in Oracle wording. These two feed each other for ever, and nobody
# has a choice that would stop them, so the game is a draw (104.4b).
name: Two custom cards make a mandatory loop
rules: ["104.4b"]
cards:
  Restless Idol:
    type: Artifact
    text: Whenever this artifact becomes tapped, untap it.
  Heavy Hand:
    type: Enchantment
    text: Whenever an artifact becomes untapped, tap it.
players:
  Alice:
    battlefield: [Restless Idol]
  Bob:
    battlefield: [Heavy Hand]
play:
  - effect: Tap all artifacts.
expect:
  - always: {Alice: {status: drew}, Bob: {status: drew}}
