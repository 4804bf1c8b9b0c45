package dev.sojourn.core.site.type;

import dev.sojourn.core.encounter.Wave;
import dev.sojourn.core.platform.Scheduler;
import dev.sojourn.formats.document.Field;
import dev.sojourn.formats.document.Node;
import java.util.List;
import java.util.Map;

/** Reads the {@code runtime} section of a site type. */
final class RuntimeReader {
  private static final int SECOND = Scheduler.TICKS_PER_SECOND;
  private static final int MOST_NODES = 32;

  private final Parts parts;

  RuntimeReader(Parts parts) {
    this.parts = parts;
  }

  RuntimeParameters read(Node node) {
    RuntimeParameters runtime =
        new RuntimeParameters(
            node.get("radius").integer(8, 32).or(24),
            stability(node.get("stability")),
            pressure(node.get("pressure")),
            phases(node.get("phases")),
            Parts.some(node.get("objectives"), this::objective));
    if (runtime.nodeCount() > MOST_NODES) {
      node.get("objectives")
          .error(
              "There are "
                  + runtime.nodeCount()
                  + " nodes in all, and the limit is "
                  + MOST_NODES
                  + ".");
    }
    return runtime;
  }

  private static RuntimeParameters.Stability stability(Node node) {
    return new RuntimeParameters.Stability(
        node.get("base").decimal(1, 1_000_000).or(100.0),
        node.get("decay").decimal(0.01, 1_000_000).or(8.0),
        node.get("per_guardian").decimal(0, 1_000_000).or(1.0),
        node.get("per_death").decimal(0, 1_000_000).or(10.0));
  }

  private RuntimeParameters.Pressure pressure(Node node) {
    PressureKind kind = node.get("kind").oneOf(PressureKind.class).required();
    Node haunts = node.get("haunts");
    return new RuntimeParameters.Pressure(
        kind,
        node.get("damage").decimal(0, 40).or(2.0),
        wavesIf(kind == PressureKind.HAUNTING, haunts, "a haunting"));
  }

  /** A phase that leaves something out keeps what the phase before it had. */
  private Map<SitePhase, PhaseRule> phases(Node node) {
    PhaseRule onset =
        phase(node.get("onset"), 1, new PhaseRule(1, 20 * SECOND, 30 * SECOND, List.of()));
    double surgeBelow = threshold(node.get("surge")).or(0.7);
    double criticalBelow = threshold(node.get("critical")).or(surgeBelow / 2);
    if (criticalBelow >= surgeBelow) {
      node.get("critical")
          .get("below")
          .error(criticalBelow + " must be less than the surge's " + surgeBelow + ".");
    }
    PhaseRule surge = phase(node.get("surge"), surgeBelow, onset);
    PhaseRule critical = phase(node.get("critical"), criticalBelow, surge);
    return Map.of(SitePhase.ONSET, onset, SitePhase.SURGE, surge, SitePhase.CRITICAL, critical);
  }

  private static Field<Double> threshold(Node phase) {
    return phase.get("below").decimal(0.01, 0.99);
  }

  private PhaseRule phase(Node node, double below, PhaseRule before) {
    return new PhaseRule(
        below,
        aSecondOrMore(node.get("pulse")).or(before.pulseTicks()),
        aSecondOrMore(node.get("rest")).or(before.restTicks()),
        node.get("waves").list(parts::wave).or(before.waves()));
  }

  private Objective objective(Node node) {
    Objective.Kind kind = node.get("kind").oneOf(Objective.Kind.class).required();
    return new Objective(
        kind,
        node.get("nodes").integer(1, 8).or(1),
        aSecondOrMore(node.get("work")).or(10 * SECOND),
        node.get("restores").decimal(0, 1_000_000).or(5.0),
        wavesIf(kind == Objective.Kind.WARDEN, node.get("waves"), "a warden objective"));
  }

  private List<Wave> wavesIf(boolean needed, Node waves, String whose) {
    if (!needed && waves.isPresent()) {
      waves.warn("This is ignored: only " + whose + " has it.");
      waves.foreign();
    }
    return needed ? Parts.some(waves, parts::wave) : List.of();
  }

  private static Field<Integer> aSecondOrMore(Node node) {
    return Parts.ticks(node).check(ticks -> ticks >= SECOND, "is less than a second");
  }
}
