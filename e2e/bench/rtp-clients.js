// Protocol clients for `sojourn bench rtp`. Each line of input, "COMMAND TIMES PER_SECOND", is
// answered by a line with the milliseconds from each command to its arrival chunk.
import { EventEmitter, once } from 'node:events';
import { createInterface } from 'node:readline';
import { setTimeout as pause } from 'node:timers/promises';
import protocol from 'minecraft-protocol';

const TIMEOUT_MS = 60_000;

/** The clients share the server's CPU, so they parse only the coordinates of each chunk packet. */
const chunkCoordinates = [
  { name: 'x', type: 'i32' },
  { name: 'z', type: 'i32' },
  { name: 'rest', type: 'restBuffer' },
];
const types = { chunk_place: ['container', chunkCoordinates], packet_map_chunk: 'chunk_place' };
const customPackets = { 26.1: { play: { toClient: { types } } } };

class RtpClient extends EventEmitter {
  #chunks = new Set();
  #destination;
  #lastMessage;

  constructor(port, username) {
    super();
    const client = protocol.createClient({
      host: '127.0.0.1',
      port,
      username,
      auth: 'offline',
      version: '26.1',
      clientSettings: { viewDistance: 4 },
      customPackets,
    });
    this.client = client;
    client.on('position', ({ x, z, teleportId }) => {
      client.write('teleport_confirm', { teleportId });
      this.#destination = `${Math.floor(x) >> 4},${Math.floor(z) >> 4}`;
      this.#noticeArrival();
    });
    client.on('map_chunk', ({ x, z }) => {
      this.#chunks.add(`${x},${z}`);
      this.#noticeArrival();
    });
    client.on('unload_chunk', ({ chunkX, chunkZ }) => this.#chunks.delete(`${chunkX},${chunkZ}`));
    client.on('chunk_batch_finished', () =>
      client.write('chunk_batch_received', { chunksPerTick: 25 }),
    );
    client.on('system_chat', ({ content }) => (this.#lastMessage = JSON.stringify(content)));
    client.on('end', (reason) => this.emit('error', new Error(`${username} left: ${reason}`)));
  }

  arrival() {
    return once(this, 'arrived', { signal: AbortSignal.timeout(TIMEOUT_MS) });
  }

  async teleport(command) {
    const start = performance.now();
    this.client.chat(`/${command}`);
    await this.arrival().catch((cause) => {
      const state = `bound for ${this.#destination}, with ${this.#chunks.size} chunks`;
      throw new Error(`/${command} never ended: ${state}. Last told: ${this.#lastMessage}`, {
        cause,
      });
    });
    return performance.now() - start;
  }

  #noticeArrival() {
    if (this.#chunks.has(this.#destination)) {
      this.#destination = undefined;
      this.emit('arrived');
    }
  }
}

const [port, count] = process.argv.slice(2).map(Number);
const clients = [];
for (let number = 0; number < count; number++) {
  clients.push(new RtpClient(port, `Traveller${number}`));
  await clients.at(-1).arrival();
}
console.log('ready');

for await (const line of createInterface({ input: process.stdin })) {
  const [command, times, perSecond] = line.split(' ');
  const start = performance.now();
  const teleports = [];
  for (let index = 0; index < Number(times); index++) {
    await pause(start + (index * 1000) / Number(perSecond) - performance.now());
    // A client whose last teleport is still under way sends its next command late.
    const earlier = teleports[index - count] ?? Promise.resolve();
    teleports.push(earlier.then(() => clients[index % count].teleport(command)));
  }
  console.log((await Promise.all(teleports)).join(' '));
}
process.exit();
