package dev.sojourn.core.site.pressure;

import dev.sojourn.core.encounter.Encounter;
import dev.sojourn.core.encounter.Encounters;
import dev.sojourn.core.encounter.Wave;
import dev.sojourn.core.platform.Location;
import dev.sojourn.core.platform.Player;
import dev.sojourn.core.site.runtime.ActiveSiteRuntime;
import dev.sojourn.core.site.runtime.Cue;
import dev.sojourn.core.site.type.PhaseRule;
import dev.sojourn.formats.block.BlockPos;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.random.RandomGenerator;

/** Spawns the current phase's guardian waves repeatedly, with a rest after each is defeated. */
final class Guardians {
  /** No more guardians spawn while this many are alive, or while this many fights are open. */
  private static final int CROWD = 12;

  /**
   * The preferred distance, in blocks, from the target player to a spawn: in sight, but not on top
   * of them.
   */
  private static final double DISTANCE = 10;

  private final Encounters encounters;
  private final RandomGenerator random;

  Guardians(Encounters encounters, RandomGenerator random) {
    this.encounters = encounters;
    this.random = random;
  }

  /** No wave comes or advances while no member is present. */
  void tick(ActiveSiteRuntime site) {
    List<Player> present = site.crew().present();
    if (present.isEmpty()) {
      return;
    }
    for (Iterator<Encounter> fights = site.guardians().iterator(); fights.hasNext(); ) {
      Encounter fight = fights.next();
      if (site.tickFight(fight)) {
        fight.close();
        fights.remove();
      }
    }
    if (site.guardians().isEmpty() && site.untilGuardians().elapse(1)) {
      sendWaves(site);
    }
  }

  /** Spawns the current phase's waves, in addition to any that are being fought. */
  void sendWaves(ActiveSiteRuntime site) {
    List<Player> present = site.crew().present();
    if (!present.isEmpty()) {
      PhaseRule phase = site.parameters().phase(site.phase());
      site.untilGuardians().set(phase.restTicks());
      raise(site, phase.waves(), present.get(random.nextInt(present.size())).location());
    }
  }

  void raise(ActiveSiteRuntime site, List<Wave> waves, Location prey) {
    if (waves.isEmpty() || Math.max(site.standingGuardians(), site.guardians().size()) >= CROWD) {
      return;
    }
    BlockPos lair =
        site.charter().lairs().stream()
            .min(
                Comparator.comparingDouble(
                    spot -> Math.abs(site.locate(spot).distanceTo(prey) - DISTANCE)))
            .orElseThrow();
    site.guardians().add(encounters.open(site.fightAt(lair, waves)));
    site.cue(Cue.Kind.GUARDIANS, lair);
  }
}
