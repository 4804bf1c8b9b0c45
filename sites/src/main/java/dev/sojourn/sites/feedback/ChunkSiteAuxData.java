package dev.sojourn.sites.feedback;

import dev.sojourn.platform.Player;
import dev.sojourn.platform.ResourceHandle;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

/** A site's data for one covered chunk: the players who watch it, and the visuals shown in it. */
final class ChunkSiteAuxData {
  private final Set<Player> watchers = new HashSet<>();
  private final Map<SiteVisual, ResourceHandle> visuals = new HashMap<>();

  Set<Player> watchers() {
    return watchers;
  }

  boolean has(SiteVisual visual) {
    return visuals.containsKey(visual);
  }

  void put(SiteVisual visual, ResourceHandle shown) {
    visuals.put(visual, shown);
  }

  /** Removes every visual that is not wanted. */
  void keepOnly(Set<SiteVisual> wanted) {
    visuals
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
