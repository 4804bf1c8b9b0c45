package dev.sojourn.testkit.simulation;

import dev.sojourn.core.platform.Location;
import dev.sojourn.core.stage.Scenery;
import dev.sojourn.formats.block.ChunkPos;
import dev.sojourn.testkit.sim.SimPlayer;
import dev.sojourn.testkit.sim.SimWorld;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/**
 * Checks after each tick that every resource the server holds is still needed. A crash would clear
 * a leak before {@link Closing} could count it.
 */
final class Stocktake {
  /**
   * For how many fault-free ticks a resource may have no stored record that explains it, as the
   * chunks of a run that is about to start do.
   */
  private static final int PATIENCE = 80;

  /** In chunks. */
  private static final int SITE_REACH = 2;

  /** In chunks. Whoever sees a part of a site has its bar, member or not. */
  private static final int SITE_SIGHT = 4;

  /** These displays stand at a known ruin, active or not, for as long as its chunk is loaded. */
  private static final Set<String> DEVICE = Set.of("minecraft:lodestone", "site.device");

  /** A square of chunks in which the server may hold resources. */
  private record Ground(String world, ChunkPos centre, int reach) {
    boolean holds(String otherWorld, ChunkPos chunk) {
      return Math.abs(chunk.x() - centre.x()) <= reach
          && Math.abs(chunk.z() - centre.z()) <= reach
          && world.equals(otherWorld);
    }
  }

  private record Stray(String what, Object where) {}

  private final Life life;
  private final Records records;
  private final Trace trace;
  private final int timersAtTheStart;
  private Map<Stray, Integer> ages = Map.of();

  Stocktake(Life life, Records records, Trace trace) {
    this.life = life;
    this.records = records;
    this.trace = trace;
    timersAtTheStart = life.platform.scheduler().timers();
  }

  /**
   * Looks for leaks. A tick counts towards the grace period only if {@code calm}: no fault is
   * active.
   */
  void check(boolean calm) {
    Map<Stray, Integer> older = new HashMap<>();
    for (Stray stray : calm ? strays() : Set.<Stray>of()) {
      int age = ages.getOrDefault(stray, 0) + 1;
      older.put(stray, age);
      if (age > PATIENCE) {
        trace.violate(Rule.NO_LEAK, "Nothing needs the " + stray.what() + " of " + stray.where());
      }
    }
    ages = older;
  }

  private Set<Stray> strays() {
    Set<Stray> strays = new LinkedHashSet<>();
    List<Ground> owned = owned();
    for (SimWorld world : life.worlds()) {
      unowned(strays, "ticket", owned, world.id(), world.ticketed());
      unowned(strays, "scenery", owned, world.id(), world.decorated());
    }
    life.platform.mobs().all().forEach(mob -> unowned(strays, "mob", owned, mob.location()));
    life.platform.props().all().stream()
        .filter(prop -> !(DEVICE.contains(prop.what()) && isLoaded(prop.at())))
        .forEach(prop -> unowned(strays, prop.what(), owned, prop.at()));
    if (life.platform.scheduler().timers() > timersAtTheStart) {
      strays.add(new Stray("extra timers", "the server"));
    }
    List<String> absent = new ArrayList<>(Cast.NAMES);
    for (SimPlayer player : life.players()) {
      absent.remove(player.name());
      if (life.server.activities.of(player.id()).isEmpty()
          && !Closing.hasAClearScreen(player)
          && !isOwned(sites(SITE_SIGHT), player.location().world(), player.location().chunk())) {
        strays.add(new Stray("bar or sidebar", player.name()));
      }
    }
    for (String name : absent) {
      if (life.server.activities.of(Cast.idOf(name)).isPresent()
          && records.runOf(name).isEmpty()
          && !records.isAtASite(name)) {
        strays.add(new Stray("claim", name));
      }
    }
    return strays;
  }

  /** The gateways, the teleport regions, and the stored runs and sites. */
  private List<Ground> owned() {
    List<Ground> owned = new ArrayList<>();
    Content.GATEWAYS.values().forEach(at -> owned.add(new Ground(at.world(), at.chunk(), 0)));
    life.content().regions().forEach(at -> owned.add(new Ground(at.world(), at.chunk(), 8)));
    for (JsonNode run : records.runs()) {
      JsonNode slot = run.get("plot").get("slot");
      owned.add(
          new Ground(
              Scenery.VOID_WORLD, chunkOf(slot.get("origin")), slot.get("reach").asInt() / 16));
    }
    owned.addAll(sites(SITE_REACH));
    return owned;
  }

  private List<Ground> sites(int reach) {
    return records.sites().stream()
        .map(site -> site.get("charter").get("footprint").get("coordinate"))
        .map(at -> new Ground(at.get("dimension").asString(), chunkOf(at.get("anchor")), reach))
        .toList();
  }

  private boolean isLoaded(Location at) {
    return life.platform.worlds().get(at.world()).chunk(at.chunk()).isPresent();
  }

  private static void unowned(Set<Stray> strays, String what, List<Ground> owned, Location at) {
    unowned(strays, what, owned, at.world(), Stream.of(at.chunk()));
  }

  private static void unowned(
      Set<Stray> strays, String what, List<Ground> owned, String world, Stream<ChunkPos> chunks) {
    chunks
        .filter(chunk -> !isOwned(owned, world, chunk))
        .forEach(chunk -> strays.add(new Stray(what, List.of(world, chunk))));
  }

  private static boolean isOwned(List<Ground> owned, String world, ChunkPos chunk) {
    for (Ground ground : owned) {
      if (ground.holds(world, chunk)) {
        return true;
      }
    }
    return false;
  }

  private static ChunkPos chunkOf(JsonNode block) {
    return ChunkPos.containing(block.get("x").asInt(), block.get("z").asInt());
  }
}
