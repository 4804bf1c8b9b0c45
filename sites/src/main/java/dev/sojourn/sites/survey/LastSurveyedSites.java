package dev.sojourn.sites.survey;

import dev.sojourn.common.player.PlayerDataService;
import dev.sojourn.common.storage.Commit;
import dev.sojourn.common.storage.RecordKind;
import dev.sojourn.platform.Player;
import dev.sojourn.sites.ledger.SiteRef;
import java.util.Optional;

/**
 * Stores the reference of the last site that each player surveyed, and nothing else of its record.
 */
public final class LastSurveyedSites {
  private static final RecordKind<SiteRef> PENDING = RecordKind.json("site_pending", SiteRef.class);

  private final PlayerDataService playerDataService;

  public LastSurveyedSites(PlayerDataService playerDataService) {
    this.playerDataService = playerDataService;
  }

  public Optional<SiteRef> of(Player player) {
    return playerDataService.of(player).getForThisServer(PENDING);
  }

  void remember(Commit commit, Player player, SiteRef ref) {
    playerDataService.of(player).putForThisServer(commit, PENDING, ref);
  }
}
