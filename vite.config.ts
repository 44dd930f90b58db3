import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';

// The mode names the app. Each has its own output, so the public port never serves console code.
export default defineConfig(({ mode }) => ({
  root: `web/${mode}`,
  plugins: [react()],
  build: {
    outDir: `../../dist/web/${mode}`,
    emptyOutDir: true,
    // The content security policy allows no data: fonts.
    assetsInlineLimit: 0,
    // Cytoscape is one chunk, and loads late.
    chunkSizeWarningLimit: 700,
  },
  server: { proxy: { '/api': `http://127.0.0.1:${mode === 'console' ? 3001 : 3000}` } },
}));
