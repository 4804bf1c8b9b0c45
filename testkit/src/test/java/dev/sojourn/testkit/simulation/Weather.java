package dev.sojourn.testkit.simulation;

import dev.sojourn.core.site.ledger.DiscoveredSiteRecord;
import dev.sojourn.formats.block.ChunkPos;
import dev.sojourn.testkit.sim.SimPlatform;
import dev.sojourn.testkit.sim.SimPlayer;
import dev.sojourn.testkit.sim.SimWorld;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import tools.jackson.databind.JsonNode;

/** Injects faults into one running server. Each starts at a random tick, and ends at another. */
final class Weather {
  enum Fault {
    FAILED_COMMITS,
    SLOW_DISK,
    SLOW_CHUNKS,
    FAILED_CHUNKS,
    FAILED_TELEPORTS,
    SLOW_TELEPORTS,
    FAILED_SPAWNS,
    BAD_VERIFIER,
    RELOAD,
    OPERATOR,
    /** This fault and the following ones stop the server. */
    CRASH,
    CRASH_AT_A_COMMIT,
    RESTART
  }

  private record Spell(Fault fault, int until, Runnable clear) {}

  private final Life life;
  private final Records records;
  private final Dice dice;
  private final Trace trace;
  private final List<Spell> spells = new ArrayList<>();
  private boolean troubled;

  Weather(Life life, Records records, Dice dice, Trace trace) {
    this.life = life;
    this.records = records;
    this.dice = dice;
    this.trace = trace;
  }

  boolean isCalm() {
    return spells.isEmpty();
  }

  /** Whether anything has happened that may rightly break a run. */
  boolean wasTroubled() {
    return troubled;
  }

  void tick() {
    clearIf(spell -> spell.until() <= trace.now());
  }

  void clear() {
    clearIf(spell -> true);
  }

  void begin(Fault fault) {
    SimPlatform platform = life.platform;
    SimWorld world = dice.pick(life.worlds());
    int share = 1 + dice.below(2);
    Predicate<ChunkPos> some = chunk -> Math.floorMod(chunk.x() + chunk.z(), share) == 0;
    List<SimPlayer> victims = life.players().stream().filter(player -> dice.oneIn(2)).toList();
    AddOns.Verifier mood = dice.oneIn(2) ? AddOns.Verifier.THROWS : AddOns.Verifier.NEVER_ANSWERS;
    troubled |=
        Set.of(Fault.FAILED_CHUNKS, Fault.FAILED_TELEPORTS, Fault.SLOW_TELEPORTS).contains(fault);
    switch (fault) {
      case FAILED_COMMITS -> cast(fault, life.server.database::setBroken);
      case SLOW_DISK -> cast(fault, platform.scheduler()::stallOffThread);
      case SLOW_CHUNKS -> cast(fault, on -> world.stall(on ? some : chunk -> false));
      case FAILED_CHUNKS -> cast(fault, on -> world.fail(on ? some : chunk -> false));
      case FAILED_TELEPORTS -> cast(fault, on -> victims.forEach(player -> player.setStuck(on)));
      case SLOW_TELEPORTS -> cast(fault, on -> victims.forEach(player -> player.setLagging(on)));
      case FAILED_SPAWNS -> cast(fault, platform.mobs()::setRefusing);
      case BAD_VERIFIER -> cast(fault, on -> life.addOns.set(on ? mood : AddOns.Verifier.SOUND));
      case RELOAD -> reload(new Content(!dice.oneIn(4), !dice.oneIn(4), !dice.oneIn(4)));
      case OPERATOR -> new Operator(life, trace).type(dice.pick(orders()));
      default -> throw new IllegalArgumentException(fault + " is no spell of weather");
    }
  }

  void reload(Content next) {
    trace.log(() -> "a reload gives " + next);
    troubled |= !next.cellar();
    life.reload(next);
  }

  private List<String> orders() {
    List<String> orders = new ArrayList<>(List.of("rtp scan start", "rtp scan reset"));
    for (JsonNode run : records.runs()) {
      orders.add("dungeon complete " + run.get("id").asString());
      orders.add("dungeon fail " + run.get("id").asString());
    }
    for (DiscoveredSiteRecord ruin : life.sites.ledger().page(0, Content.RUINS.size())) {
      orders.add("site abort " + ruin.ref());
      orders.add("site reset " + ruin.ref());
    }
    return orders;
  }

  /**
   * Turns a fault on for a random time. Most are short, but a few slow teleports outlast every
   * timeout that the core has.
   */
  private void cast(Fault fault, Consumer<Boolean> turn) {
    if (spells.stream().noneMatch(spell -> spell.fault() == fault)) {
      int ticks =
          fault == Fault.SLOW_TELEPORTS && dice.oneIn(3)
              ? 320 + dice.below(400)
              : 1 + dice.below(dice.oneIn(3) ? 100 : 12);
      trace.log(() -> fault + " for " + ticks + " ticks");
      turn.accept(true);
      spells.add(new Spell(fault, trace.now() + ticks, () -> turn.accept(false)));
    }
  }

  private void clearIf(Predicate<Spell> over) {
    for (Spell spell : spells.stream().filter(over).toList()) {
      trace.log(() -> spell.fault() + " ends");
      spells.remove(spell);
      spell.clear().run();
    }
  }
}
