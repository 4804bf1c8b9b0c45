package dev.sojourn.core.companion;

import dev.sojourn.core.platform.Events;
import dev.sojourn.core.platform.Handle;
import dev.sojourn.core.platform.Handles;
import dev.sojourn.core.platform.Player;
import dev.sojourn.core.platform.PlayerEvent;
import dev.sojourn.core.platform.Scheduler;
import dev.sojourn.core.player.Accounts;
import dev.sojourn.core.stage.Followers;
import dev.sojourn.core.storage.Commit;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Keeps each stored companion beside its owner. It checks where owners are, not how they got there,
 * so the owner always moves first and no system that moves players needs to know about companions.
 */
public final class Companions {
  /** In ticks. */
  private static final int LOOK_EVERY = 10;

  /** Beyond this distance, in blocks, the companion is moved to its owner instead of walking. */
  private static final double LEASH = 12;

  private final Accounts accounts;
  private final Followers followers;
  private final Heel heel;

  /** The owners who are online and have a companion. */
  private final Map<Player, Companion> kept = new HashMap<>();

  private final Map<Player, Followers.Follower> out = new HashMap<>();

  public Companions(Accounts accounts, Followers followers, Heel heel) {
    this.accounts = accounts;
    this.followers = followers;
    this.heel = heel;
  }

  /** Call it before anyone joins. Closing it removes the animals, and leaves them stored. */
  public Handle start(Events events, Scheduler scheduler) {
    Handles handles = new Handles();
    handles.add(() -> List.copyOf(kept.keySet()).forEach(this::forget));
    handles.add(events.on(PlayerEvent.Joined.class, joined -> recall(joined.player())));
    handles.add(events.on(PlayerEvent.Quit.class, quit -> forget(quit.player())));
    handles.add(scheduler.every(LOOK_EVERY, () -> kept.forEach(this::tend)));
    return handles;
  }

  Optional<Companion> of(Player owner) {
    return Optional.ofNullable(kept.get(owner));
  }

  /** Stores the owner's companion, replacing any other. */
  void keep(Commit commit, Player owner, Companion companion) {
    accounts.of(owner).put(commit, Companion.KIND, companion);
    forget(owner);
    recall(owner);
  }

  void dismiss(Commit commit, Player owner) {
    accounts.of(owner).remove(commit, Companion.KIND);
    forget(owner);
  }

  private void recall(Player owner) {
    accounts.of(owner).get(Companion.KIND).ifPresent(companion -> kept.put(owner, companion));
  }

  private void forget(Player owner) {
    kept.remove(owner);
    putAway(owner);
  }

  private void putAway(Player owner) {
    Optional.ofNullable(out.remove(owner)).ifPresent(Handle::close);
  }

  private void tend(Player owner, Companion companion) {
    Followers.Follower animal = out.get(owner);
    if (animal != null
        && animal.isPresent()
        && animal.location().distanceTo(owner.location()) <= LEASH) {
      return;
    }
    putAway(owner);
    heel.of(owner.location())
        .flatMap(place -> followers.spawn(owner, Companion.TYPE, companion.label(owner), place))
        .ifPresent(brought -> out.put(owner, brought));
  }
}
