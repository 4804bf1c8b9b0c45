import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { JAR_FLAGS } from './cli.js';
import { Client } from './client.js';
import { jar, java } from './paths.js';
import { Transcript } from './transcript.js';
import { until } from './until.js';

const DEFAULT_CONFIG = { server: { seed: 1, 'view-distance': 4 } };

/** The real jar, in a throw-away folder, on a free loopback port. */
export class Server {
  /** @type {Client[]} */
  #clients = [];
  #process;
  #exit;
  #cheats = false;
  jvmFlags = [];

  /**
   * @param {object} [options]
   * @param {string} [options.world] a world folder; the generated world otherwise
   * @param {object} [options.config] sections of sojourn.yml
   * @param {string[]} [options.ops] operators' names
   * @param {(dir: string) => string[]} [options.jvm] gives more flags for the JVM
   * @param {(dir: string) => Promise<void>} [options.prepare] adds files before the first start
   * @param {boolean} [options.cheats] whether clients cheat, so that the server may put them back
   * @param {string} [options.sessionServer] the URL of a mock that checks accounts; offline otherwise
   */
  static async start({
    world,
    config = {},
    ops = [],
    jvm,
    prepare,
    sessionServer,
    cheats = false,
  } = {}) {
    const dir = await mkdtemp(join(tmpdir(), 'sojourn-'));
    const server = new Server(dir, [
      ...(sessionServer ? ['--bind', '127.0.0.1'] : ['--offline']),
      ...(world ? ['--world', world] : []),
      ...ops.flatMap((name) => ['--op', name]),
    ]);
    server.#cheats = cheats;
    server.jvmFlags = jvm?.(dir) ?? [];
    if (sessionServer) server.jvmFlags.push(`-Dminestom.auth.url=${sessionServer}`);
    try {
      await server.configure(config);
      await prepare?.(dir);
      await server.launch();
    } catch (error) {
      await server.dispose();
      throw error;
    }
    return server;
  }

  /** As `start`, for a test: it is disposed of afterwards, and must not have logged an error. */
  static async forTest(context, options) {
    const server = await Server.start(options);
    context.after(async () => {
      await server.dispose();
      if (server.errors().length > 0) throw new Error(server.log.lines.join('\n'));
    });
    return server;
  }

  constructor(dir, flags) {
    this.dir = dir;
    this.flags = flags;
    this.log = new Transcript(() => {
      if (!this.#process) throw new Error('The server has exited');
    });
  }

  /** Writes sojourn.yml, for the next launch or reload. JSON is YAML too. */
  configure(config) {
    const server = { ...DEFAULT_CONFIG.server, ...config.server };
    return writeFile(join(this.dir, 'sojourn.yml'), JSON.stringify({ ...config, server }, null, 2));
  }

  /** Starts the process, again after `stop` or `kill`, and waits until it listens. */
  async launch() {
    const since = this.log.mark();
    const serve = ['serve', '--port', '0', '--dir', this.dir, ...this.flags];
    // Native libraries are unpacked to the temporary folder, and stay there after a kill.
    const child = spawn(java, [
      ...JAR_FLAGS,
      ...this.jvmFlags,
      `-Djava.io.tmpdir=${this.dir}`,
      '-jar',
      jar,
      ...serve,
    ]);
    const killOnExit = () => child.kill('SIGKILL');
    process.once('exit', killOnExit);
    for (const input of [child.stdout, child.stderr]) {
      createInterface({ input }).on('line', (line) => {
        this.log.lines.push(line);
        if (process.env.SOJOURN_ECHO) console.error(`[server] ${line}`);
      });
    }
    this.#process = child;
    this.#exit = once(child, 'close').then(([code]) => {
      process.off('exit', killOnExit);
      this.#process = undefined;
      return code;
    });
    const [, port] = await this.log.expect(/^Listening on .*:(\d+)$/, { since, seconds: 90 });
    this.port = Number(port);
  }

  /** Connects a client, and waits until it stands in the world. */
  async join(name, options) {
    const client = this.connect(name, options);
    await client.arrive();
    return client;
  }

  /** Connects a client, and waits for nothing. */
  connect(name, options) {
    const client = new Client(this.port, name, options);
    this.#clients = [...this.#clients.filter(({ ended }) => !ended), client];
    return client;
  }

  /** Waits until every client has noticed that its connection is over. */
  waitForDisconnects() {
    return until('the connections to end', () => this.#clients.every(({ ended }) => ended));
  }

  get pid() {
    return this.#process.pid;
  }

  /** Types a command at the console, and waits for a line of the log that matches. */
  command(line, answer) {
    const since = this.log.mark();
    this.#process.stdin.write(`${line}\n`);
    return this.log.expect(answer, { since });
  }

  errors() {
    return this.log.lines.filter((line) => / ERROR |^Exception|^\s+at /.test(line));
  }

  warnings() {
    return this.log.lines.filter((line) => / WARN |^WARNING/.test(line));
  }

  /** The lines that say a player's move was refused. */
  setbacks() {
    return this.log.lines.filter((line) => line.includes('was put back'));
  }

  /** @returns {Promise<number | null>} the exit code, once the process has ended */
  exited() {
    return this.#exit;
  }

  /** As Ctrl-C, unless another signal is named. */
  stop(signal = 'SIGINT') {
    return this.#signal(signal);
  }

  /** As `kill -9`. */
  kill() {
    return this.#signal('SIGKILL');
  }

  /** Ends the server and deletes its folder. Then it throws if an honest client was put back. */
  async dispose() {
    this.#clients.forEach((client) => client.disconnect());
    await this.kill();
    await rm(this.dir, { recursive: true, force: true });
    if (!this.#cheats && this.setbacks().length > 0) {
      throw new Error(`An honest client was put back:\n${this.setbacks().join('\n')}`);
    }
  }

  #signal(name) {
    this.#process?.kill(name);
    return this.#exit;
  }
}
