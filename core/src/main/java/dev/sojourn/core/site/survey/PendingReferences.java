package dev.sojourn.core.site.survey;

import dev.sojourn.core.platform.Player;
import dev.sojourn.core.player.Accounts;
import dev.sojourn.core.site.ledger.SiteRef;
import dev.sojourn.core.storage.Commit;
import dev.sojourn.core.storage.Kind;
import java.util.Optional;

/**
 * Stores the reference of the last site that each player surveyed, and nothing else of its record.
 */
public final class PendingReferences {
  private static final Kind<SiteRef> PENDING = Kind.json("site_pending", SiteRef.class);

  private final Accounts accounts;

  public PendingReferences(Accounts accounts) {
    this.accounts = accounts;
  }

  public Optional<SiteRef> of(Player player) {
    return accounts.of(player).getHere(PENDING);
  }

  void hand(Commit commit, Player player, SiteRef ref) {
    accounts.of(player).putHere(commit, PENDING, ref);
  }
}
