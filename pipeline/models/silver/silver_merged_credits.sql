-- A title and a person as one number, which sorts three times as fast as the two.
with pairs as (
  select tconst::bigint << 32 | nconst as pair from bronze.bronze_title_principals order by pair
),

-- Materialized, or each parallel worker would sort all pairs for itself.
repeated as materialized (
  select pair from pairs group by pair having count(*) > 1
),

-- Each row gives one part per character, or one part with none.
parts as (
  select
    tconst,
    nconst,
    ordering,
    category,
    unnest(coalesce(characters, '{null}')) as character_name,
    generate_series(1, coalesce(cardinality(characters), 1)) as place
  from bronze.bronze_title_principals
  where tconst::bigint << 32 | nconst in (select pair from repeated)
),

marked_parts as (
  select
    *,
    row_number() over (partition by tconst, nconst, category order by ordering, place) = 1 as is_new_role,
    row_number() over (partition by tconst, nconst, character_name order by ordering, place) = 1 as is_new_character
  from parts
)

select
  tconst as title_id,
  nconst as person_id,
  array_agg(category order by ordering) filter (where is_new_role) as roles,
  array_agg(character_name order by ordering, place)
    filter (where is_new_character and character_name is not null) as characters,
  min(ordering) as billing,
  count(*) filter (where place = 1) as credit_rows
from marked_parts
group by tconst, nconst
