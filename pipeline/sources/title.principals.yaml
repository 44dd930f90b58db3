description: The main cast and crew of each title, with one row for each character or job that a person has in it.
format: imdb
key: [tconst, ordering]
floor: 34200000
columns:
  - name: tconst
    type: title_id
    scope: titles
    description: The title's IMDb id as a number.
  - name: ordering
    type: integer
    description: The row's place in the title's billing, from 1.
  - name: nconst
    type: person_id
    required: true
    yields: people
    description: The person's IMDb id as a number.
  - name: category
    type: text
    required: true
    scope: roles
    description: The person's role, such as actor, actress or director.
  - name: job
    type: text
    description: The job in more detail, such as "screenplay". Mostly null.
  - name: characters
    type: json_list
    description: The characters played.
