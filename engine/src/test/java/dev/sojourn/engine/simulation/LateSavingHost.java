package dev.sojourn.engine.simulation;

import dev.sojourn.common.sim.SimHostSaves;
import dev.sojourn.common.sim.SimPlayer;
import dev.sojourn.platform.PlayerEvent;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BooleanSupplier;

/**
 * Saves players at random moments, which a seed makes frequent or rare. A player who quits is
 * written some ticks later, and a crash before then loses that save.
 */
final class LateSavingHost {
  private final SimHostSaves saves;
  private final SimulationRandom rng;
  private final SimulationTrace trace;
  private final BooleanSupplier databaseIsBehind;
  private final int ticksBetweenSaves;
  private final Map<String, SimPlayer> unwritten = new LinkedHashMap<>();

  /** By player: whether their latest save was made while commits were not yet durable. */
  private final Map<String, Boolean> ahead = new HashMap<>();

  LateSavingHost(
      SimHostSaves saves,
      SimulationRandom rng,
      SimulationTrace trace,
      BooleanSupplier databaseIsBehind) {
    this.saves = saves;
    this.rng = rng;
    this.trace = trace;
    this.databaseIsBehind = databaseIsBehind;
    ticksBetweenSaves = rng.pick(List.of(1, 4, 30, 150, Integer.MAX_VALUE));
  }

  void attach(ServerUnderTest underTest) {
    unwritten.clear();
    underTest
        .platform
        .events()
        .after(
            PlayerEvent.Quit.class,
            quit -> unwritten.put(quit.player().name(), (SimPlayer) quit.player()));
  }

  void tick(List<SimPlayer> online) {
    online.stream().filter(player -> rng.oneIn(ticksBetweenSaves)).forEach(this::save);
    if (!databaseIsBehind.getAsBoolean()) {
      ahead.clear();
    }
    if (rng.oneIn(20)) {
      flush();
    }
  }

  void flush() {
    unwritten.values().forEach(this::save);
    unwritten.clear();
  }

  void crash() {
    trace.reachIf(ahead.containsValue(true), "a crash left a save ahead of the database");
    trace.reachIf(!unwritten.isEmpty(), "a crash lost the save of a player who had quit");
    ahead.clear();
  }

  /** A login waits until the player's last save has been written. */
  void beforeLogin(String name) {
    Optional.ofNullable(unwritten.remove(name)).ifPresent(this::save);
  }

  void save(SimPlayer player) {
    if (ticksBetweenSaves > 4) {
      trace.log(() -> "the host saves " + player.name());
    }
    saves.save(player);
    ahead.put(player.name(), databaseIsBehind.getAsBoolean());
  }
}
