# What really happened in Port Ansey. Day 1 is the Friday.
title: A Matter of Proof

characters:
  Winifred Sallow: { roles: victim, revealedIn: 1 }
  Ida Penhallow: { roles: detective, revealedIn: 1 }
  Gideon Marsh: { roles: detective, revealedIn: 1 }
  Davy Kestle: { roles: framed suspect, apparentMotive: a quarrel over money, revealedIn: 2 }
  Jory Nance: { roles: betrayer, revealedIn: 2 }
  Lucian Fenn: { roles: killer, revealedIn: 6 }

actions:
  - { actor: Maud Trewin, verb: present, at: day 1 21:00, location: the bakehouse, revealedIn: 3 }

  - actor: Lucian Fenn
    verb: killed
    target: Winifred Sallow
    at: day 1 21:28
    location: the bakehouse
    motive: to hide his theft from the Widows' Fund
    evidence:
      chapter: 6
      quote: She turned round to get the salt, and I picked up the brass weight and killed her.

  - { actor: Lucian Fenn, verb: present, at: day 1 22:00, location: the Pilchard, revealedIn: 1 }
  - { actor: Gideon Marsh, verb: present, at: day 1 22:00, location: the Pilchard, revealedIn: 1 }
  - { actor: Davy Kestle, verb: present, at: day 1 22:30, location: the quay, revealedIn: 2 }

  - actor: Lucian Fenn
    verb: framed
    target: Davy Kestle
    at: day 2 00:30
    location: the Kittiwake
    motive: deflect suspicion
    planted: the cash box
    evidence:
      chapter: 6
      quote: I left the box and the note in the Kittiwake at half past twelve

  - actor: Gideon Marsh
    verb: allied with
    target: Ida Penhallow
    at: day 2 05:00
    location: the bakehouse
    evidence: { chapter: 1, quote: "and tell me what I've missed." }

  - actor: Jory Nance
    verb: betrayed
    target: Davy Kestle
    at: day 2 07:00
    location: the net loft
    evidence:
      chapter: 2
      quote: went off to sell the man who had saved his life.

  - actor: Gideon Marsh
    verb: exonerated
    target: Davy Kestle
    at: day 4 19:00
    location: the police station
    evidence:
      chapter: 5
      quote: David Kestle, you are cleared of all suspicion and free to go.

  - actor: Ida Penhallow
    verb: discovered
    target: Lucian Fenn
    at: day 5 18:00
    location: the surgery
    evidence:
      chapter: 6
      quote: And you have never been two hours wrong about a body in your life.
