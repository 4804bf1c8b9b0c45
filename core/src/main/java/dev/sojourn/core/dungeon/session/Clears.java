package dev.sojourn.core.dungeon.session;

import dev.sojourn.core.platform.Player;
import dev.sojourn.core.player.Accounts;
import dev.sojourn.core.storage.Commit;
import dev.sojourn.core.storage.Kind;
import java.util.UUID;

/** Which dungeons a player has ever completed. It is kept in their account. */
public final class Clears {
  /** By dungeon. */
  private static final Kind<Clear> KIND = Kind.json("dungeon_clear", Clear.class);

  private final Accounts accounts;

  public Clears(Accounts accounts) {
    this.accounts = accounts;
  }

  public boolean has(Player player, String dungeon) {
    return accounts.of(player).get(KIND, dungeon).isPresent();
  }

  /** The player need not be online. */
  public void add(Commit commit, UUID player, Session completed) {
    accounts.send(commit, player, KIND, completed.booking().dungeon(), new Clear(completed.id()));
  }

  /** Holds the id of the run in which the player first completed the dungeon. */
  record Clear(UUID run) {}
}
