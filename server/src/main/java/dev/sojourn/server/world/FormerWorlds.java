package dev.sojourn.server.world;

import dev.sojourn.core.storage.Blob;
import dev.sojourn.core.storage.Key;
import dev.sojourn.core.storage.Owner;
import dev.sojourn.core.storage.Store;
import dev.sojourn.core.storage.Write;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Predicate;

/**
 * Keeps the position-dependent records of worlds that the server used before its present one, and
 * restores them if such a world returns. Every method blocks on the store.
 */
final class FormerWorlds {
  private static final List<String> KINDS_ON_THE_LAND =
      List.of(
          "overlay",
          GatewayPads.GATEWAYS,
          GatewayPads.INSTALLED,
          "dungeon_mark",
          "site",
          "site_checkpoint",
          "site_marker");

  /** A {@link WorldRecord}, under an id that is made up for it. */
  private static final String WORLDS = "former_world";

  /** Any record, under its world's id, its kind and its own id. */
  private static final String RECORDS = "former_world_record";

  private final Store store;

  FormerWorlds(Store store) {
    this.store = store;
  }

  boolean isEmpty() {
    return store.readServer(WORLDS).join().isEmpty();
  }

  /** The writes that make the present world a former one. */
  List<Write> retire(WorldRecord present) {
    String id = UUID.randomUUID().toString();
    List<Write> writes = new ArrayList<>();
    writes.add(
        new Write.Put(new Key(Owner.SERVER, WORLDS, id), WorldRecord.KIND.encode().apply(present)));
    for (String kind : KINDS_ON_THE_LAND) {
      store
          .readServer(kind)
          .join()
          .forEach((key, body) -> {
            writes.add(new Write.Delete(key));
            writes.add(
                new Write.Put(
                    new Key(Owner.SERVER, RECORDS, String.join("/", id, kind, key.id())), body));
          });
    }
    return writes;
  }

  /** Finds a former world that is wanted, and adds the writes that bring its records back. */
  Optional<WorldRecord> restore(Predicate<WorldRecord> wanted, List<Write> writes) {
    for (Map.Entry<Key, Blob> former : store.readServer(WORLDS).join().entrySet()) {
      WorldRecord world = WorldRecord.decode(former.getValue());
      if (wanted.test(world)) {
        writes.add(new Write.Delete(former.getKey()));
        store
            .readServer(RECORDS)
            .join()
            .forEach((key, body) -> {
              String[] parts = key.id().split("/", 3);
              if (parts[0].equals(former.getKey().id())) {
                writes.add(new Write.Delete(key));
                writes.add(new Write.Put(new Key(Owner.SERVER, parts[1], parts[2]), body));
              }
            });
        return Optional.of(world);
      }
    }
    return Optional.empty();
  }
}
