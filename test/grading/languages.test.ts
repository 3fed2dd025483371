// These need python3, a JDK, gcc, g++ and unzip. So they run only with ALL_LANGUAGES=1, as in .ci/run.
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, it } from 'vitest';
import { RIGHT, teachersFolder } from './grader.js';

describe.runIf(process.env.ALL_LANGUAGES)('the grader', () => {
  const { folder, write, expectRows } = teachersFolder();

  it('runs Python', async () => {
    const right = "open('/dev/stdin').read(); print('RR')";
    write({ 'packed/my work/desc.py': right });
    execFileSync('python3', ['-m', 'zipfile', '-c', 'a.zip', 'packed'], { cwd: folder });
    await expectRows('python', {
      helpers: [
        {
          'hw/desc.py': 'import reader\nprint(open("moves.txt").read())',
          'hw/reader.py': 'import sys\nrows = sys.stdin.read()',
          'hw/moves.txt': 'RR',
          'hw/test_desc.py': 'import desc',
          'hw/plot.py': 'print("a picture")',
          'venv/bin/main.py': right,
        },
        RIGHT,
      ],
      zipped: [{ 'my work.zip': readFileSync(join(folder, 'a.zip')) }, RIGHT],
      twice: [{ 'desc.py': right, 'a.zip': readFileSync(join(folder, 'a.zip')) }, RIGHT],
      rival: [
        { 'desc.py': 'input()', 'a.zip': readFileSync(join(folder, 'a.zip')) },
        /Not graded: .*desc.py.*desc.py/,
      ],
      backup: [{ 'desc.py': right, 'old/main.py': 'input()' }, /Not graded: .*desc.py.*main.py/],
      'bad.zip': ['not a zip', /Not graded: bad zip/],
      'key.py': ['def f():\n  return {}[1]\nf()', /it failed: KeyError: 1 \(key\.py:2\)\.$/],
    });
  });

  it('runs Java', async () => {
    const main = (body) => `public static void main(String[] a) throws Exception { ${body} }`;
    const right = main('System.in.read(); System.out.println("RR");');
    await expectRows('java', {
      project: [
        {
          'src/main/java/edu/hw/DESC.java': `package edu.hw; // class Not {
            public class DESC { static class In {} ${main('System.out.print(Reader.read());')} }`,
          'src/main/java/edu/hw/Tools.java': `package edu.hw; import java.nio.file.*;
            class Reader { static String read() throws Exception {
              System.in.read(); return Files.readString(Path.of("moves.txt")); } }`,
          'src/main/java/Main.java': `class Main { ${main('System.out.println("Hello");')} }`,
          'src/test/java/edu/hw/DESCTest.java': 'import org.junit.Test; class DESCTest { DESC d; }',
          'moves.txt': 'RR',
        },
        RIGHT,
      ],
      'Zoë (1).java': [`\ufeffclass Point {} /* é */ public final class Desc { ${right} }`, RIGHT],
      latin1: [{ 'A.java': Buffer.from(`/* Zoë */ class A { ${right} }`, 'latin1') }, RIGHT],
      broken: [{ 'A.java': `class A {\n${main('int a')} }` }, /compile: A.java:2: error: ';' exp/],
      throws: [
        { 'A.java': `class A {\n${main('a[0].length();')} }` },
        /it failed: java\.lang\.ArrayIndex.* \(A\.java:2\)\.$/,
      ],
      'no main': [{ 'A.java': 'class A {}' }, /Not graded: there is no main in A.java$/],
    });
  });

  it('runs C and C++', async () => {
    const moves = '#include <math.h>\nchar *moves(int n) { return sqrt(n) > 0 ? "RR" : ""; }';
    const main = 'int main(void) { puts(moves(getchar())); }';
    await expectRows('c', {
      parts: [
        {
          'src/desc.c': `#include <stdio.h>\n#include "moves.h"\n${main}`,
          'src/moves.c': moves,
          'include/moves.h': 'char *moves(int);',
          'test_moves.c': 'int main() { return 1; }',
        },
        RIGHT,
      ],
      included: [{ 'a.c': `#include <stdio.h>\n#include "b.c"\n${main}`, 'b.c': moves }, RIGHT],
      '-o.cpp': ['#include <iostream>\nint main() { std::cout << "RR"; }', RIGHT],
      'broken.c': ['\nint main() { return x; }', /compile: broken.c:2:\d+: error: .x. undeclared/],
      'unlinked.c': ['int f(); int main() { f(); }', /compile: undefined reference to .f.$/],
    });
  });
});
