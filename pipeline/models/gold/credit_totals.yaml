description: >-
  How many credits each of the three main marts accounts for. They are built side by side, and each credit adds one to
  the degree of its title and of its person. So a credit that lacks an end shows here, without a join.
grain: one row per mart
key: [mart]
internal: true

columns:
  mart:
    type: text
    description: credits, titles or people.
  credits:
    type: bigint
    description: The rows of imdb.credits, or the sum of the mart's degrees.

tests:
  - name: every credit has its title and its person
    query: select * from imdb.credit_totals where (select count(distinct credits) from imdb.credit_totals) > 1
