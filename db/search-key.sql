-- imdb.search_key folds the names in the marts and the queries against them: 'Cœur d’été!' gives 'coeur dete'.
-- It works one character at a time, so a part of a name folds to a part of the name's key.
-- Letters are listed, and unaccent and lower() are not trusted with them, so that no locale or server changes a key.

create or replace function imdb.search_letters(name text) returns text
language plpgsql immutable strict parallel safe as $$
declare
  -- Apostrophes go first, because decomposition turns some of them into spaces.
  letters text collate "C" := regexp_replace(
    normalize(replace(name, '´', ''), nfkd),
    -- Accents, Hebrew and Arabic vowel points, apostrophes, and characters that have no width.
    '[\u0300-\u036f\u1ab0-\u1aff\u1dc0-\u1dff\u20d0-\u20ff\ufe20-\ufe2f\u05b0-\u05bd\u05c1\u05c2\u0640\u064b-\u065f'
    '\u02b9-\u02bf\u2018\u2019\u201b\u2032\u00ad\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufe00-\ufe0f\ufeff]',
    '', 'g');
begin
  if octet_length(letters) = length(letters) then
    return letters;
  end if;

  -- Latin letters that have no decomposition.
  letters := translate(letters, 'øØłŁıđĐðÐħĦŧŦəƏŋŊÆŒÞẞ', 'oolliddddhhtteennæœþß');
  letters := replace(replace(replace(replace(letters, 'æ', 'ae'), 'œ', 'oe'), 'þ', 'th'), 'ß', 'ss');
  if octet_length(letters) = length(letters) then
    return letters;
  end if;

  -- Cyrillic, Greek, Armenian and African capitals.
  letters := translate(letters,
    'АБВГДЕЖЗИКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯЂЄЅІЈЉЊЋЏҐҒҚҢҮҰҲҶҺӘӨѢ'
    'ΑΒΓΔΕΖΗΘΙΚΛΜΝΞΟΠΡΣςΤΥΦΧΨΩԱԲԳԴԵԶԷԸԹԺԻԼԽԾԿՀՁՂՃՄՅՆՇՈՉՊՋՌՍՎՏՐՑՒՓՔՕՖƁƆƊƐƘƳ',
    'абвгдежзиклмнопрстуфхцчшщъыьэюяђєѕіјљњћџґғқңүұҳҷһәөѣ'
    'αβγδεζηθικλμνξοπρσστυφχψωաբգդեզէըթժիլխծկհձղճմյնշոչպջռսվտրցւփքօֆɓɔɗɛƙƴ');
  -- Chinese and Japanese put no spaces between words, so each of their characters counts as one.
  letters := regexp_replace(letters, '[\u3041-\u3096\u30a1-\u30fa\u3400-\u9fff][\u3099\u309a]?', ' \& ', 'g');
  return regexp_replace(letters,
    '[\u0080-\u00bf\u00d7\u00f7\u060c\u061f\u0964\u2000-\u2bff\u2e00-\u2e7f\u3000-\u3004\u3008-\u3020\u30fb]', ' ', 'g');
end $$;

create or replace function imdb.search_fold(name text) returns text
language plpgsql immutable strict parallel safe as $$
declare
  letters text collate "C" := case when octet_length(name) = length(name) then name else imdb.search_letters(name) end;
  words text := btrim(regexp_replace(
    replace(replace(replace(lower(letters), '''', ''), '`', ''), '&', ' and '),
    '[^a-z0-9\u0080-\U0010ffff]{2,}|[^a-z0-9\u0080-\U0010ffff ]', ' ', 'g'));
begin
  -- A name of punctuation alone, such as '!!!', has nothing else to be found by.
  return case when words = '' then regexp_replace(normalize(name, nfkd) collate "C", '[\u0001- ]', '', 'g') else words end;
end $$;

-- Most names are plain words. They take the first branch, which the planner inlines.
create or replace function imdb.search_key(name text) returns text
language sql immutable parallel safe as $$
  select case
    when name collate "C" ~ '^[A-Za-z0-9]+(?: [A-Za-z0-9]+)*$' then lower(name collate "C")
    else imdb.search_fold(name collate "C")
  end
$$;

-- What whole names are compared by: 'x men' and 'xmen' have one spelling. It is cut to fit a btree.
create or replace function imdb.search_spelling(key text) returns text
language sql immutable parallel safe as $$
  select left(replace(key, ' ', ''), 200)
$$;

-- Fame ranks titles and people on one scale. Degree counts too, so that what is unrated still has an order.
create or replace function imdb.search_title_fame(votes integer, degree integer) returns integer
language sql immutable parallel safe as $$
  select least(coalesce(votes, 0) + 4::bigint * degree, 2147483647)::integer
$$;

-- A person's votes are a sum over many titles, each shared with a whole cast.
create or replace function imdb.search_person_fame(votes bigint, degree integer) returns integer
language sql immutable parallel safe as $$
  select least(votes / 4 + degree, 2147483647)::integer
$$;

-- Names fall into three tiers. The first is held by every server, and this is how many names it has.
create or replace function imdb.search_well_known_names() returns integer
language sql immutable parallel safe as $$
  select 20000
$$;

-- The second tier has indexes of its own, because a short prefix begins too many names to sort them all.
create or replace function imdb.search_is_notable(fame integer) returns boolean
language sql immutable parallel safe as $$
  select fame >= 500
$$;
