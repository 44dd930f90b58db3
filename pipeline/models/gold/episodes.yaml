description: The episodes of the series in scope. Empty unless the config asks for episodes.
grain: one row per episode
key: [series_id, place]

columns:
  series_id:
    type: bigint
    description: The series, as in imdb.titles.id.
  place:
    type: integer
    description: The episode's place in its series, from 1. Episodes without numbers come last, by year.
  id:
    type: bigint
    description: IMDb's id of the episode, without its letters.
    notNull: true
  season:
    type: integer
  episode:
    type: integer
  name:
    type: text
    notNull: true
  year:
    type: integer
  rating:
    type: numeric
  votes:
    type: integer

unitTests:
  - name: each series' episodes are placed by their numbers, and one that title.basics lacks is left out
    given:
      bronze.bronze_title_episode:
        - { tconst: 11, parent_tconst: 1 }
        - { tconst: 12, parent_tconst: 1, season_number: 2, episode_number: 1 }
        - { tconst: 13, parent_tconst: 1, season_number: 1, episode_number: 10 }
        - { tconst: 14, parent_tconst: 1, season_number: 1, episode_number: 2 }
        - { tconst: 21, parent_tconst: 2, season_number: 3, episode_number: 1 }
      bronze.bronze_episode_basics:
        - { tconst: 11, primary_title: Special }
        - { tconst: 12, primary_title: Thaw }
        - { tconst: 13, primary_title: Frost }
        - { tconst: 21, primary_title: Salt }
      bronze.bronze_episode_ratings:
        - { tconst: 12, average_rating: 8.5, num_votes: 40 }
    expect:
      - { series_id: 1, place: 1, name: Frost, rating: null }
      - { series_id: 1, place: 2, name: Thaw, rating: 8.5 }
      - { series_id: 1, place: 3, name: Special, rating: null }
      - { series_id: 2, place: 1, name: Salt, rating: null }
