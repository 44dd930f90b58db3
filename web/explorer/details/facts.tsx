import { Fragment, type ReactNode } from 'react';
import { Link } from 'wouter';
import type { FactDeclaration } from '../../../api/facts/schemas.ts';
import type { FactValue, Node } from '../../../api/nodes/schemas.ts';
import { countOf, formatCount } from '../../../core/format.ts';
import { withQuery } from '../../shared/fetch-json.ts';
import { useMeta } from '../client/queries.ts';
import { Attributions } from '../nodes/attribution.tsx';
import { factInWords, isAddress, isPhrase, starsOf } from '../nodes/describe.ts';
import { webAddress } from '../pictures/web-address.ts';

/** Each value leads to all the others that have it. */
function BrowseLinks({ type, filter, values }: { type: Node['type']; filter: string; values: string[] }): ReactNode {
  const show = type === 'person' ? 'people' : undefined;
  return values.map((value, at) => (
    <Fragment key={value}>
      {at > 0 && ', '}
      <Link className="browse-link" href={withQuery('/browse', { show, [filter]: value })}>
        {value}
      </Link>
    </Fragment>
  ));
}

function builtIn(node: Node): Record<string, ReactNode> {
  if (node.type === 'person') {
    return {
      Born: node.birthYear,
      Died: node.deathYear,
      'Known for': node.knownFor,
      Credits: (
        <Link className="browse-link" href={`/browse?people=${node.id}`}>
          {countOf(node.degree, 'title')}
        </Link>
      ),
    };
  }
  return {
    Originally: node.originalName !== node.name && node.originalName,
    Rating: node.rating !== null && `${starsOf(node)} from ${countOf(node.votes ?? 0, 'vote')}`,
    Runtime: node.runtimeMinutes !== null && `${formatCount(node.runtimeMinutes)} min`,
    Genres: node.genres.length > 0 && <BrowseLinks type="title" filter="genres" values={node.genres} />,
  };
}

function shown(fact: FactDeclaration, value: FactValue): ReactNode {
  const url = isAddress(fact) && webAddress(value);
  if (url) {
    return (
      <a href={url.href} target="_blank" rel="noreferrer">
        {url.host}
      </a>
    );
  }
  const values = [value].flat();
  const isChoice = (fact.type === 'text' || fact.type === 'list') && values.every(isPhrase);
  if (!isChoice) return factInWords(fact, value);
  return <BrowseLinks type={fact.node} filter={`fact.${fact.name}`} values={[...new Set(values.map(String))]} />;
}

/** IMDb's facts, then the catalogue's own under their labels, with the credit that those ask for. */
export function Facts({ node }: { node: Node }): ReactNode {
  const own = (useMeta()?.facts ?? []).flatMap((fact) => {
    const value = fact.node === node.type ? node.facts[fact.name] : undefined;
    return value === undefined ? [] : { fact, value };
  });
  const drawn = own.find(({ fact }) => fact.type === 'image')?.fact;
  return (
    <>
      <dl className="facts">
        {Object.entries(builtIn(node)).map(
          ([label, value]) =>
            Boolean(value) && (
              <div key={label}>
                <dt>{label}</dt>
                <dd>{value}</dd>
              </div>
            ),
        )}
        {own.map(
          ({ fact, value }) =>
            fact !== drawn && (
              <div key={fact.name} className={fact.type === 'text' && !isPhrase(value) ? 'prose' : undefined}>
                <dt title={fact.description ?? undefined}>{fact.label}</dt>
                <dd>{shown(fact, value)}</dd>
              </div>
            ),
        )}
      </dl>
      <Attributions facts={own.map(({ fact }) => fact)} />
    </>
  );
}
