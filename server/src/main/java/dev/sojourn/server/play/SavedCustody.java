package dev.sojourn.server.play;

import dev.sojourn.core.platform.Player;
import dev.sojourn.core.player.Accounts;
import dev.sojourn.core.storage.Journal;
import dev.sojourn.minestom.item.Custody;

/** Saves a player as an item leaves or reaches them, so it is in one saved inventory at most. */
public record SavedCustody(Journal journal, Accounts accounts) implements Custody {
  @Override
  public boolean canSave() {
    return journal.isAccepting();
  }

  @Override
  public void left(Player player, Runnable saved) {
    accounts.save(journal.begin(), player).then(saved).submit();
  }

  @Override
  public void entered(Player player) {
    accounts.save(journal.begin(), player).submit();
  }
}
