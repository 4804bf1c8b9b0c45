package dev.sojourn.core.site.resonance;

import java.util.List;
import java.util.Optional;

/** Maps loadouts to resonances for one site type. The first row that matches wins. */
public record ResonanceTable(List<Row> rows) {
  public ResonanceTable {
    rows = List.copyOf(rows);
  }

  public Resonance resolve(Loadout loadout) {
    return rows.stream()
        .filter(row -> row.matches(loadout))
        .findFirst()
        .map(Row::result)
        .orElse(Resonance.IDLE);
  }

  /**
   * One resonance and its conditions. A condition that is empty matches anything.
   *
   * @param identification the least level of knowledge
   */
  public record Row(
      Optional<Tendency> tendency,
      Optional<Lean> lean,
      Optional<Posture> posture,
      int identification,
      Resonance result) {
    boolean matches(Loadout loadout) {
      return allows(tendency, loadout.attunement().map(Attunement::tendency))
          && allows(lean, loadout.attunement().map(Attunement::lean))
          && allows(posture, Optional.of(loadout.posture()))
          && loadout.identification() >= identification;
    }

    private static <T> boolean allows(Optional<T> wanted, Optional<T> brought) {
      return wanted.isEmpty() || wanted.equals(brought);
    }
  }
}
