package dev.sojourn.authoring.simulate;

import java.util.List;

/**
 * What the simulator found in the layout of one seed.
 *
 * @param pieces 0 if no layout could be made
 * @param faults sentences for the author; none if it can be finished
 */
public record LayoutCheckResult(long seed, int pieces, List<String> faults) {
  public LayoutCheckResult {
    faults = List.copyOf(faults);
  }

  public boolean passed() {
    return faults.isEmpty();
  }
}
