// First, so that a section's own rules win over these.
import './app.css';
import { Compass } from 'lucide-react';
import type { ReactNode } from 'react';
import { type AroundNavHandler, Link, Redirect, Route, Router, Switch, useLocation } from 'wouter';
import { LoadBoundary } from '../shared/load-boundary.tsx';
import { EmptyState } from '../shared/states.tsx';
import { ThemeToggle } from '../shared/theme-toggle.tsx';
import { Wordmark } from '../shared/wordmark.tsx';
import { Page } from './page.tsx';
import { SECTIONS } from './sections.ts';

function Navigation(): ReactNode {
  const [location] = useLocation();
  return (
    <nav aria-label="Console">
      {SECTIONS.map(({ path, label, icon: Icon }) => (
        <Link key={path} href={path} className="button quiet" aria-current={location.startsWith(path) && 'page'}>
          <Icon aria-hidden />
          {label}
        </Link>
      ))}
    </nav>
  );
}

/** Another page starts at its top. Back and Forward do not come this way, so the browser restores their place. */
const startAtTop: AroundNavHandler = (navigate, to, options) => {
  const { pathname } = location;
  navigate(to, options);
  if (location.pathname !== pathname) scrollTo(0, 0);
};

export function App(): ReactNode {
  return (
    <Router aroundNav={startAtTop}>
      <header className="console-bar">
        <Link href="/runs" className="console-home">
          <Wordmark /> <span className="eyebrow">Console</span>
        </Link>
        <Navigation />
        <ThemeToggle />
      </header>
      <main className="console-main">
        <Switch>
          <Route path="/">
            <Redirect to="/runs" replace />
          </Route>
          {/* The dictionary's earlier address, which people have bookmarked. */}
          <Route path="/catalogue/*?">
            {() => <Redirect to={location.pathname.replace('catalogue', 'dictionary') + location.search} replace />}
          </Route>
          {SECTIONS.map(({ path, page: SectionPage }) => (
            <Route key={path} path={path} nest>
              <LoadBoundary key={path}>
                <SectionPage />
              </LoadBoundary>
            </Route>
          ))}
          <Page heading="Not found">
            <EmptyState icon={Compass} heading="The console has no such page">
              <Link href="/runs">See the runs</Link>
            </EmptyState>
          </Page>
        </Switch>
      </main>
    </Router>
  );
}
