package dev.sojourn.core.dungeon.entry;

import dev.sojourn.core.dungeon.definition.Definition;
import dev.sojourn.core.dungeon.definition.Definitions;
import dev.sojourn.core.dungeon.definition.TeamPolicy;
import dev.sojourn.core.dungeon.session.Booking;
import dev.sojourn.core.dungeon.session.Entrance;
import dev.sojourn.core.party.Parties;
import dev.sojourn.core.party.Party;
import dev.sojourn.core.platform.Handle;
import dev.sojourn.core.platform.Player;
import dev.sojourn.core.platform.Scheduler;
import dev.sojourn.core.player.Activities;
import dev.sojourn.core.player.Activity;
import dev.sojourn.core.stage.Vitals;
import dev.sojourn.core.storage.GameTime;
import dev.sojourn.core.storage.Journal;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;

/**
 * Takes requests to enter. Those of one lobby are served one at a time, so each finds either a run
 * to join or none.
 */
public final class Entries implements Handle {
  private static final int PATIENCE = 30 * Scheduler.TICKS_PER_SECOND;

  private final Definitions definitions;
  private final Activities activities;
  private final Parties parties;
  private final Vitals vitals;
  private final Journal journal;
  private final GameTime time;
  private final Passage passage;

  /** In the order of asking. */
  private final Map<UUID, Entry> entries = new LinkedHashMap<>();

  public Entries(
      Definitions definitions,
      Activities activities,
      Parties parties,
      Vitals vitals,
      Journal journal,
      GameTime time,
      Passage passage) {
    this.definitions = definitions;
    this.activities = activities;
    this.parties = parties;
    this.vitals = vitals;
    this.journal = journal;
    this.time = time;
    this.passage = passage;
  }

  /** Starts a player's way into a dungeon, or tells them why not. */
  public void request(Player player, String dungeon, Entrance entrance) {
    Optional<Definition> definition = definitions.find(dungeon);
    if (definition.isEmpty()) {
      player.tell(Refusal.UNKNOWN.message());
    } else if (vitals.gameMode(player) == Vitals.GameMode.SPECTATOR) {
      player.tell(Refusal.SPECTATOR.message());
    } else if (!journal.isAccepting()) {
      player.tell(Journal.UNAVAILABLE);
    } else {
      switch (activities.claim(player.id(), Activity.DUNGEON)) {
        case Activities.Busy(Activity other) -> player.tell(other.refusal());
        case Activities.Granted claim -> {
          Booking booking =
              new Booking(
                  dungeon, entrance, definition.get().admission(), party(player, definition.get()));
          entries.put(player.id(), new Entry(player, definition.get(), booking, claim, time.now()));
        }
      }
    }
  }

  public boolean isEntering(Player player) {
    return entry(player).isPresent();
  }

  /** Calls off a player's entry, if they are on their way in. */
  public void cancel(Player player) {
    entry(player).ifPresent(Entry::cancel);
  }

  public void tick() {
    Set<Lobby> served = new HashSet<>();
    for (Entry entry : entries.values()) {
      if (!entry.player().isOnline()) {
        entry.close();
      } else if (time.now() - entry.askedAt() >= PATIENCE) {
        entry.refuse(Refusal.TIMED_OUT);
      } else if (entry.isOpen() && served.add(entry.lobby()) && entry.takeTurn()) {
        passage.lead(entry);
      }
    }
    entries.values().removeIf(entry -> !entry.isOpen());
  }

  @Override
  public void close() {
    entries.values().forEach(Entry::close);
    entries.clear();
  }

  private UUID party(Player player, Definition dungeon) {
    return dungeon.teamPolicy() == TeamPolicy.SOLO
        ? player.id()
        : parties.of(player.id()).map(Party::id).orElse(player.id());
  }

  private Optional<Entry> entry(Player player) {
    return Optional.ofNullable(entries.get(player.id())).filter(Entry::isOpen);
  }
}
