package dev.sojourn.core.dungeon.kit;

import dev.sojourn.core.platform.Events;
import dev.sojourn.core.platform.Handle;
import dev.sojourn.core.platform.Handles;
import dev.sojourn.core.platform.Item;
import dev.sojourn.core.platform.Player;
import dev.sojourn.core.platform.PlayerEvent;
import dev.sojourn.core.platform.Players;
import dev.sojourn.core.platform.Scheduler;
import dev.sojourn.core.player.Account;
import dev.sojourn.core.player.Accounts;
import dev.sojourn.core.stage.Luggage;
import dev.sojourn.core.storage.Commit;
import dev.sojourn.core.storage.Journal;
import dev.sojourn.core.storage.Kind;
import dev.sojourn.core.storage.OnTakeover;
import dev.sojourn.core.text.Message;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/**
 * Stores a member's belongings while they carry a kit. The stored inventories ("bags") are part of
 * the player's account and change only in a commit with the player's saved state, so each item is
 * in exactly one of the two. They are returned to any player who is alive and in no run, whatever
 * happened to the run.
 *
 * <p>Among servers that share a database, belongings follow the player. What they carried in a run
 * is stashed for the server that lent the kit, and swapped back in when they return there.
 */
public final class Lockers {
  private static final Kind<Locker> KIND = Kind.json("dungeon_locker", Locker.class);

  /** The server whose kit a player carries. */
  private static final Kind<String> LENDER = Kind.json("dungeon_lender", String.class);

  /** The inventory that a player carried in a run, keyed by the name of that run's server. */
  private static final Kind<String> STASH = Kind.json("dungeon_stash", String.class);

  private final Luggage luggage;
  private final Predicate<Player> inARun;
  private final Accounts accounts;
  private final Journal journal;

  public Lockers(Luggage luggage, Predicate<Player> inARun, Accounts accounts, Journal journal) {
    this.luggage = luggage;
    this.inARun = inARun;
    this.accounts = accounts;
    this.journal = journal;
  }

  /**
   * Starts returning belongings to players who left their run dead or without enough inventory
   * space.
   */
  public Handle start(Events events, Scheduler scheduler, Players players) {
    Handles handles = new Handles();
    handles.add(events.on(PlayerEvent.Joined.class, joined -> arrive(joined.player())));
    handles.add(events.on(PlayerEvent.Respawned.class, back -> settle(back.player())));
    handles.add(
        scheduler.every(Scheduler.TICKS_PER_SECOND, () -> players.online().forEach(this::topUp)));
    return handles;
  }

  /** Swaps a player's belongings for a kit. Save the player in the same commit, after this. */
  public void checkIn(Commit commit, Player player, List<Item> kit) {
    lend(commit, player, kit);
    commit.onTakeover(OnTakeover.STOP).then(() -> player.tell(Message.of("dungeon.kit.lent")));
  }

  /**
   * Swaps the kit for the player's belongings. Does nothing for a dead player, since the server's
   * rules may drop what they carry. Save the player in the same commit, after this.
   */
  public void checkOut(Commit commit, Player player) {
    if (!player.isAlive()) {
      return;
    }
    giveBack(commit, player);
  }

  private void lend(Commit commit, Player player, List<Item> kit) {
    List<String> bags = new ArrayList<>(bags(player));
    bags.addFirst(luggage.exchange(player, kit));
    keep(commit, player, bags);
    accounts.of(player).put(commit, LENDER, journal.server());
  }

  private void giveBack(Commit commit, Player player) {
    luggage.reclaim(player);
    accounts.of(player).remove(commit, LENDER);
    if (!bags(player).isEmpty()) {
      unpack(commit, player).ifPresent(news -> commit.then(() -> player.tell(news)));
    }
  }

  private void arrive(Player player) {
    Account account = accounts.of(player);
    Optional<String> elsewhere = account.get(LENDER).filter(name -> !name.equals(journal.server()));
    Optional<String> stash = account.getHere(STASH);
    if (elsewhere.isPresent() || stash.isPresent()) {
      Commit commit = journal.begin();
      elsewhere.ifPresent(lender -> {
        account.put(commit, STASH, lender, luggage.takeAll(player));
        giveBack(commit, player);
      });
      stash.ifPresent(bag -> takeUp(commit, player, bag));
      accounts.save(commit, player).submit();
    }
    settle(player);
  }

  /**
   * Restores the inventory that the player had in a run on this server, even if that run has ended.
   */
  private void takeUp(Commit commit, Player player, String stash) {
    lend(commit, player, List.of());
    // A bag always fits an empty inventory, but for a stack that was on the cursor.
    List<String> bags = new ArrayList<>(bags(player));
    switch (luggage.unpack(player, stash)) {
      case Luggage.Unpacked.All() -> {}
      case Luggage.Unpacked.Some(String rest) -> bags.add(rest);
      case Luggage.Unpacked.Unreadable(String reason) -> {
        accounts.of(player).setAside(STASH, journal.server(), reason);
        commit.then(() -> player.tell(Message.of("dungeon.kit.unreadable")));
      }
    }
    keep(commit, player, bags);
    accounts.of(player).remove(commit, STASH, journal.server());
  }

  private void settle(Player player) {
    if (isFree(player) && (luggage.reclaim(player) || !bags(player).isEmpty())) {
      Commit commit = journal.begin();
      checkOut(commit, player);
      accounts.save(commit, player).submit();
    }
  }

  private void topUp(Player player) {
    List<String> before = bags(player);
    if (!before.isEmpty() && isFree(player)) {
      Commit commit = journal.begin();
      luggage.reclaim(player);
      unpack(commit, player);
      if (!bags(player).equals(before)) {
        accounts.save(commit, player).submit();
      }
    }
  }

  /** Moves the first bag into the player's inventory, and returns any message to send them. */
  private Optional<Message> unpack(Commit commit, Player player) {
    List<String> bags = new ArrayList<>(bags(player));
    Luggage.Unpacked unpacked = luggage.unpack(player, bags.removeFirst());
    // The rest of a stash may hold a lent item.
    luggage.reclaim(player);
    return switch (unpacked) {
      case Luggage.Unpacked.All() -> {
        keep(commit, player, bags);
        yield Optional.empty();
      }
      case Luggage.Unpacked.Some(String rest) -> {
        bags.addFirst(rest);
        keep(commit, player, bags);
        yield Optional.of(Message.of("dungeon.kit.no-room"));
      }
      case Luggage.Unpacked.Unreadable(String reason) -> {
        accounts.of(player).setAside(KIND, reason);
        yield Optional.of(Message.of("dungeon.kit.unreadable"));
      }
    };
  }

  private boolean isFree(Player player) {
    return player.isAlive() && !inARun.test(player);
  }

  private List<String> bags(Player player) {
    return accounts.of(player).get(KIND).map(Locker::bags).orElse(List.of());
  }

  private void keep(Commit commit, Player player, List<String> bags) {
    if (bags.isEmpty()) {
      accounts.of(player).remove(commit, KIND);
    } else {
      accounts.of(player).put(commit, KIND, new Locker(bags));
    }
  }

  /**
   * Serialized inventories, newest first. The older ones hold what did not fit after earlier runs.
   */
  record Locker(List<String> bags) {
    Locker {
      bags = List.copyOf(bags);
    }
  }
}
