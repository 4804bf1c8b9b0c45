package dev.sojourn.minestom.rig;

import dev.sojourn.minestom.item.DroppedItemStore;
import dev.sojourn.platform.Item;
import dev.sojourn.platform.Player;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;

/** Saves at once, in memory. */
public final class RecordingDroppedItemStore implements DroppedItemStore {
  private final Map<UUID, Item> loose = new LinkedHashMap<>();
  private final List<Item> sentBack = new ArrayList<>();

  /** The materials that the next start would return after a crash. */
  public List<String> loose() {
    return loose.values().stream().map(Item::material).toList();
  }

  public List<Item> sentBack() {
    return sentBack;
  }

  @Override
  public boolean canSave() {
    return true;
  }

  @Override
  public void onDropped(Player player, DroppedStack stack, Runnable saved, Runnable refused) {
    stack.item().ifPresent(item -> loose.put(stack.id(), item));
    saved.run();
  }

  @Override
  public void onPickedUp(Player player, DroppedStack stack) {
    onLost(stack);
  }

  @Override
  public void onUsedUp(Player player, DroppedStack stack) {
    onLost(stack);
  }

  @Override
  public void onSplit(DroppedStack part, DroppedStack rest) {
    rest.item().ifPresent(item -> loose.put(rest.id(), item));
  }

  @Override
  public boolean returnToDropper(DroppedStack stack) {
    return sentBack.add(loose.remove(stack.id()));
  }

  @Override
  public void onLost(DroppedStack stack) {
    loose.remove(stack.id());
  }
}
