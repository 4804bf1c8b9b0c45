package dev.sojourn.minestom.item;

import dev.sojourn.common.player.PlayerDataService;
import dev.sojourn.common.storage.Commit;
import dev.sojourn.common.storage.RecordKind;
import dev.sojourn.common.storage.RecordRepository;
import dev.sojourn.common.storage.TakeoverPolicy;
import dev.sojourn.gameplay.reward.ItemUpgrades;
import dev.sojourn.gameplay.reward.Reward;
import dev.sojourn.gameplay.reward.RewardService;
import dev.sojourn.platform.Item;
import dev.sojourn.platform.Player;
import dev.sojourn.platform.Scheduler;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;

/**
 * Stores items that lie on the ground or are in flight. Each move is one commit, so at every moment
 * an item is saved in exactly one place: an inventory, a dropped-item record, or a pending reward
 * for its dropper.
 */
public record DroppedItemRepository(
    RecordRepository records,
    PlayerDataService playerData,
    RewardService rewards,
    Scheduler scheduler)
    implements DroppedItemStore {
  private static final RecordKind<DroppedItemRecord> KIND =
      RecordKind.json("dropped_item", DroppedItemRecord.class, ItemUpgrades.TO_COMPONENTS);

  private record DroppedItemRecord(UUID owner, Item item) {}

  /**
   * Returns to their droppers the items that were on the ground when the server last stopped. Call
   * it before any player joins.
   */
  public CompletableFuture<Void> recover() {
    return records
        .load(KIND)
        .thenAccept(left -> {
          Commit commit = records.begin();
          left.forEach((id, dropped) -> grantToDropper(commit, id, dropped));
          commit.submit();
        });
  }

  @Override
  public boolean canSave() {
    return records.isAccepting();
  }

  /** A quit or a reward may save the player before the save that is scheduled here. */
  @Override
  public void onDropped(Player player, DroppedStack stack, Runnable saved, Runnable refused) {
    stack.item().ifPresent(item -> playerData.itemsMoved(player, item, -item.count()));
    playerData
        .of(player)
        .withNextStateSave(commit -> put(move(commit), stack).then(saved).otherwise(refused));
    scheduler.forPlayer(player, () -> playerData.save(records.begin(), player).submit(), () -> {});
  }

  @Override
  public void onPickedUp(Player player, DroppedStack stack) {
    stack.item().ifPresent(item -> playerData.itemsMoved(player, item, item.count()));
    onUsedUp(player, stack);
  }

  /**
   * Saves the player too, so that a drop that is still waiting for their next save is written
   * first.
   */
  @Override
  public void onUsedUp(Player player, DroppedStack stack) {
    playerData.save(move(records.begin()), player).delete(KIND, stack.id().toString()).submit();
  }

  /**
   * Uses a commit that involves no player, so that the split-off part is still stored if the commit
   * of its pick-up is dropped, whatever happens to the rest.
   */
  @Override
  public void onSplit(DroppedStack part, DroppedStack rest) {
    put(put(records.begin(), part), rest).submit();
  }

  @Override
  public boolean returnToDropper(DroppedStack stack) {
    Commit commit = records.begin();
    String id = stack.id().toString();
    stack
        .item()
        .map(item -> new DroppedItemRecord(stack.dropper(), item))
        .ifPresent(dropped -> grantToDropper(commit, id, dropped));
    commit.submit();
    return true;
  }

  @Override
  public void onLost(DroppedStack stack) {
    records.begin().delete(KIND, stack.id().toString()).submit();
  }

  /** A move between a player and the ground is saved on both sides or on neither. */
  private static Commit move(Commit commit) {
    return commit.onTakeover(TakeoverPolicy.DROP);
  }

  private static Commit put(Commit commit, DroppedStack stack) {
    String id = stack.id().toString();
    return stack
        .item()
        .map(item -> commit.put(KIND, id, new DroppedItemRecord(stack.dropper(), item)))
        .orElseGet(() -> commit.delete(KIND, id));
  }

  private void grantToDropper(Commit commit, String id, DroppedItemRecord dropped) {
    commit.delete(KIND, id);
    rewards.grant(commit, dropped.owner(), "dropped/" + id, new Reward(List.of(dropped.item()), 0));
  }
}
