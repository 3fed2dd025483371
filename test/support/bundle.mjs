import { buildSync } from 'esbuild';

/** A program of a project in `folder`, bundled and minified. */
export const bundleCode = (contents, folder) =>
  buildSync({
    stdin: { contents, resolveDir: folder },
    bundle: true,
    minify: true,
    format: 'esm',
    write: false,
  }).outputFiles[0].text;

/** The code that such a project gets by importing `names`, such as `{ Deque }`. */
export const bundle = (names, folder) => bundleCode(`export ${names} from 'desc-sim'`, folder);
