package dev.sojourn.sites.type;

import dev.sojourn.formats.document.ConfigNode;
import dev.sojourn.formats.document.ConfigValue;
import dev.sojourn.gameplay.encounter.MobWave;
import dev.sojourn.platform.Scheduler;
import java.util.List;
import java.util.Map;

/** Reads the {@code runtime} section of a site type. */
final class SiteRuntimeParametersReader {
  private static final int SECOND = Scheduler.TICKS_PER_SECOND;
  private static final int MAX_NODES = 32;

  private final SiteTypeFieldReader fields;

  SiteRuntimeParametersReader(SiteTypeFieldReader fields) {
    this.fields = fields;
  }

  SiteRuntimeParameters read(ConfigNode node) {
    SiteRuntimeParameters runtime =
        new SiteRuntimeParameters(
            node.get("radius").integer(8, 32).or(24),
            stability(node.get("stability")),
            pressure(node.get("pressure")),
            phases(node.get("phases")),
            SiteTypeFieldReader.nonEmptyList(node.get("objectives"), this::objective));
    if (runtime.nodeCount() > MAX_NODES) {
      node.get("objectives")
          .error(
              "There are "
                  + runtime.nodeCount()
                  + " nodes in all, and the limit is "
                  + MAX_NODES
                  + ".");
    }
    return runtime;
  }

  private static SiteRuntimeParameters.Stability stability(ConfigNode node) {
    return new SiteRuntimeParameters.Stability(
        node.get("base").decimal(1, 1_000_000).or(100.0),
        node.get("decay").decimal(0.01, 1_000_000).or(8.0),
        node.get("per_guardian").decimal(0, 1_000_000).or(1.0),
        node.get("per_death").decimal(0, 1_000_000).or(10.0));
  }

  private SiteRuntimeParameters.Pressure pressure(ConfigNode node) {
    PressureKind kind = node.get("kind").oneOf(PressureKind.class).required();
    ConfigNode haunts = node.get("haunts");
    return new SiteRuntimeParameters.Pressure(
        kind,
        node.get("damage").decimal(0, 40).or(2.0),
        wavesIf(kind == PressureKind.HAUNTING, haunts, "a haunting"));
  }

  /** A phase that leaves something out keeps what the phase before it had. */
  private Map<SitePhase, SitePhaseRule> phases(ConfigNode node) {
    SitePhaseRule onset =
        phase(node.get("onset"), 1, new SitePhaseRule(1, 20 * SECOND, 30 * SECOND, List.of()));
    double surgeBelow = threshold(node.get("surge")).or(0.7);
    double criticalBelow = threshold(node.get("critical")).or(surgeBelow / 2);
    if (criticalBelow >= surgeBelow) {
      node.get("critical")
          .get("below")
          .error(criticalBelow + " must be less than the surge's " + surgeBelow + ".");
    }
    SitePhaseRule surge = phase(node.get("surge"), surgeBelow, onset);
    SitePhaseRule critical = phase(node.get("critical"), criticalBelow, surge);
    return Map.of(SitePhase.ONSET, onset, SitePhase.SURGE, surge, SitePhase.CRITICAL, critical);
  }

  private static ConfigValue<Double> threshold(ConfigNode phase) {
    return phase.get("below").decimal(0.01, 0.99);
  }

  private SitePhaseRule phase(ConfigNode node, double below, SitePhaseRule before) {
    return new SitePhaseRule(
        below,
        aSecondOrMore(node.get("pulse")).or(before.pulseTicks()),
        aSecondOrMore(node.get("rest")).or(before.restTicks()),
        node.get("waves").list(fields::wave).or(before.waves()));
  }

  private SiteObjective objective(ConfigNode node) {
    SiteObjective.Kind kind = node.get("kind").oneOf(SiteObjective.Kind.class).required();
    return new SiteObjective(
        kind,
        node.get("nodes").integer(1, 8).or(1),
        aSecondOrMore(node.get("work")).or(10 * SECOND),
        node.get("restores").decimal(0, 1_000_000).or(5.0),
        wavesIf(kind == SiteObjective.Kind.WARDEN, node.get("waves"), "a warden objective"));
  }

  private List<MobWave> wavesIf(boolean needed, ConfigNode waves, String whose) {
    if (!needed && waves.isPresent()) {
      waves.warn("This is ignored: only " + whose + " has it.");
      waves.skipKeyChecks();
    }
    return needed ? SiteTypeFieldReader.nonEmptyList(waves, fields::wave) : List.of();
  }

  private static ConfigValue<Integer> aSecondOrMore(ConfigNode node) {
    return SiteTypeFieldReader.ticks(node).check(ticks -> ticks >= SECOND, "is less than a second");
  }
}
