package dev.sojourn.sites.type;

import dev.sojourn.gameplay.encounter.MobWave;
import java.util.List;

/**
 * One step of a site: some nodes of one kind, to be done in any order. Steps follow one another.
 *
 * @param workTicks how long one member takes to channel, excavate or lift at one node
 * @param restores the stability that each node gives back
 * @param wardens who must fall at each node of a {@link Kind#WARDEN} step
 */
public record SiteObjective(
    Kind kind, int nodes, int workTicks, double restores, List<MobWave> wardens) {
  /** What is to be done at a node. */
  public enum Kind {
    CHANNEL,
    EXCAVATE,
    WARDEN,
    CARRY
  }
}
