package dev.sojourn.dungeons.powerup;

import dev.sojourn.api.dungeon.Powerup;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** The powerups that a definition may name. */
public final class PowerupRegistry {
  private final Map<String, Powerup> byId = new LinkedHashMap<>();

  /**
   * The built-in powerups, and these.
   *
   * @throws IllegalArgumentException if two share an id, or one has no level
   */
  public PowerupRegistry(List<? extends Powerup> added) {
    Arrays.stream(BuiltInPowerup.values()).forEach(this::register);
    added.forEach(this::register);
  }

  public Set<String> ids() {
    return Collections.unmodifiableSet(byId.keySet());
  }

  public Optional<Powerup> find(String id) {
    return Optional.ofNullable(byId.get(id));
  }

  /**
   * Resolves stored levels against the current powerups, dropping unknown ids and capping each
   * level.
   */
  public List<LeveledPowerup> atLevels(Map<String, Integer> levels) {
    return byId.values().stream()
        .filter(powerup -> levels.getOrDefault(powerup.id(), 0) > 0)
        .map(p -> new LeveledPowerup(p, Math.min(levels.getOrDefault(p.id(), 0), p.maxLevel())))
        .toList();
  }

  /** What picking a powerup would give, or empty if it is unknown or already at its limit. */
  public Optional<LeveledPowerup> nextLevel(String id, Map<String, Integer> levels) {
    int level = levels.getOrDefault(id, 0);
    return find(id).filter(p -> level < p.maxLevel()).map(p -> new LeveledPowerup(p, level + 1));
  }

  private void register(Powerup powerup) {
    if (!powerup.id().matches("[a-z0-9_.-]+:[a-z0-9_./-]+")) {
      throw new IllegalArgumentException("'" + powerup.id() + "' is not namespace:path");
    }
    if (powerup.maxLevel() < 1) {
      throw new IllegalArgumentException("The powerup " + powerup.id() + " has no level");
    }
    if (byId.putIfAbsent(powerup.id(), powerup) != null) {
      throw new IllegalArgumentException("Two powerups are called " + powerup.id());
    }
  }
}
