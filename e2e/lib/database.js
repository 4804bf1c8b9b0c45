import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { createInterface } from 'node:readline';

const SCRIPT = join(import.meta.dirname, '..', '..', 'scripts', 'scratch-database');
const NOT_INSTALLED = 3;

async function freePort() {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address();
  await once(probe.close(), 'close');
  return port;
}

/** A throw-away database server on loopback. */
export class Database {
  static PASSWORD = 'open-sesame&co';

  #script;
  #answers;
  #exit;

  /**
   * Starts a database that is removed after the test. Servers started later get its password.
   *
   * @param {'postgresql' | 'mariadb'} kind
   * @returns {Promise<Database | undefined>} nothing if it is not installed: the test is skipped
   */
  static async forTest(context, kind) {
    const database = new Database(kind, await freePort());
    context.after(() => database.#dispose());
    const answer = await database.#answer();
    if (answer === 'started') {
      process.env.SOJOURN_DB_PASSWORD = Database.PASSWORD;
      return database;
    }
    if ((await database.#exit)[0] !== NOT_INSTALLED) throw new Error(answer);
    context.skip(answer);
    return undefined;
  }

  constructor(kind, port) {
    this.url = `jdbc:${kind}://127.0.0.1:${port}/sojourn`;
    this.#script = spawn(SCRIPT, [kind, `${port}`, Database.PASSWORD]);
    this.#exit = once(this.#script, 'close');
    this.#answers = createInterface({ input: this.#script.stdout })[Symbol.asyncIterator]();
  }

  /** The `storage` section of a server's config. */
  storage(name) {
    return { url: this.url, user: 'sojourn', 'server-name': name };
  }

  /** Stops the database abruptly, as a crash would. */
  stop() {
    return this.#send('stop', 'stopped');
  }

  start() {
    return this.#send('start', 'started');
  }

  async #send(line, expected) {
    this.#script.stdin.write(`${line}\n`);
    const answer = await this.#answer();
    if (answer !== expected) throw new Error(answer);
  }

  async #answer() {
    return (await this.#answers.next()).value;
  }

  #dispose() {
    this.#script.stdin.destroy();
    return this.#exit;
  }
}
