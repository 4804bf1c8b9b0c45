package dev.sojourn.core.site.feedback;

import dev.sojourn.core.platform.Events;
import dev.sojourn.core.platform.Handle;
import dev.sojourn.core.platform.Handles;
import dev.sojourn.core.platform.Player;
import dev.sojourn.core.platform.PlayerEvent;
import dev.sojourn.core.site.runtime.ActiveSiteRuntime;
import dev.sojourn.core.site.runtime.Cue;
import dev.sojourn.core.site.runtime.SiteRuntimeRegistry;
import dev.sojourn.core.stage.Props;
import dev.sojourn.core.stage.StageEvent;
import dev.sojourn.core.storage.Commit;
import dev.sojourn.core.text.Message;
import dev.sojourn.formats.block.ChunkPos;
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

  private record Seen(String dimension, ChunkPos chunk) {}

  private final SiteRuntimeRegistry registry;
  private final Stagehand stagehand;
  private final Props props;
  private final Map<ActiveSiteRuntime, Projection> projections = new HashMap<>();

  /**
   * Tracked for every chunk, since a site can be activated in chunks that players already watch.
   */
  private final Map<Player, Set<Seen>> sights = new HashMap<>();

  public SiteFeedbackService(SiteRuntimeRegistry registry, Stagehand stagehand, Props props) {
    this.registry = registry;
    this.stagehand = stagehand;
    this.props = props;
  }

  /** Follows what players watch, until closed. */
  public Handle start(Events events) {
    Handles handles = new Handles();
    handles.add(() -> List.copyOf(projections.keySet()).forEach(this::withdraw));
    handles.add(
        events.on(
            StageEvent.Watched.class,
            event -> watch(event.player(), new Seen(event.world(), event.chunk()))));
    handles.add(
        events.on(
            StageEvent.Unwatched.class,
            event -> unwatch(event.player(), new Seen(event.world(), event.chunk()))));
    handles.add(
        events.on(
            StageEvent.ChunkUnloaded.class,
            event ->
                over(new Seen(event.world(), event.chunk()))
                    .ifPresent(shown -> shown.unload(event.chunk()))));
    handles.add(events.on(PlayerEvent.Quit.class, quit -> forget(quit.player())));
    return handles;
  }

  /** Starts to show a site, if it is still registered. */
  public void present(ActiveSiteRuntime site) {
    if (registry.at(site.coordinate()).filter(site::equals).isEmpty()) {
      return;
    }
    Projection projection = new Projection(site, stagehand, props);
    projections.put(site, projection);
    for (long key : site.footprint().coveredChunkKeys()) {
      Seen seen = new Seen(site.coordinate().dimension(), ChunkPos.ofKey(key));
      sights.forEach((player, sight) -> {
        if (sight.contains(seen)) {
          projection.watch(player, seen.chunk());
        }
      });
    }
  }

  /**
   * Called each tick. Refreshes are staggered, so that sites do not all refresh in the same tick.
   */
  public void tick(ActiveSiteRuntime site, long now) {
    if ((now + site.charter().ref().serial()) % REFRESH_TICKS == 0) {
      shown(site).ifPresent(Projection::refresh);
    }
  }

  public void play(ActiveSiteRuntime site, List<Cue> cues) {
    shown(site).ifPresent(projection -> projection.play(cues));
  }

  /** Hides a site's progress until the commit is durable, and then plays the cues. */
  public void hold(ActiveSiteRuntime site, Commit commit, List<Cue> cues) {
    shown(site).ifPresent(projection -> commit.then(projection.freeze()::close));
    commit.then(() -> play(site, cues));
  }

  public void withdraw(ActiveSiteRuntime site) {
    Optional.ofNullable(projections.remove(site)).ifPresent(Projection::close);
  }

  /** The text of the site's boss bar. */
  public static Message headline(ActiveSiteRuntime site) {
    return SiteView.of(site).headline();
  }

  private void watch(Player player, Seen seen) {
    if (player.isOnline()) {
      sights.computeIfAbsent(player, unused -> new HashSet<>()).add(seen);
      over(seen).ifPresent(projection -> projection.watch(player, seen.chunk()));
    }
  }

  private void unwatch(Player player, Seen seen) {
    Optional.ofNullable(sights.get(player)).ifPresent(sight -> sight.remove(seen));
    over(seen).ifPresent(projection -> projection.unwatch(player, seen.chunk()));
  }

  private void forget(Player player) {
    Optional.ofNullable(sights.remove(player))
        .ifPresent(sight -> sight.forEach(seen -> unwatch(player, seen)));
  }

  private Optional<Projection> over(Seen seen) {
    return registry.covering(seen.dimension(), seen.chunk().key()).flatMap(this::shown);
  }

  private Optional<Projection> shown(ActiveSiteRuntime site) {
    return Optional.ofNullable(projections.get(site));
  }
}
