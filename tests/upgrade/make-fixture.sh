#!/bin/sh
# Writes released.tar.gz: a project and its data folder as release 0.1.0 (commit 3cebb5f) leaves them, with a dump of its
# database. All rows are invented. Run it with that release's built command: make-fixture.sh RELEASE/dist/cli/main.js
set -eu
main=$(realpath "$1")
archive=$(realpath "$(dirname "$0")")/released.tar.gz
project=$(realpath "$(mktemp -d)")
chmod 755 "$project"
trap 'rm -rf "$project"' EXIT
cd "$project"
export MOVIESGRAPH_DATA_DIR="$project/data"
moviesgraph() { node "$main" "$@"; }
dump() { name=$1; shift; printf '%s\n' "$@" | tr '|' '\t' > "dumps/$name.tsv"; }

mkdir -p dumps models/gold
dump title.basics 'tconst|titleType|primaryTitle|originalTitle|isAdult|startYear|endYear|runtimeMinutes|genres' \
  'tt0000001|movie|Station|Station|0|2000|\N|90|Drama' 'tt0000002|short|Harbour|Harbour|0|2001|\N|9|Comedy'
dump name.basics 'nconst|primaryName|birthYear|deathYear|primaryProfession|knownForTitles' \
  'nm0000001|Ida Rowe|1970|\N|\N|\N' 'nm0000002|Sam Vale|\N|\N|\N|\N'
dump title.principals 'tconst|ordering|nconst|category|job|characters' \
  'tt0000001|1|nm0000001|director|\N|\N' 'tt0000001|2|nm0000002|actor|\N|["Guard"]' 'tt0000002|1|nm0000002|actor|\N|\N'
dump title.ratings 'tconst|averageRating|numVotes' 'tt0000001|8.0|100' 'tt0000002|6.0|50'
echo '{ "scope": { "kinds": ["movie", "short"] } }' > moviesgraph.config.json

printf 'year,imdb_id\n2000,tt0000001\n' > awards.csv
printf 'imdb_id,stars\ntt0000001,3\ntt0000002,2\n' > scores.csv
printf 'venue,seats\nRex,200\n' > venues.csv
moviesgraph source add awards.csv --watermark year --key year
moviesgraph source add scores.csv --mode upsert --key imdb_id
moviesgraph source add venues.csv
echo 'select imdb_id::bigint as title_id, stars from bronze.bronze_scores' > models/gold/stars.sql
echo 'columns: { title_id: { type: bigint }, stars: { type: integer } }' > models/gold/stars.yaml
moviesgraph build --source dumps

printf 'year,imdb_id\n2001,tt0000002\n' > awards.csv
printf 'imdb_id,stars\ntt0000001,5\ntt0000002,many\n' > scores.csv
moviesgraph build
printf 'IMDb ID,Rating\ntt0000001,9\n' > seen.csv
moviesgraph list import seen.csv

# The last run loads a file and then fails, so that file is in the data folder but was never published.
printf 'year,imdb_id\n2002,tt0000001\n' > awards.csv
echo 'select 1 / (2002 - max(year)) as n from bronze.bronze_awards' > models/gold/broken.sql
echo 'columns: { n: { type: integer } }' > models/gold/broken.yaml
if moviesgraph build; then exit 1; fi
rm models/gold/broken.*

node "$main" start --port 0 > start.log &
until grep -q Console start.log; do sleep 1; done
url=$(moviesgraph db url --role owner)
psql -q "$url" -c "update ops.runs set host = 'host'; update ops.reader_passwords set password = 'invented'"
pg_dump --inserts "$url" | sed '/^\\/d; /EXTENSION/{/COMMENT/d}' > database.sql
kill $! && wait

# The dumps go too, since an upgrade must need only what is loaded.
rm -r dumps seen.csv start.log data/postgres*
grep -rl "$project" . | xargs sed -i "s#$project#{project}#g"
# A stored error has a stack, with the paths of the release's own files.
sed -i 's#\\n    at [^"]*##g' database.sql
tar --owner 0 --group 0 --numeric-owner -czf "$archive" .
