package dev.sojourn.engine.simulation;

import dev.sojourn.common.sim.SimInstances;
import dev.sojourn.common.sim.SimPlayer;
import dev.sojourn.common.sim.SimWorld;
import dev.sojourn.formats.block.ChunkPos;
import dev.sojourn.platform.Location;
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
 * a leak before {@link EndOfSimulationCheck} could count it.
 */
final class LeakChecker {
  /**
   * For how many fault-free ticks a resource may have no stored record that explains it, as the
   * chunks of a run that is about to start do.
   */
  private static final int GRACE_TICKS = 80;

  /** In chunks. */
  private static final int SITE_REACH = 2;

  /** In chunks. Whoever sees a part of a site has its bar, member or not. */
  private static final int SITE_SIGHT = 4;

  /** These displays stand at a known ruin, active or not, for as long as its chunk is loaded. */
  private static final Set<String> DEVICE = Set.of("minecraft:lodestone", "site.device");

  /** A square of chunks in which the server may hold resources. */
  private record AllowedArea(String world, ChunkPos centre, int reach) {
    boolean holds(String otherWorld, ChunkPos chunk) {
      return Math.abs(chunk.x() - centre.x()) <= reach
          && Math.abs(chunk.z() - centre.z()) <= reach
          && world.equals(otherWorld);
    }
  }

  private record Leak(String what, Object where) {}

  private final ServerUnderTest underTest;
  private final DurableRecordView records;
  private final SimulationTrace trace;
  private final int timersAtTheStart;
  private Map<Leak, Integer> ages = Map.of();

  LeakChecker(ServerUnderTest underTest, DurableRecordView records, SimulationTrace trace) {
    this.underTest = underTest;
    this.records = records;
    this.trace = trace;
    timersAtTheStart = underTest.platform.scheduler().timers();
  }

  /**
   * Looks for leaks. A tick counts towards the grace period only if {@code calm}: no fault is
   * active.
   */
  void check(boolean faultFree) {
    Map<Leak, Integer> older = new HashMap<>();
    for (Leak leak : faultFree ? leaks() : Set.<Leak>of()) {
      int age = ages.getOrDefault(leak, 0) + 1;
      older.put(leak, age);
      if (age > GRACE_TICKS) {
        trace.violate(
            SimulationInvariant.NO_LEAK,
            "Nothing needs the " + leak.what() + " of " + leak.where());
      }
    }
    ages = older;
  }

  private Set<Leak> leaks() {
    Set<Leak> leaks = new LinkedHashSet<>();
    List<AllowedArea> allowedAreas = allowedAreas();
    for (SimWorld world : underTest.worlds()) {
      addLeaks(leaks, "ticket", allowedAreas, world.id(), world.ticketed());
      addLeaks(
          leaks, "temporary blocks", allowedAreas, world.id(), world.chunksWithTemporaryBlocks());
    }
    underTest
        .platform
        .entities()
        .all()
        .forEach(mob -> addLeaks(leaks, "mob", allowedAreas, mob.location()));
    underTest.platform.displays().all().stream()
        .filter(
            shownDisplay -> !(DEVICE.contains(shownDisplay.what()) && isLoaded(shownDisplay.at())))
        .forEach(
            shownDisplay -> addLeaks(leaks, shownDisplay.what(), allowedAreas, shownDisplay.at()));
    if (underTest.platform.scheduler().timers() > timersAtTheStart) {
      leaks.add(new Leak("extra timers", "the server"));
    }
    List<String> absent = new ArrayList<>(BotNames.NAMES);
    for (SimPlayer player : underTest.players()) {
      absent.remove(player.name());
      if (underTest.server.activities.of(player.id()).isEmpty()
          && !EndOfSimulationCheck.hasAClearScreen(player)
          && !isAllowed(sites(SITE_SIGHT), player.location().world(), player.location().chunk())) {
        leaks.add(new Leak("bar or sidebar", player.name()));
      }
    }
    for (String name : absent) {
      if (underTest.server.activities.of(BotNames.idOf(name)).isPresent()
          && records.runOf(name).isEmpty()
          && !records.isAtASite(name)) {
        leaks.add(new Leak("claim", name));
      }
    }
    return leaks;
  }

  /** The gateways, the teleport regions, and the stored runs and sites. */
  private List<AllowedArea> allowedAreas() {
    List<AllowedArea> allowedAreas = new ArrayList<>();
    SimulationContent.GATEWAYS
        .values()
        .forEach(at -> allowedAreas.add(new AllowedArea(at.world(), at.chunk(), 0)));
    underTest
        .content()
        .regions()
        .forEach(at -> allowedAreas.add(new AllowedArea(at.world(), at.chunk(), 8)));
    for (JsonNode run : records.runs()) {
      JsonNode slot = run.get("placement").get("slot");
      allowedAreas.add(
          new AllowedArea(
              SimInstances.WORLD, chunkOf(slot.get("origin")), slot.get("reach").asInt() / 16));
    }
    allowedAreas.addAll(sites(SITE_REACH));
    return allowedAreas;
  }

  private List<AllowedArea> sites(int reach) {
    return records.sites().stream()
        .map(site -> site.get("setup").get("footprint").get("coordinate"))
        .map(
            at -> new AllowedArea(at.get("dimension").asString(), chunkOf(at.get("anchor")), reach))
        .toList();
  }

  private boolean isLoaded(Location at) {
    return underTest.platform.worlds().get(at.world()).chunk(at.chunk()).isPresent();
  }

  private static void addLeaks(
      Set<Leak> leaks, String what, List<AllowedArea> allowedAreas, Location at) {
    addLeaks(leaks, what, allowedAreas, at.world(), Stream.of(at.chunk()));
  }

  private static void addLeaks(
      Set<Leak> leaks,
      String what,
      List<AllowedArea> allowedAreas,
      String world,
      Stream<ChunkPos> chunks) {
    chunks
        .filter(chunk -> !isAllowed(allowedAreas, world, chunk))
        .forEach(chunk -> leaks.add(new Leak(what, List.of(world, chunk))));
  }

  private static boolean isAllowed(List<AllowedArea> allowedAreas, String world, ChunkPos chunk) {
    for (AllowedArea allowedArea : allowedAreas) {
      if (allowedArea.holds(world, chunk)) {
        return true;
      }
    }
    return false;
  }

  private static ChunkPos chunkOf(JsonNode block) {
    return ChunkPos.containing(block.get("x").asInt(), block.get("z").asInt());
  }
}
