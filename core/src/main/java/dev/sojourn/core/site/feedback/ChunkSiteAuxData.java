package dev.sojourn.core.site.feedback;

import dev.sojourn.core.platform.Handle;
import dev.sojourn.core.platform.Player;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

/** What one covered chunk adds to a site: who watches it, and the fixtures that stand in it. */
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

  /** Takes down every other fixture. */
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
