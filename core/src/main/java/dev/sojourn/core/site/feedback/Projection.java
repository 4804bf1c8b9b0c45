package dev.sojourn.core.site.feedback;

import dev.sojourn.core.platform.Handle;
import dev.sojourn.core.platform.Player;
import dev.sojourn.core.site.runtime.ActiveSiteRuntime;
import dev.sojourn.core.site.runtime.Cue;
import dev.sojourn.core.stage.Props;
import dev.sojourn.formats.block.ChunkPos;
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
final class Projection implements Handle {
  private final ActiveSiteRuntime site;
  private final Stagehand stagehand;
  private final Props props;
  private final Map<ChunkPos, ChunkSiteAuxData> chunks = new HashMap<>();
  private final Map<Player, Hud> huds = new HashMap<>();
  private final Set<Object> freezes = new HashSet<>();

  Projection(ActiveSiteRuntime site, Stagehand stagehand, Props props) {
    this.site = site;
    this.stagehand = stagehand;
    this.props = props;
  }

  void watch(Player player, ChunkPos chunk) {
    aux(chunk).watchers().add(player);
    huds.computeIfAbsent(player, watcher -> new Hud(watcher, SiteView.of(site), props));
  }

  void unwatch(Player player, ChunkPos chunk) {
    aux(chunk).watchers().remove(player);
    if (chunks.values().stream().noneMatch(aux -> aux.watchers().contains(player))) {
      Optional.ofNullable(huds.remove(player)).ifPresent(Hud::close);
    }
  }

  /**
   * Removes a chunk's visuals. They are rebuilt from the runtime when the chunk is loaded again.
   */
  void unload(ChunkPos chunk) {
    aux(chunk).keepOnly(Set.of());
  }

  /** Keeps the boss bars as they are until the handle is closed. Disturbances are still shown. */
  Handle freeze() {
    Object token = new Object();
    freezes.add(token);
    return () -> freezes.remove(token);
  }

  void refresh() {
    String dimension = site.coordinate().dimension();
    Set<Fixture> wanted = Fixture.of(site);
    chunks.values().forEach(aux -> aux.keepOnly(wanted));
    for (Fixture fixture : wanted) {
      ChunkPos chunk = fixture.at().chunk();
      if (!aux(chunk).has(fixture) && stagehand.isLoaded(dimension, chunk)) {
        aux(chunk).put(fixture, stagehand.show(dimension, fixture));
      }
    }
    if (freezes.isEmpty()) {
      SiteView view = SiteView.of(site);
      huds.values().forEach(hud -> hud.update(view));
    }
  }

  void play(List<Cue> cues) {
    refresh();
    SiteView view = SiteView.of(site);
    cues.forEach(cue -> huds.values().forEach(hud -> hud.play(cue, view)));
  }

  @Override
  public void close() {
    chunks.values().forEach(aux -> aux.keepOnly(Set.of()));
    huds.values().forEach(Hud::close);
  }

  private ChunkSiteAuxData aux(ChunkPos chunk) {
    return chunks.computeIfAbsent(chunk, unused -> new ChunkSiteAuxData());
  }
}
