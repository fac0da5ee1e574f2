import { resolve } from 'node:path';
import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';

export default defineConfig({
  plugins: [react()],
  // Recipes import the package by name, so that they can be copied as they are.
  resolve: { alias: { 'react-coinop': resolve('src/index.ts') } },
  // Found only when a game first makes a sound, it would reload the page in mid-play.
  optimizeDeps: { include: ['howler'] },
});
