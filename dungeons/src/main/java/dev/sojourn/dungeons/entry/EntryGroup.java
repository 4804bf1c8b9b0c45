package dev.sojourn.dungeons.entry;

import dev.sojourn.platform.Message;
import dev.sojourn.platform.Player;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Players who are entering one run together, and the ready check for the rest of their party. */
final class EntryGroup {
  private final MatchmakingKey key;
  private final Set<UUID> partyMembers;
  private final long waitUntil;
  private final List<EntryAttempt> entries = new ArrayList<>();
  private final Set<Player> awaited = new LinkedHashSet<>();
  private @Nullable Message lastStatus;
  private boolean departed;

  /**
   * @param partyMembers the whole party, whether or not each member comes
   * @param waitUntil the game tick at which the group stops waiting for other players
   */
  EntryGroup(MatchmakingKey key, Collection<UUID> partyMembers, long waitUntil) {
    this.key = key;
    this.partyMembers = Set.copyOf(partyMembers);
    this.waitUntil = waitUntil;
  }

  MatchmakingKey matchmakingKey() {
    return key;
  }

  Set<UUID> partyMembers() {
    return partyMembers;
  }

  /** The attempts of the players who are not inside yet, in the order in which they enter. */
  List<EntryAttempt> entries() {
    return entries.stream().filter(EntryAttempt::isOpen).toList();
  }

  void add(EntryAttempt entry) {
    if (awaited.remove(entry.player())) {
      Message ready = Message.of("dungeon.ready.ready").with("player", entry.player().name());
      tell(ready);
      entry.player().tell(ready);
    } else if (lastStatus != null) {
      entry.player().tell(lastStatus);
    }
    entries.add(entry);
  }

  void await(Player player) {
    awaited.add(player);
  }

  boolean awaits(Player player) {
    return awaited.contains(player);
  }

  /** Removes a player from the ready check, if they were in it. */
  void stopAwaiting(Player player) {
    if (awaited.remove(player)) {
      Message behind = Message.of("dungeon.ready.behind").with("player", player.name());
      tell(behind);
      player.tell(behind);
    }
  }

  /** Whether its ready check is over. */
  boolean isReadyCheckOver() {
    return awaited.isEmpty();
  }

  boolean isStillWaiting(long now) {
    return now < waitUntil;
  }

  /** Drops the players who have disconnected or timed out. */
  void dropExpired(long now) {
    entries().forEach(entry -> entry.checkExpiry(now));
    entries.removeIf(entry -> !entry.isOpen());
    if (entries.isEmpty()) {
      awaited.forEach(player -> player.tell(Message.of("dungeon.ready.called-off")));
      awaited.clear();
    }
    boolean full = entries.stream().anyMatch(e -> entries.size() >= e.requirements().maxPlayers());
    List.copyOf(awaited).stream()
        .filter(player -> full || !isStillWaiting(now) || !player.isOnline())
        .forEach(this::stopAwaiting);
  }

  /**
   * Marks the group as entering. Other groups with its key wait until all of its players are in.
   */
  void departed() {
    departed = true;
    lastStatus = null;
  }

  boolean hasDeparted() {
    return departed;
  }

  /** Tells the players why they are waiting, unless that is the last thing they were told. */
  void tellStatus(Message status) {
    if (!status.equals(lastStatus)) {
      lastStatus = status;
      tell(status);
    }
  }

  void refuse(Message why) {
    entries().forEach(entry -> entry.refuse(why));
  }

  private void tell(Message message) {
    entries().forEach(entry -> entry.player().tell(message));
  }
}
