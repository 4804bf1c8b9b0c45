import { setTimeout as pause } from 'node:timers/promises';
import { Breach } from './ledger.js';

const LONGEST_PLAY_MS = 4500;

/** A commit takes a few milliseconds, and a tick 50. */
const AIM_MS = 60;

/** How long an aimed kill waits for something to aim at. */
const AIM_PATIENCE_MS = 1000;

/** Runs one life of the server, from its launch to its death. */
export class Referee {
  #breach;
  #stirred = () => {};

  constructor(server, roles) {
    this.server = server;
    this.roles = roles;
  }

  /** A player has just been told of a step, or has caught an item. */
  stir() {
    this.#stirred();
  }

  breach(breach) {
    this.#breach ??= breach;
  }

  /** Launches and audits, and gives the milliseconds that it took. */
  async recover() {
    const start = performance.now();
    await this.server.launch();
    await Promise.all(this.roles.map((role) => role.audit(this.server, this)));
    if (this.#breach) throw this.#breach;
    return performance.now() - start;
  }

  /** Kills after so long, however far the start, the logins and the audits have come. */
  killRecovering(ms) {
    return this.#killDuring([this.recover()], pause(ms));
  }

  /** Lets everyone play, and kills at a moment that `random` picks. */
  killPlaying(random) {
    const [play, isAimed, aim] = [random() * LONGEST_PLAY_MS, random() < 0.5, random() * AIM_MS];
    const moment = async () => {
      await pause(play);
      if (!isAimed) return;
      await Promise.race([
        new Promise((stirred) => (this.#stirred = stirred)),
        pause(AIM_PATIENCE_MS),
      ]);
      await pause(aim);
    };
    return this.#killDuring(
      this.roles.map((role) => role.play()),
      moment(),
    );
  }

  /** What fails after the kill fails because of it. */
  async #killDuring(activities, moment) {
    let isDead = false;
    let fault;
    const ends = activities.map((activity) =>
      activity.catch((error) => {
        if (error instanceof Breach) this.breach(error);
        else if (!isDead) fault ??= error;
      }),
    );
    await moment;
    isDead = true;
    await this.server.kill();
    await Promise.all([...ends, this.server.deserted()]);
    if (this.#breach ?? fault) throw this.#breach ?? fault;
  }
}
