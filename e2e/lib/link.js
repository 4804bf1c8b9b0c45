import { once } from 'node:events';
import { connect, createServer } from 'node:net';

/** The network between a server and its database on loopback, which a test can make hang. */
export class Link {
  #flowing = Promise.resolve();
  #mend = () => {};

  /** It is closed after the test. Its `url` takes the place of the database's. */
  static async forTest(context, database) {
    const link = new Link();
    const [, port] = database.url.match(/:(\d+)\//);
    const relay = createServer({ noDelay: true }, (near) => {
      const far = connect({ host: '127.0.0.1', port: Number(port), noDelay: true });
      link.#carry(near, far);
      link.#carry(far, near);
    }).listen(0, '127.0.0.1');
    await once(relay, 'listening');
    context.after(() => {
      link.mend();
      relay.close();
    });
    link.url = database.url.replace(`:${port}/`, `:${relay.address().port}/`);
    return link;
  }

  /** Nothing gets through, and neither end is told. */
  hang() {
    this.#flowing = new Promise((resolve) => (this.#mend = resolve));
  }

  mend() {
    this.#mend();
  }

  #carry(from, to) {
    from.on('data', (bytes) => this.#flowing.then(() => to.write(bytes)));
    from.on('close', () => this.#flowing.then(() => to.end()));
    from.on('error', () => from.destroy());
  }
}
