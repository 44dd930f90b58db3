import { Compass } from 'lucide-react';
import { type ReactNode, Suspense } from 'react';
import { Link, Redirect, Route, Switch, useLocation } from 'wouter';
import { EmptyState, LoadingState } from '../shared/states.tsx';
import { ThemeToggle } from '../shared/theme-toggle.tsx';
import { Wordmark } from '../shared/wordmark.tsx';
import { Page } from './page.tsx';
import { SECTIONS } from './sections.ts';
import './app.css';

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

export function App(): ReactNode {
  return (
    <>
      <header className="console-bar">
        <Link href="/runs" className="console-home">
          <Wordmark /> <span className="eyebrow">Console</span>
        </Link>
        <Navigation />
        <ThemeToggle />
      </header>
      <main className="console-main">
        <Suspense fallback={<LoadingState />}>
          <Switch>
            <Route path="/">
              <Redirect to="/runs" replace />
            </Route>
            {SECTIONS.map(({ path, page: SectionPage }) => (
              <Route key={path} path={path} nest>
                <SectionPage />
              </Route>
            ))}
            <Page heading="Not found">
              <EmptyState icon={Compass} heading="The console has no such page">
                <Link href="/runs">See the runs</Link>
              </EmptyState>
            </Page>
          </Switch>
        </Suspense>
      </main>
    </>
  );
}
