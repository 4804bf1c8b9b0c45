package dev.sojourn.core.player;

import dev.sojourn.core.platform.Location;
import dev.sojourn.core.platform.Player;
import dev.sojourn.core.storage.Commit;
import dev.sojourn.core.storage.Kind;
import java.util.Optional;

/**
 * Stores where {@code /back} leads: the place on this server that a player last teleported from.
 */
public final class WayBack {
  private static final Kind<Location> PLACE = Kind.json("way_back", Location.class);

  private final Accounts accounts;

  public WayBack(Accounts accounts) {
    this.accounts = accounts;
  }

  public void remember(Commit commit, Player player, Location left) {
    accounts.of(player).putHere(commit, PLACE, left);
  }

  public Optional<Location> of(Player player) {
    return accounts.of(player).getHere(PLACE);
  }
}
