package dev.sojourn.server.play;

import dev.sojourn.core.platform.Item;
import dev.sojourn.core.platform.Player;
import dev.sojourn.core.platform.Scheduler;
import dev.sojourn.core.player.Accounts;
import dev.sojourn.core.reward.Reward;
import dev.sojourn.core.reward.Rewards;
import dev.sojourn.core.storage.Commit;
import dev.sojourn.core.storage.Journal;
import dev.sojourn.core.storage.Kind;
import dev.sojourn.core.storage.OnTakeover;
import dev.sojourn.minestom.item.Custody;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;

/**
 * Stores items that lie on the ground or are in flight. Each move is one commit, so at every moment
 * an item is saved in exactly one place: an inventory, a dropped-item record, or a pending reward
 * for its dropper.
 */
public record SavedCustody(Journal journal, Accounts accounts, Rewards rewards, Scheduler scheduler)
    implements Custody {
  private static final Kind<Dropped> KIND = Kind.json("dropped_item", Dropped.class);

  private record Dropped(UUID owner, Item item) {}

  /**
   * Returns to their droppers the items that were on the ground when the server last stopped. Call
   * it before the ticks begin.
   */
  public CompletableFuture<Void> recover() {
    return journal
        .load(KIND)
        .thenAccept(left -> {
          Commit commit = journal.begin();
          left.forEach((id, dropped) -> post(commit, id, dropped));
          commit.submit();
        });
  }

  @Override
  public boolean canSave() {
    return journal.isAccepting();
  }

  /** A quit or a reward may save the player before the save that is scheduled here. */
  @Override
  public void leaving(Player player, Lot lot, Runnable saved, Runnable refused) {
    accounts
        .of(player)
        .withNextBody(commit -> note(move(commit), lot).then(saved).otherwise(refused));
    scheduler.forPlayer(player, () -> accounts.save(journal.begin(), player).submit(), () -> {});
  }

  @Override
  public void entered(Player player, Lot lot) {
    accounts.save(move(journal.begin()), player).delete(KIND, lot.id().toString()).submit();
  }

  /**
   * Saves the player too, so that a drop that is still waiting for their next save is written
   * first.
   */
  @Override
  public void spent(Player player, Lot lot) {
    entered(player, lot);
  }

  /**
   * Uses a commit that involves no player, so that the split-off part is still stored if the commit
   * of its pick-up is dropped, whatever happens to the rest.
   */
  @Override
  public void divided(Lot part, Lot rest) {
    note(note(journal.begin(), part), rest).submit();
  }

  @Override
  public boolean sendBack(Lot lot) {
    Commit commit = journal.begin();
    lot.item().ifPresent(item -> post(commit, lot.id().toString(), new Dropped(lot.owner(), item)));
    commit.submit();
    return true;
  }

  @Override
  public void lost(Lot lot) {
    journal.begin().delete(KIND, lot.id().toString()).submit();
  }

  /** A move between a player and the ground is saved on both sides or on neither. */
  private static Commit move(Commit commit) {
    return commit.onTakeover(OnTakeover.DROP);
  }

  private static Commit note(Commit commit, Lot lot) {
    String id = lot.id().toString();
    return lot.item()
        .map(item -> commit.put(KIND, id, new Dropped(lot.owner(), item)))
        .orElseGet(() -> commit.delete(KIND, id));
  }

  private void post(Commit commit, String id, Dropped dropped) {
    commit.delete(KIND, id);
    rewards.grant(commit, dropped.owner(), "dropped/" + id, new Reward(List.of(dropped.item()), 0));
  }
}
