package dev.sojourn.rtp.config;

import dev.sojourn.formats.document.Bind.Default;
import dev.sojourn.formats.document.Bind.Doc;
import dev.sojourn.formats.document.Bind.Lookup;
import dev.sojourn.formats.document.Bind.Range;
import java.util.Optional;

/** The {@code automatic} section: when players are teleported without asking. */
public record AutomaticTeleportConfig(
    boolean firstJoin,
    @Doc("At every join, the first included.") boolean join,
    boolean respawn,
    @Doc("By default the first.") @Lookup("region") Optional<String> region,
    @Doc("How many spots are kept ready.") @Range(min = 0, max = 100) @Default("4") int reserve) {
  public AutomaticTeleportConfig {
    reserve = firstJoin || join || respawn ? reserve : 0;
  }
}
