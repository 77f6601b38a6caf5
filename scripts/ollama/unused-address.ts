import { once } from 'node:events';
import { type AddressInfo, createServer } from 'node:net';

/** A loopback port that was just let go, so that nothing answers there. */
export async function unusedAddress(): Promise<string> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return `http://127.0.0.1:${port}`;
}
