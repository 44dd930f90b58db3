import type { ReactNode } from 'react';
import { Route, Switch } from 'wouter';
import { OverviewPage } from './overview-page.tsx';
import { RunPage } from './run-page.tsx';
import './overview.css';
import './run.css';
import './timeline.css';

export function RunsSection(): ReactNode {
  return (
    <Switch>
      <Route path="/:id">{({ id }) => <RunPage key={id} id={id} />}</Route>
      <OverviewPage />
    </Switch>
  );
}
