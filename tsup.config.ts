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
  plugins: [
    {
      // Bundling turns each top-level `const` into a `var`, which an engine must look up at every
      // use. As constants again, they make a move about a tenth quicker.
      name: 'keep-constants',
      renderChunk: (code) => ({ code: code.replace(/^var (?=[A-Z]\w* = )/gm, 'const ') }),
    },
  ],
  // These packages are bundled, so their notices ship with the build.
  async onSuccess() {
    const notices = ['pure-rand', 'flatqueue'].map((name) => {
      const license = readFileSync(`node_modules/${name}/LICENSE`, 'utf8');
      return `This build includes ${name}.\n\n${license}`;
    });
    writeFileSync('dist/THIRD-PARTY-LICENSES', notices.join('\n\n'));
  },
});
