import { setTimeout as pause } from 'node:timers/promises';
import { ConsistencyError } from './step-tracker.js';

const LONGEST_PLAY_MS = 7000;

/** A targeted kill comes within this long of progress. A commit takes a few ms, and a tick 50. */
const TARGET_WINDOW_MS = 60;

/** How long a targeted kill waits for a player to make progress. */
const TARGET_TIMEOUT_MS = 1000;

/** One round of the benchmark: launches the server, verifies the players' data, and kills it. */
export class CrashRound {
  #violation;
  #notifyProgress = () => {};

  constructor(server, players) {
    this.server = server;
    this.players = players;
  }

  /** Called when a player's step is confirmed, or a player picks up an item. */
  onProgress() {
    this.#notifyProgress();
  }

  reportViolation(violation) {
    this.#violation ??= violation;
  }

  /** Launches the server and verifies every player. Returns the milliseconds that it took. */
  async recover() {
    const start = performance.now();
    await this.server.launch();
    await Promise.all(this.players.map((player) => player.verify(this.server, this)));
    if (this.#violation) throw this.#violation;
    return performance.now() - start;
  }

  /** Kills the server after `ms`, at whatever point startup, login or verification has reached. */
  killRecovering(ms) {
    return this.#killDuring([this.recover()], pause(ms));
  }

  /** Lets everyone play, and kills at a moment that `random` picks. */
  killPlaying(random) {
    const [play, isTargeted, delay] = [
      random() * LONGEST_PLAY_MS,
      random() < 0.5,
      random() * TARGET_WINDOW_MS,
    ];
    const moment = async () => {
      await pause(play);
      if (!isTargeted) return;
      await Promise.race([
        new Promise((resolve) => (this.#notifyProgress = resolve)),
        pause(TARGET_TIMEOUT_MS),
      ]);
      await pause(delay);
    };
    return this.#killDuring(
      this.players.map((player) => player.play()),
      moment(),
    );
  }

  /** Errors after the kill are expected and ignored, unless they are consistency errors. */
  async #killDuring(activities, moment) {
    let isDead = false;
    let fault;
    const ends = activities.map((activity) =>
      activity.catch((error) => {
        if (error instanceof ConsistencyError) this.reportViolation(error);
        else if (!isDead) fault ??= error;
      }),
    );
    await moment;
    isDead = true;
    await this.server.kill();
    await Promise.all([...ends, this.server.waitForDisconnects()]);
    if (this.#violation ?? fault) throw this.#violation ?? fault;
  }
}
