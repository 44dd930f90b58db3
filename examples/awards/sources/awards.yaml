version: 1
description: The Oscars that the demo's films won. A language model wrote them from memory, and they were not checked.
location: awards.csv
format: csv
mode: replace
key: [imdb_id, category]
columns:
  - name: imdb_id
    type: title_id
    description: The film that won.
  - name: film
    type: text
    description: The film's name, for whoever reads the file.
  - name: year
    type: integer
    description: The year of the ceremony.
  - name: category
    type: text
    description: What it won for, under the category's usual name.
