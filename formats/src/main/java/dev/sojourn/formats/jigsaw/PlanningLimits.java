package dev.sojourn.formats.jigsaw;

/**
 * The limits at which planning gives up. They never change a layout that stays within them.
 *
 * @param work steps of a few nanoseconds each: a value shuffled, or two boxes compared. Being a
 *     count, it refuses the same layouts on every machine
 */
public record PlanningLimits(int pieces, long work) {
  public static final PlanningLimits DUNGEON = new PlanningLimits(4096, 200_000_000);
}
