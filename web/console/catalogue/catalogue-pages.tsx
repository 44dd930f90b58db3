import { lazy, type ReactNode, Suspense } from 'react';
import { Link, Route, Switch, useLocation } from 'wouter';
import type { Catalogue } from '../../../pipeline/console/catalogue/schemas.ts';
import { ErrorState, LoadingState } from '../../shared/states.tsx';
import { GLOSSARY, GRAPH, MODELS } from './addresses.ts';
import { EntryList } from './entry-list.tsx';
import { EntryPage } from './entry-page.tsx';
import { Glossary } from './glossary.tsx';
import { Problems } from './problems.tsx';
import { useCatalogue } from './queries.ts';
import './catalogue.css';

const GraphPage = lazy(() => import('./graph/graph-page.tsx'));

const TABS = [
  { address: MODELS, name: 'Sources and models' },
  { address: GRAPH, name: 'Graph' },
  { address: GLOSSARY, name: 'Glossary' },
];

function Overview({ catalogue: { entries, problems } }: { catalogue: Catalogue }): ReactNode {
  const [location] = useLocation();
  return (
    <>
      <div className="catalogue-heading">
        <h1>Catalogue</h1>
        <nav className="row" aria-label="Catalogue">
          {TABS.map(({ address, name }) => (
            <Link key={address} href={address} className="button quiet" aria-current={location === address && 'page'}>
              {name}
            </Link>
          ))}
        </nav>
      </div>
      <Problems problems={problems} />
      <Switch>
        <Route path={GRAPH}>
          <Suspense fallback={<LoadingState />}>
            <GraphPage entries={entries} />
          </Suspense>
        </Route>
        <Route path={GLOSSARY}>
          <Glossary entries={entries} />
        </Route>
        <Route>
          <EntryList entries={entries} />
        </Route>
      </Switch>
    </>
  );
}

export default function CataloguePages(): ReactNode {
  const { data: catalogue, error, refetch } = useCatalogue();
  if (error) return <ErrorState error={error} onRetry={refetch} />;
  if (!catalogue) return <LoadingState />;
  return (
    <div className="catalogue">
      <Switch>
        <Route path="/catalogue/models/:name">{({ name }) => <EntryPage name={name} catalogue={catalogue} />}</Route>
        <Route>
          <Overview catalogue={catalogue} />
        </Route>
      </Switch>
    </div>
  );
}
