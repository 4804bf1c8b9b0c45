package dev.sojourn.testkit.sim;

import dev.sojourn.core.platform.Item;
import dev.sojourn.core.platform.Player;
import dev.sojourn.core.stage.Luggage;
import dev.sojourn.core.storage.Blob;
import dev.sojourn.core.storage.Kind;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Takes and restores snapshots of a simulated player's {@link Pockets}. */
record SimLuggage(SimScheduler scheduler) implements Luggage {
  record Bag(Map<Integer, Item> slots, List<Item> loose) {}

  private static final Kind<Bag> FORMAT = Kind.json("simulated_bag", Bag.class);

  @Override
  public String exchange(Player player, List<Item> kit) {
    reclaim(player);
    String bag = takeAll(player);
    kit.forEach(item -> pockets(player).add(item.tagged(LENT, "")));
    return bag;
  }

  @Override
  public String takeAll(Player player) {
    Pockets pockets = pockets(player);
    Bag bag = new Bag(pockets.slots(), List.of());
    pockets.remove(item -> true, Integer.MAX_VALUE);
    return encode(bag);
  }

  @Override
  public boolean reclaim(Player player) {
    return pockets(player).remove(item -> item.tag(LENT).isPresent(), Integer.MAX_VALUE) > 0;
  }

  @Override
  public Unpacked unpack(Player player, String encoded) {
    Pockets pockets = pockets(player);
    Bag bag;
    try {
      bag = FORMAT.decode().apply(Blob.of(encoded));
    } catch (RuntimeException unreadable) {
      return new Unpacked.Unreadable(unreadable.toString());
    }
    List<Item> loose = new ArrayList<>(bag.loose());
    bag.slots().forEach((slot, item) -> pockets.put(slot, item).ifPresent(loose::add));
    List<Item> rest = new ArrayList<>();
    for (Item item : loose) {
      int over = pockets.add(item);
      if (over > 0) {
        rest.add(item.times(over));
      }
    }
    return rest.isEmpty() ? new Unpacked.All() : new Unpacked.Some(encode(new Bag(Map.of(), rest)));
  }

  private static String encode(Bag bag) {
    return FORMAT.encode().apply(bag).toString();
  }

  private Pockets pockets(Player player) {
    scheduler.requireSoleOwner("Luggage");
    return ((SimPlayer) player).pockets();
  }
}
