description: Every person whom IMDb lists.
format: imdb
key: [nconst]
floor: 5266667
columns:
  - name: nconst
    type: person_id
    scope: people
    description: The person's IMDb id as a number, so nm0000206 is 206.
  - name: primary_name
    field: primaryName
    type: text
    description: The name under which the person is most often credited.
  - name: birth_year
    field: birthYear
    type: integer
    description: The year of birth, where it is known.
  - name: death_year
    field: deathYear
    type: integer
    description: The year of death. Null for the living, and where it is unknown.
  - name: primary_profession
    field: primaryProfession
    type: text
    description: Up to three professions, separated by commas.
  - name: known_for_titles
    field: knownForTitles
    type: text
    description: The ids of up to four titles that IMDb says the person is known for, separated by commas.
