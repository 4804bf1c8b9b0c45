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

/** Players who are entering one run together, and the ready check for the rest of their party. */
final class Band {
  private final Lobby lobby;
  private final Set<UUID> company;
  private final long patientUntil;
  private final List<Entry> entries = new ArrayList<>();
  private final Set<Player> awaited = new LinkedHashSet<>();
  private @Nullable Message lastNews;
  private boolean setOut;

  /**
   * @param company the whole party, whether or not each member comes
   * @param patientUntil the game tick at which the group stops waiting for other players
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

  /** The attempts of the players who are not inside yet, in the order in which they enter. */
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

  /** Removes a player from the ready check, if they were in it. */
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

  /** Drops the players who have disconnected or timed out. */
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

  /**
   * Marks the group as entering. Other groups with its key wait until all of its players are in.
   */
  void setOut() {
    setOut = true;
    lastNews = null;
  }

  boolean hasSetOut() {
    return setOut;
  }

  /** Tells the players why they are waiting, unless that is the last thing they were told. */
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
