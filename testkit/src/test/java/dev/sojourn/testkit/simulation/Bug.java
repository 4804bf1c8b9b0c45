package dev.sojourn.testkit.simulation;

import dev.sojourn.core.platform.Scheduler;
import dev.sojourn.core.player.Activities;
import dev.sojourn.core.stage.Luggage;
import dev.sojourn.core.stage.Mobs;
import dev.sojourn.core.stage.Scenery;
import dev.sojourn.testkit.sim.Conduit;

/** A defect to plant between the core and its ports. Each method is given the sound part. */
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

  /** Those that sites wake guardians with, and dungeons hazards. */
  default Mobs mobs(Mobs sound) {
    return sound;
  }

  default Scheduler scheduler(Scheduler sound) {
    return sound;
  }

  /** Those that teleport claims its players with. */
  default Activities activities(Activities sound) {
    return sound;
  }
}
