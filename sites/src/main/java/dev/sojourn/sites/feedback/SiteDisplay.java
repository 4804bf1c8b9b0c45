package dev.sojourn.sites.feedback;

import dev.sojourn.formats.block.ChunkPos;
import dev.sojourn.platform.Player;
import dev.sojourn.platform.ResourceHandle;
import dev.sojourn.platform.game.Displays;
import dev.sojourn.sites.runtime.ActiveSiteRuntime;
import dev.sojourn.sites.runtime.SiteCue;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * Everything that is shown of one active site. Closing it restores the terrain and the players'
 * screens.
 */
final class SiteDisplay implements ResourceHandle {
  private final ActiveSiteRuntime site;
  private final SiteVisualRenderer renderer;
  private final Displays displays;
  private final Map<ChunkPos, ChunkSiteAuxData> chunks = new HashMap<>();
  private final Map<Player, SiteHud> huds = new HashMap<>();
  private final Set<Object> freezes = new HashSet<>();

  SiteDisplay(ActiveSiteRuntime site, SiteVisualRenderer renderer, Displays displays) {
    this.site = site;
    this.renderer = renderer;
    this.displays = displays;
  }

  void watch(Player player, ChunkPos chunk) {
    aux(chunk).watchers().add(player);
    huds.computeIfAbsent(player, watcher -> new SiteHud(watcher, site, displays));
  }

  void unwatch(Player player, ChunkPos chunk) {
    aux(chunk).watchers().remove(player);
    if (chunks.values().stream().noneMatch(aux -> aux.watchers().contains(player))) {
      Optional.ofNullable(huds.remove(player)).ifPresent(SiteHud::close);
    }
  }

  /**
   * Removes a chunk's visuals. They are rebuilt from the runtime when the chunk is loaded again.
   */
  void unload(ChunkPos chunk) {
    aux(chunk).keepOnly(Set.of());
  }

  /** Keeps the boss bars as they are until the handle is closed. Disturbances are still shown. */
  ResourceHandle freeze() {
    Object token = new Object();
    freezes.add(token);
    return () -> freezes.remove(token);
  }

  void refresh() {
    String dimension = site.coordinate().dimension();
    Set<SiteVisual> wanted = SiteVisual.of(site);
    chunks.values().forEach(aux -> aux.keepOnly(wanted));
    for (SiteVisual visual : wanted) {
      ChunkPos chunk = visual.at().chunk();
      if (!aux(chunk).has(visual) && renderer.isLoaded(dimension, chunk)) {
        aux(chunk).put(visual, renderer.show(dimension, visual));
      }
    }
    if (freezes.isEmpty()) {
      huds.values().forEach(SiteHud::update);
    }
  }

  void play(List<SiteCue> cues) {
    refresh();

    cues.forEach(cue -> huds.values().forEach(hud -> hud.play(cue)));
  }

  @Override
  public void close() {
    chunks.values().forEach(aux -> aux.keepOnly(Set.of()));
    huds.values().forEach(SiteHud::close);
  }

  private ChunkSiteAuxData aux(ChunkPos chunk) {
    return chunks.computeIfAbsent(chunk, unused -> new ChunkSiteAuxData());
  }
}
