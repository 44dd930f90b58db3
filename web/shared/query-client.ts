import { QueryClient } from '@tanstack/react-query';
import { RequestError } from './fetch-json.ts';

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
