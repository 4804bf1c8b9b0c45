package dev.sojourn.sites.feedback;

import dev.sojourn.common.storage.Commit;
import dev.sojourn.formats.block.ChunkPos;
import dev.sojourn.platform.EventBus;
import dev.sojourn.platform.HandleGroup;
import dev.sojourn.platform.Player;
import dev.sojourn.platform.PlayerEvent;
import dev.sojourn.platform.ResourceHandle;
import dev.sojourn.platform.game.Displays;
import dev.sojourn.platform.game.GameplayEvent;
import dev.sojourn.sites.runtime.ActiveSiteRuntime;
import dev.sojourn.sites.runtime.SiteCue;
import dev.sojourn.sites.runtime.SiteRuntimeRegistry;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * Shows active sites to the players who watch their chunks, and to nobody else. It never changes a
 * site's state.
 */
public final class SiteFeedbackService {
  private static final int REFRESH_TICKS = 10;

  private record WatchedChunk(String dimension, ChunkPos chunk) {}

  private final SiteRuntimeRegistry registry;
  private final SiteVisualRenderer renderer;
  private final Displays displays;
  private final Map<ActiveSiteRuntime, SiteDisplay> byRuntime = new HashMap<>();

  /**
   * Tracked for every chunk, since a site can be activated in chunks that players already watch.
   */
  private final Map<Player, Set<WatchedChunk>> watchedByPlayer = new HashMap<>();

  public SiteFeedbackService(
      SiteRuntimeRegistry registry, SiteVisualRenderer renderer, Displays displays) {
    this.registry = registry;
    this.renderer = renderer;
    this.displays = displays;
  }

  /** Follows what players watch, until closed. */
  public ResourceHandle start(EventBus events) {
    return HandleGroup.of(
        () -> List.copyOf(byRuntime.keySet()).forEach(this::stopShowing),
        events.on(
            GameplayEvent.ChunkSent.class,
            event -> watch(event.player(), new WatchedChunk(event.world(), event.chunk()))),
        events.on(
            GameplayEvent.ChunkForgotten.class,
            event -> unwatch(event.player(), new WatchedChunk(event.world(), event.chunk()))),
        events.on(
            GameplayEvent.ChunkUnloaded.class,
            event ->
                displayCovering(new WatchedChunk(event.world(), event.chunk()))
                    .ifPresent(shown -> shown.unload(event.chunk()))),
        events.on(PlayerEvent.Quit.class, quit -> forget(quit.player())));
  }

  /** Starts to show a site, if it is still registered. */
  public void startShowing(ActiveSiteRuntime site) {
    if (registry.at(site.coordinate()).filter(site::equals).isEmpty()) {
      return;
    }
    SiteDisplay display = new SiteDisplay(site, renderer, displays);
    byRuntime.put(site, display);
    for (long key : site.footprint().coveredChunkKeys()) {
      WatchedChunk watchedChunk =
          new WatchedChunk(site.coordinate().dimension(), ChunkPos.ofKey(key));
      watchedByPlayer.forEach((player, watched) -> {
        if (watched.contains(watchedChunk)) {
          display.watch(player, watchedChunk.chunk());
        }
      });
    }
  }

  /**
   * Called each tick. Refreshes are staggered, so that sites do not all refresh in the same tick.
   */
  public void tick(ActiveSiteRuntime site, long now) {
    if ((now + site.setup().ref().serial()) % REFRESH_TICKS == 0) {
      shown(site).ifPresent(SiteDisplay::refresh);
    }
  }

  public void play(ActiveSiteRuntime site, List<SiteCue> cues) {
    shown(site).ifPresent(display -> display.play(cues));
  }

  /** Hides a site's progress until the commit is durable, and then plays the cues. */
  public void playWhenDurable(ActiveSiteRuntime site, Commit commit, List<SiteCue> cues) {
    shown(site).ifPresent(display -> commit.then(display.freeze()::close));
    commit.then(() -> play(site, cues));
  }

  public void stopShowing(ActiveSiteRuntime site) {
    Optional.ofNullable(byRuntime.remove(site)).ifPresent(SiteDisplay::close);
  }

  private void watch(Player player, WatchedChunk watchedChunk) {
    if (player.isOnline()) {
      watchedByPlayer.computeIfAbsent(player, unused -> new HashSet<>()).add(watchedChunk);
      displayCovering(watchedChunk)
          .ifPresent(display -> display.watch(player, watchedChunk.chunk()));
    }
  }

  private void unwatch(Player player, WatchedChunk watchedChunk) {
    Optional.ofNullable(watchedByPlayer.get(player))
        .ifPresent(watched -> watched.remove(watchedChunk));
    displayCovering(watchedChunk)
        .ifPresent(display -> display.unwatch(player, watchedChunk.chunk()));
  }

  private void forget(Player player) {
    Optional.ofNullable(watchedByPlayer.remove(player))
        .ifPresent(watched -> watched.forEach(watchedChunk -> unwatch(player, watchedChunk)));
  }

  private Optional<SiteDisplay> displayCovering(WatchedChunk watchedChunk) {
    return registry
        .covering(watchedChunk.dimension(), watchedChunk.chunk().key())
        .flatMap(this::shown);
  }

  private Optional<SiteDisplay> shown(ActiveSiteRuntime site) {
    return Optional.ofNullable(byRuntime.get(site));
  }
}
