import { QueryClient, QueryClientProvider } from '@tanstack/react-query';
import { type ReactNode, StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { RequestError } from './fetch-json.ts';
import { followTheme } from './theme.ts';
import './styles/index.css';

export const queryClient = new QueryClient({
  defaultOptions: {
    queries: {
      // The server is usually on this machine, so the browser's idea of being offline says nothing.
      networkMode: 'always',
      refetchOnReconnect: true,
      retry: (failures, error) => failures < 1 && error instanceof RequestError && error.status >= 500,
    },
    mutations: { networkMode: 'always' },
  },
});

/** Renders an app into the page's #root, with the styles, theme and query cache that both apps share. */
export function mountApp(app: ReactNode): void {
  const root = document.getElementById('root');
  if (!root) throw new Error('The page has no #root element.');
  followTheme();
  createRoot(root).render(
    <StrictMode>
      <QueryClientProvider client={queryClient}>{app}</QueryClientProvider>
    </StrictMode>,
  );
}
