// Serves the pages and the built package on loopback: npm run demo -- [port]
import { createServer } from 'node:http';
import { fileURLToPath } from 'node:url';
import sirv from 'sirv';

const folder = (path) => sirv(fileURLToPath(new URL(path, import.meta.url)), { dev: true });
const [pages, build] = [folder('.'), folder('../../dist')];
const port = Number(process.argv[2] ?? 6060);
if (!Number.isInteger(port) || port < 0 || port > 65535) {
  console.error(`"${process.argv[2]}" is no port. Give a number up to 65535: npm run demo -- 8080`);
  process.exit(1);
}

const server = createServer((request, response) => {
  const isBuild = request.url === '/dist/index.js';
  if (isBuild) request.url = '/index.js';
  (isBuild ? build : pages)(request, response);
});
server.on('error', (error) => {
  console.error(`${error.message}. Try another port: npm run demo -- ${port + 1}`);
  process.exitCode = 1;
});
server.listen(port, '127.0.0.1', () => {
  console.log(`DESCapplet and Maze Maker are at http://127.0.0.1:${server.address().port}/`);
});
