package dev.sojourn.testkit.simulation;

import dev.sojourn.core.platform.Location;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;

/**
 * What things cost and pay in the simulation's pack and config. The values are repeated here so
 * that the checks do not depend on the code under test.
 */
final class Tariff {
  /** By region. */
  static final Map<String, Long> FARES = Map.of("east", 10L, "west", 25L);

  static final Duration TELEPORT_COOLDOWN = Duration.ofSeconds(4);

  static final Goods WELCOME = Goods.of("minecraft:heart_of_the_sea", 1);

  static final Goods FIGHT = Goods.coins(5).and("minecraft:flint", 1);
  static final Goods CHEST = Goods.of("minecraft:emerald", 2);

  static final Map<String, Dungeon> DUNGEONS =
      Map.of(
          Content.ARENA,
          new Dungeon(
              20, Goods.coins(100).and("minecraft:diamond", 70).and(Goods.COMMANDS, 1), false),
          Content.CELLAR,
          new Dungeon(7, Goods.coins(31).and("minecraft:bread", 2), true));

  static final int OBJECTIVES = 3;
  static final Goods WAKING = Goods.coins(3).and("minecraft:bread", 1);
  static final Goods RELIC = Goods.of("minecraft:echo_shard", 1);
  static final Goods LOOT = Goods.coins(50).and("minecraft:emerald", 5).and(Goods.KNOWLEDGE, 12);

  /** For each objective, on a retreat. */
  static final Goods FINDS = Goods.coins(2).and("minecraft:flint", 1).and(Goods.KNOWLEDGE, 4);

  /** For each objective, in a collapse. */
  static final Goods RUBBLE = Goods.of(Goods.KNOWLEDGE, 2);

  record Dungeon(long fee, Goods prize, boolean paysTheOffline) {}

  private Tariff() {}

  /** The region that a place is in. No player walks that far. */
  static Optional<String> regionOf(Location place) {
    return place.world().equals("overworld") && Math.abs(place.x()) > 2000
        ? Optional.of(place.x() > 0 ? "east" : "west")
        : Optional.empty();
  }
}
