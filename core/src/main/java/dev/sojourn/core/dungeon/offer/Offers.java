package dev.sojourn.core.dungeon.offer;

import dev.sojourn.core.audit.AuditLine;
import dev.sojourn.core.dungeon.definition.Definition;
import dev.sojourn.core.dungeon.definition.Mode;
import dev.sojourn.core.dungeon.powerup.Boon;
import dev.sojourn.core.dungeon.powerup.Powerups;
import dev.sojourn.core.dungeon.run.RunEvent;
import dev.sojourn.core.dungeon.session.Change;
import dev.sojourn.core.dungeon.session.Member;
import dev.sojourn.core.dungeon.session.Sessions;
import dev.sojourn.core.platform.Events;
import dev.sojourn.core.platform.Handle;
import dev.sojourn.core.platform.Handles;
import dev.sojourn.core.platform.Menus;
import dev.sojourn.core.platform.Player;
import dev.sojourn.core.platform.PlayerEvent;
import dev.sojourn.core.platform.Players;
import dev.sojourn.core.platform.Scheduler;
import dev.sojourn.core.player.Accounts;
import dev.sojourn.core.storage.Journal;
import dev.sojourn.core.text.Message;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.random.RandomGenerator;

/**
 * Offers powerups to members and applies their picks. An offer is stored in the run; the menu only
 * displays it.
 */
public final class Offers {
  public static final Message REMINDER = Message.of("dungeon.offer.reminder");

  /** In ticks. */
  private static final int REMIND_EVERY = 30 * Scheduler.TICKS_PER_SECOND;

  private final Sessions sessions;
  private final Powerups powerups;
  private final Hooks hooks;
  private final Menus menus;
  private final Journal journal;
  private final Accounts accounts;
  private final RandomGenerator random;
  private final Map<UUID, Handle> open = new HashMap<>();

  public Offers(
      Sessions sessions,
      Powerups powerups,
      Hooks hooks,
      Menus menus,
      Journal journal,
      Accounts accounts,
      RandomGenerator random) {
    this.sessions = sessions;
    this.powerups = powerups;
    this.hooks = hooks;
    this.menus = menus;
    this.journal = journal;
    this.accounts = accounts;
    this.random = random;
  }

  /**
   * Reopens a pending offer when a player joins or respawns, and closes the menu when they leave.
   */
  public Handle start(Events events) {
    Handles handles = new Handles();
    handles.add(() -> List.copyOf(open.keySet()).forEach(this::shut));
    handles.add(events.on(PlayerEvent.Joined.class, joined -> show(joined.player())));
    handles.add(events.on(PlayerEvent.Respawned.class, back -> show(back.player())));
    handles.add(events.on(PlayerEvent.Quit.class, quit -> shut(quit.player().id())));
    handles.add(events.on(RunEvent.PlayerLeft.class, left -> shut(left.player().id())));
    return handles;
  }

  /** Reminds those who have an offer and have shut its menu, until closed. */
  public Handle remind(Scheduler scheduler, Players players) {
    return scheduler.every(
        REMIND_EVERY,
        () ->
            players.online().stream()
                .filter(player -> !open.containsKey(player.id()) && !waiting(player).isEmpty())
                .forEach(player -> player.tell(REMINDER)));
  }

  /** Offers powerups to these members, in a rogue-like dungeon. One who has an offer keeps it. */
  public void make(Change change, Definition dungeon, List<Player> members) {
    if (!dungeon.has(Mode.ROGUE_LIKE)) {
      return;
    }
    for (Player player : members) {
      Member member = change.session().member(player.id()).orElseThrow();
      if (choices(member).isEmpty()) {
        List<String> drawn =
            dungeon.powerups().draw(id -> powerups.next(id, member.powerups()).isPresent(), random);
        change.update(session -> session.with(player.id(), member.offered(drawn)));
        change.commit().then(() -> show(player));
      }
    }
  }

  /** Reopens a player's pending offer, or tells them that they have none. */
  public void reopen(Player player) {
    if (waiting(player).isEmpty()) {
      player.tell(Message.of("dungeon.offer.none"));
    }
    show(player);
  }

  private void show(Player player) {
    List<Boon> choices = waiting(player);
    if (!choices.isEmpty() && player.isOnline() && player.isAlive()) {
      shut(player.id());
      Menus.Menu menu =
          OfferMenu.of(choices, choice -> pick(player, choice), () -> postpone(player));
      open.put(player.id(), menus.open(player, menu));
    }
  }

  private void postpone(Player player) {
    shut(player.id());
    player.tell(REMINDER);
  }

  /**
   * Checks the pick against the stored offer, since the menu may be older than the offer or the
   * run.
   */
  private void pick(Player player, Boon choice) {
    if (!waiting(player).contains(choice)) {
      player.tell(Message.of("dungeon.offer.none"));
    } else if (!journal.isAccepting()) {
      player.tell(Journal.UNAVAILABLE);
      postpone(player);
    } else {
      UUID session = sessions.of(player.id()).orElseThrow().id();
      sessions.change(session, change -> grant(change, player, choice));
    }
  }

  private void grant(Change change, Player player, Boon choice) {
    Member member = change.session().member(player.id()).orElseThrow();
    change.update(s -> s.with(player.id(), member.picked(choice.powerup().id(), choice.level())));
    hooks.grant(player, choice);
    AuditLine picked = AuditLine.grant(player, "dungeon/" + change.session().id() + "/offer");
    change
        .commit()
        .then(picked.with("powerup", choice.powerup().id()).with("level", choice.level())::write);
    accounts
        .save(change.commit(), player)
        .then(
            () -> player.tell(Message.of("dungeon.offer.picked").with("powerup", choice.label())));
  }

  private List<Boon> waiting(Player player) {
    return sessions
        .of(player.id())
        .flatMap(session -> session.member(player.id()))
        .map(this::choices)
        .orElse(List.of());
  }

  private List<Boon> choices(Member member) {
    return member.offer().stream()
        .flatMap(id -> powerups.next(id, member.powerups()).stream())
        .toList();
  }

  private void shut(UUID player) {
    Optional.ofNullable(open.remove(player)).ifPresent(Handle::close);
  }
}
