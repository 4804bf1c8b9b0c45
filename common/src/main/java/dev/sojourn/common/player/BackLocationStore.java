package dev.sojourn.common.player;

import dev.sojourn.common.storage.Commit;
import dev.sojourn.common.storage.RecordKind;
import dev.sojourn.platform.Location;
import dev.sojourn.platform.Player;
import java.util.Optional;

/**
 * Stores where {@code /back} leads: the place on this server that a player last teleported from.
 */
public final class BackLocationStore {
  private static final RecordKind<Location> PLACE = RecordKind.json("way_back", Location.class);

  private final PlayerDataService playerDataService;

  public BackLocationStore(PlayerDataService playerDataService) {
    this.playerDataService = playerDataService;
  }

  public void remember(Commit commit, Player player, Location left) {
    playerDataService.of(player).putForThisServer(commit, PLACE, left);
  }

  public Optional<Location> of(Player player) {
    return playerDataService.of(player).getForThisServer(PLACE);
  }
}
