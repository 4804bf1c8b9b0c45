package dev.sojourn.testkit.simulation;

import dev.sojourn.core.platform.Location;
import dev.sojourn.core.player.Activity;
import dev.sojourn.core.stage.Luggage;
import dev.sojourn.core.stage.Scenery;
import dev.sojourn.testkit.sim.SimPlayer;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import tools.jackson.databind.JsonNode;

/** Checks after each tick that every player is in a valid place, and in one activity at most. */
final class Warden {
  /**
   * For how many fault-free ticks a player may be in transit. A teleport may search for 15 seconds.
   */
  private static final int PATIENCE = 100;

  private static final int TELEPORT_PATIENCE = 400;

  private final Records records;
  private final Trace trace;
  private final Map<SimPlayer, Integer> adrift = new HashMap<>();
  private final Map<SimPlayer, Integer> teleporting = new HashMap<>();
  private final Map<SimPlayer, Integer> stillAffected = new HashMap<>();

  Warden(Records records, Trace trace) {
    this.records = records;
    this.trace = trace;
  }

  /**
   * Checks that activity claims match the stored records. Call it when the database has caught up.
   */
  void checkClaims(Life life) {
    Map<String, Activity> stored = new HashMap<>();
    records
        .runs()
        .forEach(run -> Records.members(run).forEach(one -> stored.put(one, Activity.DUNGEON)));
    records
        .sites()
        .forEach(site -> Records.members(site).forEach(one -> stored.put(one, Activity.SITE)));
    for (String player : Cast.NAMES) {
      Activity claimed = life.server.activities.of(Cast.idOf(player)).orElse(null);
      Activity member = stored.get(player);
      if (member == null ? claimed == Activity.SITE : claimed != member) {
        trace.violate(
            Rule.RESUMED, player + " is stored as in " + member + ", and claimed by " + claimed);
      }
    }
  }

  /**
   * Looks for stranded players. A tick counts towards the grace period only if {@code calm}: no
   * fault is active.
   */
  void checkWhereabouts(Life life, boolean calm) {
    for (SimPlayer player : life.players()) {
      boolean counts = calm && player.isAlive();
      boolean travels =
          life.server.activities.of(player.id()).filter(Activity.TELEPORT::equals).isPresent();
      if (streak(teleporting, player, counts && travels) > TELEPORT_PATIENCE) {
        trace.violate(Rule.NOT_STRANDED, player.name() + "'s teleport never ends");
      }
      checkEffects(life, player);
      Optional<String> plight = counts ? plight(life, player) : Optional.empty();
      if (streak(adrift, player, plight.isPresent()) > PATIENCE) {
        trace.violate(Rule.NOT_STRANDED, player.name() + " " + plight.orElseThrow());
      }
    }
  }

  /** Effects must end on the tick after the run or activation does. */
  private void checkEffects(Life life, SimPlayer player) {
    boolean affected = !player.body().activeEffects().isEmpty();
    boolean outside =
        life.server
            .activities
            .of(player.id())
            .filter(doing -> doing != Activity.TELEPORT)
            .isEmpty();
    if (affected) {
      trace.reach("a player had an effect");
    }
    if (streak(stillAffected, player, affected && outside) > 1) {
      trace.violate(Rule.EFFECTS_END, player.name() + " kept " + player.body().activeEffects());
    }
  }

  private Optional<String> plight(Life life, SimPlayer player) {
    Optional<JsonNode> run = records.runOf(player.name());
    Location at = player.location();
    if (at.world().equals(Scenery.VOID_WORLD)) {
      if (run.filter(Records::isLive).isEmpty()) {
        return Optional.of("is in the dungeon world with no run");
      }
      return Optional.of("stands on nothing")
          .filter(plight -> life.underworld().block(at.block().below()).isAir());
    }
    if (run.isPresent()) {
      return Optional.of("is a member of a run, and outside it");
    }
    return Optional.of("has a kit outside a run")
        .filter(plight -> player.pockets().count(item -> item.tag(Luggage.LENT).isPresent()) > 0);
  }

  private static int streak(Map<SimPlayer, Integer> streaks, SimPlayer player, boolean goesOn) {
    return streaks.merge(player, goesOn ? 1 : 0, (before, now) -> now == 0 ? 0 : before + 1);
  }
}
