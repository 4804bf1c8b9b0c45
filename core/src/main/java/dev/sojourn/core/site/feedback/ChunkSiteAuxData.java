package dev.sojourn.core.site.feedback;

import dev.sojourn.core.platform.Handle;
import dev.sojourn.core.platform.Player;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

/** A site's data for one covered chunk: the players who watch it, and the visuals shown in it. */
final class ChunkSiteAuxData {
  private final Set<Player> watchers = new HashSet<>();
  private final Map<Fixture, Handle> standing = new HashMap<>();

  Set<Player> watchers() {
    return watchers;
  }

  boolean has(Fixture fixture) {
    return standing.containsKey(fixture);
  }

  void put(Fixture fixture, Handle shown) {
    standing.put(fixture, shown);
  }

  /** Removes every visual that is not wanted. */
  void keepOnly(Set<Fixture> wanted) {
    standing
        .entrySet()
        .removeIf(entry -> {
          boolean unwanted = !wanted.contains(entry.getKey());
          if (unwanted) {
            entry.getValue().close();
          }
          return unwanted;
        });
  }
}
