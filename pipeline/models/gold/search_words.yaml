description: Every word of a folded name, with the best-known titles and people that have it in a name.
grain: one row per word
internal: true
key: [word]
columns:
  best: { type: bigint, description: The least of the nodes; it stands for the best known. }
  word: { type: text, description: The folded word. One of over 2000 bytes is left out. }
  nodes:
    type: bigint[]
    description: >-
      The 250 best known, in order where there are over 20. Each is one number, which sorts by fame. Its high 19 bits
      are minus the fame, up to 262,143. The next 13 mark the name's initials: each word sets the bit of its first
      character's code modulo 13, and a name of over three words sets them all. The low 32 bits are twice the id, plus
      one for a person.
unitTests:
  - name: lists the titles and people that hold each word
    given:
      imdb.search_titles:
        - { id: 1, fame: 0, key: iron bay }
        - { id: 3, fame: 1, key: salt }
      imdb.people:
        - { id: 2, votes: 0, degree: 0, search_key: bay }
    expect:
      - { word: iron, best: 562640715778, nodes: [562640715778] }
      - { word: bay, best: 554050781189, nodes: [562640715778, 554050781189] }
      - { word: salt, best: -26383984099322, nodes: [-26383984099322] }
