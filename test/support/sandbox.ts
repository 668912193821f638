import { mkdtempSync, rmSync } from 'node:fs';
import { createServer, type RequestListener } from 'node:http';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setEnvironment } from './environment.js';

/** Folders, loopback servers and changes to the environment, all undone after each test. */
export function useSandbox() {
  const environment = { ...process.env };
  const cleanUps: (() => unknown)[] = [];
  const defer = (cleanUp: () => unknown) => cleanUps.unshift(cleanUp);

  afterEach(async () => {
    for (const cleanUp of cleanUps.splice(0)) await cleanUp();
    setEnvironment(environment);
  });

  return {
    defer,
    folder() {
      const folder = mkdtempSync(join(tmpdir(), 'storygraph test '));
      defer(() => rmSync(folder, { recursive: true, force: true }));
      return folder;
    },
    async serve(listener: RequestListener) {
      const server = createServer(listener);
      await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));
      defer(() => server.close().closeAllConnections());
      const { port } = server.address() as AddressInfo;
      return { port, url: `http://127.0.0.1:${port}` };
    },
  };
}
