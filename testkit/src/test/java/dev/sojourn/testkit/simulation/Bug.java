package dev.sojourn.testkit.simulation;

import dev.sojourn.core.platform.Scheduler;
import dev.sojourn.core.player.Activities;
import dev.sojourn.core.stage.Luggage;
import dev.sojourn.core.stage.Mobs;
import dev.sojourn.core.stage.Scenery;
import dev.sojourn.testkit.sim.Conduit;

/**
 * A deliberate defect between the core and its ports. Each method wraps the real implementation.
 */
interface Bug {
  Bug NONE = new Bug() {};

  default Conduit store(Conduit sound) {
    return sound;
  }

  default Luggage luggage(Luggage sound) {
    return sound;
  }

  default Scenery scenery(Scenery sound) {
    return sound;
  }

  /** The port that sites spawn guardians with, and that dungeons spawn hazards with. */
  default Mobs mobs(Mobs sound) {
    return sound;
  }

  default Scheduler scheduler(Scheduler sound) {
    return sound;
  }

  /** The registry in which random teleport claims its players. */
  default Activities activities(Activities sound) {
    return sound;
  }
}
