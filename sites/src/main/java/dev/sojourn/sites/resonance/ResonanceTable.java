package dev.sojourn.sites.resonance;

import dev.sojourn.formats.document.Bind.Default;
import dev.sojourn.formats.document.Bind.Doc;
import dev.sojourn.formats.document.Bind.Inline;
import dev.sojourn.formats.document.Bind.Name;
import dev.sojourn.formats.document.Bind.Range;
import java.util.List;
import java.util.Optional;

/** Maps loadouts to resonances for one site type. The first row that matches wins. */
public record ResonanceTable(
    @Doc("The first row that matches the loadout wins.") @Name("resonance") List<Row> rows) {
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

  /** One resonance and its conditions. A condition that is empty matches anything. */
  public record Row(
      @Doc("Of the charm or relic in the off hand.") Optional<RelicTendency> tendency,
      @Doc("Of the charm or relic in the off hand.") Optional<RelicLean> lean,
      @Doc("The player's posture.") Optional<SitePosture> posture,
      @Doc("The least level of knowledge.") @Range(min = 0, max = 3) @Default("0")
          int identification,
      @Inline SiteResonance result) {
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
