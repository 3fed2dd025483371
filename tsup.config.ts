import { readFileSync, writeFileSync } from 'node:fs';
import { defineConfig } from 'tsup';

export default defineConfig({
  entry: ['src/index.ts'],
  format: ['esm', 'cjs'],
  platform: 'neutral',
  // A lower target turns #private fields into WeakMaps, which are hundreds of times slower.
  target: 'es2022',
  dts: true,
  clean: true,
  // pure-rand is bundled, so its notice ships with the build.
  async onSuccess() {
    const notice = readFileSync('node_modules/pure-rand/LICENSE', 'utf8');
    writeFileSync('dist/THIRD-PARTY-LICENSES', `This build includes pure-rand.\n\n${notice}`);
  },
});
