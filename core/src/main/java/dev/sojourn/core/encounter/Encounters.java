package dev.sojourn.core.encounter;

import dev.sojourn.core.ground.SafetyRule;
import dev.sojourn.core.platform.Events;
import dev.sojourn.core.platform.Worlds;
import dev.sojourn.core.stage.Mobs;
import java.util.random.RandomGenerator;

/** Creates live encounters from their state. */
public final class Encounters {
  private final Events events;
  private final Spawner spawner;

  public Encounters(Worlds worlds, Mobs mobs, Events events, RandomGenerator random) {
    this.events = events;
    this.spawner = new Spawner(worlds, mobs, SafetyRule.standard(), random);
  }

  /** Starts an {@linkplain EncounterState#opening opening} encounter, or resumes a stored one. */
  public Encounter open(EncounterState state) {
    return new Encounter(state, spawner, events);
  }
}
