import { lazy, type ReactNode } from 'react';
import { Link, Route, Switch, useLocation } from 'wouter';
import type { Dictionary } from '../../../console/dictionary/schemas.ts';
import { LoadBoundary } from '../../shared/load-boundary.tsx';
import { QueryView } from '../../shared/query-view.tsx';
import { Page } from '../page.tsx';
import { GLOSSARY, GRAPH, MODELS } from './addresses.ts';
import { EntryList } from './entry-list.tsx';
import { EntryPage } from './entry-page.tsx';
import { Glossary } from './glossary.tsx';
import { Problems } from './problems.tsx';
import { useDictionary } from './queries.ts';
import './dictionary.css';

const GraphPage = lazy(() => import('./graph/graph-page.tsx'));

const TABS = [
  { address: MODELS, name: 'Sources and models' },
  { address: GRAPH, name: 'Graph' },
  { address: GLOSSARY, name: 'Glossary' },
];

function Overview({ dictionary: { entries, problems } }: { dictionary: Dictionary }): ReactNode {
  const [location] = useLocation();
  const tabs = (
    <nav className="row" aria-label="Dictionary">
      {TABS.map(({ address, name }) => (
        <Link key={address} href={address} className="button" aria-current={location === address && 'page'}>
          {name}
        </Link>
      ))}
    </nav>
  );
  return (
    <Page heading="Dictionary" lead="What each column means, where it comes from and where it goes." actions={tabs}>
      <Problems problems={problems} />
      <Switch>
        <Route path={GRAPH}>
          <LoadBoundary>
            <GraphPage entries={entries} />
          </LoadBoundary>
        </Route>
        <Route path={GLOSSARY}>
          <Glossary entries={entries} />
        </Route>
        <Route>
          <EntryList entries={entries} />
        </Route>
      </Switch>
    </Page>
  );
}

export default function DictionarySection(): ReactNode {
  return (
    <div className="dictionary stack">
      <QueryView query={useDictionary()}>
        {(dictionary) => (
          <Switch>
            <Route path="/models/:name">{({ name }) => <EntryPage name={name} dictionary={dictionary} />}</Route>
            <Route>
              <Overview dictionary={dictionary} />
            </Route>
          </Switch>
        )}
      </QueryView>
    </div>
  );
}
