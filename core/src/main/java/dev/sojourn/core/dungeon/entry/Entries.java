package dev.sojourn.core.dungeon.entry;

import dev.sojourn.core.dungeon.definition.Definition;
import dev.sojourn.core.dungeon.definition.Definitions;
import dev.sojourn.core.dungeon.definition.Requirements;
import dev.sojourn.core.dungeon.definition.TeamPolicy;
import dev.sojourn.core.dungeon.session.Booking;
import dev.sojourn.core.dungeon.session.Entrance;
import dev.sojourn.core.dungeon.session.Session;
import dev.sojourn.core.party.Parties;
import dev.sojourn.core.party.Party;
import dev.sojourn.core.platform.Handle;
import dev.sojourn.core.platform.Player;
import dev.sojourn.core.platform.Scheduler;
import dev.sojourn.core.player.Activities;
import dev.sojourn.core.player.Activity;
import dev.sojourn.core.storage.GameTime;
import dev.sojourn.core.text.Message;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;

/** Takes requests to enter a dungeon, and puts players of the same party into one entry group. */
public final class Entries implements Handle {
  private static final Message NOT_ASKED = Message.of("dungeon.ready.none");

  private final Definitions definitions;
  private final Activities activities;
  private final Parties parties;
  private final Toll toll;
  private final ReadyChecks readyChecks;
  private final Line line;
  private final GameTime time;
  private final Map<UUID, Entry> byPlayer = new HashMap<>();

  public Entries(
      Definitions definitions,
      Activities activities,
      Parties parties,
      Toll toll,
      ReadyChecks readyChecks,
      Line line,
      GameTime time) {
    this.definitions = definitions;
    this.activities = activities;
    this.parties = parties;
    this.toll = toll;
    this.readyChecks = readyChecks;
    this.line = line;
    this.time = time;
  }

  /** Starts a player's entry, or tells them why they cannot enter. Also answers any ready check. */
  public void request(Player player, String id, Entrance entrance) {
    find(player, id)
        .ifPresent(dungeon ->
            open(player, dungeon, entrance, dungeon.terms().requirements())
                .ifPresent(entry -> muster(entry, dungeon)));
    stayBehind(player);
  }

  /** Like {@link #request}, with no requirements and no ready check. The run is unranked. */
  public void usher(Player player, String id, Entrance entrance) {
    find(player, id)
        .ifPresent(dungeon ->
            open(player, dungeon, entrance, Requirements.NONE)
                .ifPresent(entry -> {
                  entry.markByStaff();
                  lead(entry, dungeon, List.of(player.id()));
                }));
    stayBehind(player);
  }

  /** Says yes to a ready check, from wherever the player is. */
  public void ready(Player player) {
    asking(player)
        .map(Band::lobby)
        .ifPresentOrElse(
            lobby -> request(player, lobby.dungeon(), lobby.entrance()),
            () -> player.tell(NOT_ASKED));
  }

  public void decline(Player player) {
    asking(player).ifPresentOrElse(band -> stayBehind(player), () -> player.tell(NOT_ASKED));
  }

  /**
   * True from the request until the arrival, including time spent in a ready check or the queue.
   */
  public boolean isEntering(Player player) {
    return entry(player).isPresent();
  }

  /** Whether the player may be in the dungeon world, though not yet a member. */
  public boolean isArriving(Player player) {
    return entry(player).filter(Entry::isMoving).isPresent();
  }

  /** Whether players of the same entry group as a run's members are still on their way in. */
  public boolean isFilling(Session session) {
    return line.bands()
        .filter(Band::hasSetOut)
        .anyMatch(band -> !Collections.disjoint(band.company(), session.members().keySet()));
  }

  /** Calls off a player's entry, if they are on their way in. */
  public void cancel(Player player) {
    entry(player).ifPresent(entry -> entry.callOff(Refusal.CANCELLED));
  }

  public void tick() {
    line.tick(time.now());
    byPlayer.values().removeIf(entry -> !entry.isOpen());
  }

  @Override
  public void close() {
    line.close();
  }

  private Optional<Definition> find(Player player, String id) {
    Optional<Definition> dungeon = definitions.find(id);
    if (dungeon.isEmpty()) {
      player.tell(Refusal.UNKNOWN.message());
    }
    return dungeon;
  }

  private Optional<Entry> open(
      Player player, Definition dungeon, Entrance entrance, Requirements asked) {
    return switch (activities.claim(player.id(), Activity.DUNGEON)) {
      case Activities.Busy(Activity other) -> {
        player.tell(other.refusal());
        yield Optional.empty();
      }
      case Activities.Granted claim -> {
        Booking booking =
            new Booking(dungeon.id(), entrance, dungeon.admission(), party(player, dungeon));
        Entry entry = new Entry(player, booking, asked, claim);
        byPlayer.put(player.id(), entry);
        toll.objection(player, dungeon.id(), asked).ifPresent(entry::refuse);
        yield Optional.of(entry).filter(Entry::isOpen);
      }
    };
  }

  private void muster(Entry entry, Definition dungeon) {
    UUID player = entry.player().id();
    Lobby lobby = Lobby.of(entry.booking(), dungeon);
    Optional<Band> theirs =
        line.bands()
            .filter(band -> band.lobby().equals(lobby) && band.company().contains(player))
            .findFirst();
    if (theirs.isEmpty()) {
      List<UUID> company = dungeon.admitsParties() ? parties.membersOf(player) : List.of(player);
      readyChecks.start(lead(entry, dungeon, company), entry.player(), dungeon);
    } else if (theirs.get().entries().size() < entry.requirements().maxPlayers()) {
      theirs.get().add(entry);
    } else {
      entry.refuse(Refusal.FULL);
    }
  }

  private Band lead(Entry entry, Definition dungeon, List<UUID> company) {
    long patience = dungeon.terms().readyCheck().toSeconds() * Scheduler.TICKS_PER_SECOND;
    Band band = new Band(Lobby.of(entry.booking(), dungeon), company, time.now() + patience);
    band.add(entry);
    line.add(band);
    return band;
  }

  private void stayBehind(Player player) {
    line.bands().forEach(band -> band.goWithout(player));
  }

  private Optional<Band> asking(Player player) {
    return line.bands().filter(band -> band.awaits(player)).findFirst();
  }

  private UUID party(Player player, Definition dungeon) {
    return dungeon.teamPolicy() == TeamPolicy.SOLO
        ? player.id()
        : parties.of(player.id()).map(Party::id).orElse(player.id());
  }

  private Optional<Entry> entry(Player player) {
    return Optional.ofNullable(byPlayer.get(player.id())).filter(Entry::isOpen);
  }
}
