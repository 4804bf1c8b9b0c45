package dev.sojourn.core.dungeon.entry;

import dev.sojourn.core.platform.Player;
import dev.sojourn.core.text.Message;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Those who mean to go into one run together, and the ready check of the rest of their party. */
final class Band {
  private final Lobby lobby;
  private final Set<UUID> company;
  private final long patientUntil;
  private final List<Entry> entries = new ArrayList<>();
  private final Set<Player> awaited = new LinkedHashSet<>();
  private @Nullable Message lastNews;
  private boolean setOut;

  /**
   * @param company all who belong with it, whether or not they come
   * @param patientUntil the game tick at which it stops waiting for other players
   */
  Band(Lobby lobby, Collection<UUID> company, long patientUntil) {
    this.lobby = lobby;
    this.company = Set.copyOf(company);
    this.patientUntil = patientUntil;
  }

  Lobby lobby() {
    return lobby;
  }

  Set<UUID> company() {
    return company;
  }

  /** Those who are not in yet, in the order in which they go. */
  List<Entry> entries() {
    return entries.stream().filter(Entry::isOpen).toList();
  }

  void add(Entry entry) {
    if (awaited.remove(entry.player())) {
      Message ready = Message.of("dungeon.ready.ready").with("player", entry.player().name());
      tell(ready);
      entry.player().tell(ready);
    } else if (lastNews != null) {
      entry.player().tell(lastNews);
    }
    entries.add(entry);
  }

  void await(Player player) {
    awaited.add(player);
  }

  boolean awaits(Player player) {
    return awaited.contains(player);
  }

  /** Stops waiting for a player, if it did. */
  void goWithout(Player player) {
    if (awaited.remove(player)) {
      Message behind = Message.of("dungeon.ready.behind").with("player", player.name());
      tell(behind);
      player.tell(behind);
    }
  }

  /** Whether its ready check is over. */
  boolean isMustered() {
    return awaited.isEmpty();
  }

  boolean isPatient(long now) {
    return now < patientUntil;
  }

  /** Gives up on those who have gone or have taken too long. */
  void review(long now) {
    entries().forEach(entry -> entry.review(now));
    entries.removeIf(entry -> !entry.isOpen());
    if (entries.isEmpty()) {
      awaited.forEach(player -> player.tell(Message.of("dungeon.ready.called-off")));
      awaited.clear();
    }
    boolean full = entries.stream().anyMatch(e -> entries.size() >= e.requirements().maxPlayers());
    List.copyOf(awaited).stream()
        .filter(player -> full || !isPatient(now) || !player.isOnline())
        .forEach(this::goWithout);
  }

  /** From now on its lobby serves nobody else, until all of it is in. */
  void setOut() {
    setOut = true;
    lastNews = null;
  }

  boolean hasSetOut() {
    return setOut;
  }

  /** Says why it waits, unless that is what it heard last. */
  void report(Message news) {
    if (!news.equals(lastNews)) {
      lastNews = news;
      tell(news);
    }
  }

  void refuse(Message why) {
    entries().forEach(entry -> entry.refuse(why));
  }

  private void tell(Message message) {
    entries().forEach(entry -> entry.player().tell(message));
  }
}
