package dev.sojourn.sites.resonance;

import java.util.List;
import java.util.Optional;

/** Maps loadouts to resonances for one site type. The first row that matches wins. */
public record ResonanceTable(List<Row> rows) {
  public ResonanceTable {
    rows = List.copyOf(rows);
  }

  public SiteResonance resolve(SiteLoadout loadout) {
    return rows.stream()
        .filter(row -> row.matches(loadout))
        .findFirst()
        .map(Row::result)
        .orElse(SiteResonance.IDLE);
  }

  /**
   * One resonance and its conditions. A condition that is empty matches anything.
   *
   * @param identification the least level of knowledge
   */
  public record Row(
      Optional<RelicTendency> tendency,
      Optional<RelicLean> lean,
      Optional<SitePosture> posture,
      int identification,
      SiteResonance result) {
    boolean matches(SiteLoadout loadout) {
      return allows(tendency, loadout.attunement().map(RelicAttunement::tendency))
          && allows(lean, loadout.attunement().map(RelicAttunement::lean))
          && allows(posture, Optional.of(loadout.posture()))
          && loadout.identification() >= identification;
    }

    private static <T> boolean allows(Optional<T> wanted, Optional<T> brought) {
      return wanted.isEmpty() || wanted.equals(brought);
    }
  }
}
