package dev.sojourn.sites.type;

import dev.sojourn.gameplay.encounter.MobWave;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * The {@code runtime} section of a site type: how an activation plays.
 *
 * @param radius blocks from the anchor to the edge
 */
public record SiteRuntimeParameters(
    int radius,
    Stability stability,
    Pressure pressure,
    Map<SitePhase, SitePhaseRule> phases,
    List<SiteObjective> objectives) {
  /**
   * What stability starts at, and what lowers it.
   *
   * @param decay lost in a minute
   * @param perGuardian lost in a minute for each guardian that stands
   * @param perDeath lost when a member dies
   */
  public record Stability(double base, double decay, double perGuardian, double perDeath) {}

  /**
   * The disturbances.
   *
   * @param damage in half hearts: for a second in a patch, or for one fall of debris
   * @param haunts what a haunting brings
   */
  public record Pressure(PressureKind kind, double damage, List<MobWave> haunts) {}

  public SitePhaseRule phase(SitePhase phase) {
    return Objects.requireNonNull(phases.get(phase));
  }

  public int nodeCount() {
    return objectives.stream().mapToInt(SiteObjective::nodes).sum();
  }
}
