import { type ReactNode, useEffect } from 'react';

interface PageProps {
  heading: string;
  /** Beside the heading. */
  badge?: ReactNode;
  /** Under the heading. */
  lead?: ReactNode;
  actions?: ReactNode;
  children: ReactNode;
}

/** A page of the console, with its heading in the browser's tab too. */
export function Page({ heading, badge, lead, actions, children }: PageProps): ReactNode {
  useEffect(() => {
    document.title = `${heading} · MoviesGraph console`;
  }, [heading]);

  return (
    <div className="page">
      <div className="page-top">
        <div className="page-title">
          <div className="row">
            <h1>{heading}</h1>
            {badge}
          </div>
          {lead && <p className="muted">{lead}</p>}
        </div>
        <div className="row">{actions}</div>
      </div>
      {children}
    </div>
  );
}
