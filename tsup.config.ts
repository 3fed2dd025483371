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
  // Under this condition, @exodus/bytes uses the platform's TextDecoder, and leaves out its own.
  esbuildOptions(options) {
    options.conditions = ['browser'];
  },
  // These packages are bundled, so their notices ship with the build.
  async onSuccess() {
    const notices = ['pure-rand', 'flatqueue', '@exodus/bytes'].map((name) => {
      const license = readFileSync(`node_modules/${name}/LICENSE`, 'utf8');
      return `This build includes ${name}.\n\n${license}`;
    });
    writeFileSync('dist/THIRD-PARTY-LICENSES', notices.join('\n\n'));
  },
});
