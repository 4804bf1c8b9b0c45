package dev.sojourn.dungeons.state;

import dev.sojourn.platform.MapCopies;
import java.util.List;
import java.util.Map;

/**
 * What a player has gained in a run.
 *
 * @param powerups levels by id
 * @param offer the ids to pick one from; empty when there is no offer
 * @param onlooker whether they came after the run was won, and so earn nothing from it
 */
public record RunMember(Map<String, Integer> powerups, List<String> offer, boolean onlooker) {
  public static final RunMember NEW = new RunMember(Map.of(), List.of(), false);
  public static final RunMember ONLOOKER = new RunMember(Map.of(), List.of(), true);

  public RunMember {
    powerups = Map.copyOf(powerups);
    offer = List.copyOf(offer);
    if (powerups.values().stream().anyMatch(level -> level < 1)) {
      throw new IllegalArgumentException("A powerup below level 1: " + powerups);
    }
  }

  public RunMember offered(List<String> choices) {
    return new RunMember(powerups, choices, onlooker);
  }

  /** Returns this member with the picked powerup level, and with no offer. */
  public RunMember picked(String powerup, int level) {
    return new RunMember(MapCopies.with(powerups, powerup, level), List.of(), onlooker);
  }
}
