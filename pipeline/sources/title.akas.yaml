description: The names that titles have in other regions and languages. Empty unless the config asks for local titles.
format: imdb
setting: localTitles
key: [title_id, ordering]
floor: 19633334
columns:
  - name: title_id
    field: titleId
    type: title_id
    scope: titles
    description: The title's IMDb id as a number.
  - name: ordering
    type: integer
    description: The row's place among the title's names, from 1.
  - name: title
    type: text
    required: true
    description: The title's local name.
  - name: region
    type: text
    scope: regions
    description: The code of the region where the name is used, such as IT.
  - name: language
    type: text
    scope: languages
    description: The code of the name's language, such as fr. Often null where the region implies it.
  - name: types
    type: list
    separator: "\x02"
    description: What the name is used for, such as imdbDisplay, working or festival.
  - name: attributes
    type: list
    separator: "\x02"
    description: Further remarks on the name, such as "literal title".
  - name: is_original_title
    field: isOriginalTitle
    type: boolean
    description: Whether this is the title's name in its own language.
