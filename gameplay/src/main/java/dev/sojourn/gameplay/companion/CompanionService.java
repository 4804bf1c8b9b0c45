package dev.sojourn.gameplay.companion;

import dev.sojourn.common.player.PlayerDataService;
import dev.sojourn.common.storage.Commit;
import dev.sojourn.platform.EventBus;
import dev.sojourn.platform.HandleGroup;
import dev.sojourn.platform.Player;
import dev.sojourn.platform.PlayerEvent;
import dev.sojourn.platform.ResourceHandle;
import dev.sojourn.platform.Scheduler;
import dev.sojourn.platform.Worlds;
import dev.sojourn.platform.game.Entities;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Keeps each stored companion beside its owner. It checks where owners are, not how they got there,
 * so the owner always moves first and no system that moves players needs to know about companions.
 */
public final class CompanionService {
  /** In ticks. */
  private static final int CHECK_INTERVAL = 10;

  /** Beyond this distance, in blocks, the companion is moved to its owner instead of walking. */
  private static final double MAX_DISTANCE = 12;

  private final PlayerDataService playerData;
  private final Entities entities;
  private final Worlds worlds;

  /** The owners who are online and have a companion. */
  private final Map<Player, CompanionRecord> byOwner = new HashMap<>();

  private final Map<Player, Entities.Follower> spawned = new HashMap<>();

  public CompanionService(PlayerDataService playerData, Entities entities, Worlds worlds) {
    this.playerData = playerData;
    this.entities = entities;
    this.worlds = worlds;
  }

  /** Call it before anyone joins. Closing it removes the animals, and leaves them stored. */
  public ResourceHandle start(EventBus events, Scheduler scheduler) {
    HandleGroup handles = new HandleGroup();
    handles.add(() -> List.copyOf(byOwner.keySet()).forEach(this::forget));
    handles.add(events.on(PlayerEvent.Joined.class, joined -> load(joined.player())));
    handles.add(events.on(PlayerEvent.Quit.class, quit -> forget(quit.player())));
    handles.add(scheduler.every(CHECK_INTERVAL, () -> byOwner.forEach(this::keepNearOwner)));
    return handles;
  }

  Optional<CompanionRecord> of(Player owner) {
    return Optional.ofNullable(byOwner.get(owner));
  }

  /** Stores the owner's companion, replacing any other. */
  void save(Commit commit, Player owner, CompanionRecord companion) {
    playerData.of(owner).put(commit, CompanionRecord.KIND, companion);
    forget(owner);
    load(owner);
  }

  void dismiss(Commit commit, Player owner) {
    playerData.of(owner).remove(commit, CompanionRecord.KIND);
    forget(owner);
  }

  private void load(Player owner) {
    playerData
        .of(owner)
        .get(CompanionRecord.KIND)
        .ifPresent(companion -> byOwner.put(owner, companion));
  }

  private void forget(Player owner) {
    byOwner.remove(owner);
    despawn(owner);
  }

  private void despawn(Player owner) {
    Optional.ofNullable(spawned.remove(owner)).ifPresent(ResourceHandle::close);
  }

  private void keepNearOwner(Player owner, CompanionRecord companion) {
    Entities.Follower animal = spawned.get(owner);
    if (animal != null
        && animal.isPresent()
        && animal.location().distanceTo(owner.location()) <= MAX_DISTANCE) {
      return;
    }
    despawn(owner);
    worlds
        .find(owner.location().world())
        .flatMap(world -> CompanionSpotFinder.findNear(world, owner.location()))
        .flatMap(place ->
            entities.spawnFollower(owner, CompanionRecord.TYPE, companion.label(owner), place))
        .ifPresent(brought -> spawned.put(owner, brought));
  }
}
