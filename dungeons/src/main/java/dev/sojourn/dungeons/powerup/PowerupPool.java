package dev.sojourn.dungeons.powerup;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.random.RandomGenerator;

/**
 * The weighted powerups that a dungeon can offer.
 *
 * @param weights by powerup id; each is positive
 */
public record PowerupPool(Map<String, Integer> weights) {
  private static final int CHOICES = 3;

  public PowerupPool {
    weights = Map.copyOf(weights);
  }

  /** Up to three distinct ids, by weight, of those that are {@code eligible}. */
  public List<String> draw(Predicate<String> eligible, RandomGenerator random) {
    List<String> left =
        new ArrayList<>(weights.keySet().stream().filter(eligible).sorted().toList());
    List<String> drawn = new ArrayList<>();
    while (drawn.size() < CHOICES && !left.isEmpty()) {
      long roll = random.nextLong(left.stream().mapToLong(this::weight).sum());
      int index = 0;
      while (roll >= weight(left.get(index))) {
        roll -= weight(left.get(index++));
      }
      drawn.add(left.remove(index));
    }
    return List.copyOf(drawn);
  }

  private int weight(String id) {
    return weights.getOrDefault(id, 0);
  }
}
