import { basename } from 'node:path';
import { fail } from './files.mjs';

/** The command's arguments, which may be no more than are named here. Any flag shows the usage. */
export function readArguments(...names) {
  const given = process.argv.slice(2);
  if (given.length <= names.length && !given.some((text) => /^-\D/.test(text))) return given;
  fail(`Usage: node ${basename(process.argv[1])} ${names.map((name) => `[${name}]`).join(' ')}`);
}
