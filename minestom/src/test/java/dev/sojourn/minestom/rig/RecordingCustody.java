package dev.sojourn.minestom.rig;

import dev.sojourn.core.platform.Item;
import dev.sojourn.core.platform.Player;
import dev.sojourn.minestom.item.Custody;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;

/** Saves at once, in memory. */
public final class RecordingCustody implements Custody {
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
  public void leaving(Player player, Lot lot, Runnable saved, Runnable refused) {
    lot.item().ifPresent(item -> loose.put(lot.id(), item));
    saved.run();
  }

  @Override
  public void entered(Player player, Lot lot) {
    lost(lot);
  }

  @Override
  public void spent(Player player, Lot lot) {
    lost(lot);
  }

  @Override
  public void divided(Lot part, Lot rest) {
    rest.item().ifPresent(item -> loose.put(rest.id(), item));
  }

  @Override
  public boolean sendBack(Lot lot) {
    return sentBack.add(loose.remove(lot.id()));
  }

  @Override
  public void lost(Lot lot) {
    loose.remove(lot.id());
  }
}
