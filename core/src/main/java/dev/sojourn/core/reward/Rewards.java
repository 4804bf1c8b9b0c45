package dev.sojourn.core.reward;

import dev.sojourn.core.audit.AuditLine;
import dev.sojourn.core.command.Command;
import dev.sojourn.core.platform.Events;
import dev.sojourn.core.platform.Handle;
import dev.sojourn.core.platform.Handles;
import dev.sojourn.core.platform.Permission;
import dev.sojourn.core.platform.Player;
import dev.sojourn.core.platform.PlayerEvent;
import dev.sojourn.core.platform.Players;
import dev.sojourn.core.player.Account;
import dev.sojourn.core.player.Accounts;
import dev.sojourn.core.player.Coins;
import dev.sojourn.core.stage.Inventories;
import dev.sojourn.core.storage.Commit;
import dev.sojourn.core.storage.Journal;
import dev.sojourn.core.storage.OnTakeover;
import dev.sojourn.core.text.Message;
import java.time.InstantSource;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import java.util.function.BiPredicate;

/**
 * Pays rewards in two steps. The grant stores the reward in the player's account, in the commit
 * that earned it. Once that is durable a second commit delivers what fits, so whatever a player has
 * seen arrive is theirs after any crash: in their inventory, or still waiting in their account.
 */
public final class Rewards {
  private record Grant(UUID player, String key) {}

  private final Journal journal;
  private final Accounts accounts;
  private final Failures failures;
  private final Players players;
  private final Courier courier;
  private final InstantSource clock;
  private final Set<Grant> notYetDurable = new HashSet<>();
  private final List<BiPredicate<UUID, String>> holds = new ArrayList<>();

  public Rewards(
      Journal journal,
      Accounts accounts,
      Coins coins,
      Players players,
      Inventories inventories,
      Console console,
      InstantSource clock) {
    this.journal = journal;
    this.accounts = accounts;
    this.failures = new Failures(journal, clock);
    this.players = players;
    this.courier = new Courier(journal, accounts, coins, inventories, console, failures);
    this.clock = clock;
    accounts.readAhead(Parcel.KIND);
    accounts.readAhead(OldReceipts.KIND);
  }

  /** Delivers waiting rewards as players join and respawn, until closed. */
  public Handle start(Events events) {
    Handles handles = new Handles();
    handles.add(events.after(PlayerEvent.Joined.class, joined -> deliver(joined.player())));
    handles.add(events.after(PlayerEvent.Respawned.class, back -> deliver(back.player())));
    handles.add(
        events.on(
            Accounts.Mail.class, mail -> players.find(mail.player()).ifPresent(this::deliver)));
    return handles;
  }

  /**
   * Grants a reward to a player, online or not, unless they have had one under this key.
   *
   * @param key names the run or activation, and which of its rewards this is
   */
  public void grant(Commit commit, UUID player, String key, Reward reward) {
    Grant grant = new Grant(player, key);
    notYetDurable.add(grant);
    accounts.send(commit, player, Parcel.KIND, key, new Parcel(reward, clock.instant()));
    commit.then(() -> {
      notYetDurable.remove(grant);
      AuditLine.of("earn").with("uuid", player).with("key", key).write();
      players.find(player).ifPresent(this::deliver);
    });
  }

  /**
   * Until closed, keeps back each granted reward whose player and key pass the test. Call {@link
   * #deliverWaiting} when one no longer does.
   */
  public Handle withhold(BiPredicate<UUID, String> test) {
    holds.add(test);
    return () -> holds.remove(test);
  }

  /** Hands over what fits, if the player is still online and anything waits. */
  public void deliverWaiting(Player player) {
    if (player.isOnline() && hasWaiting(player)) {
      deliver(player);
    }
  }

  /** Whether the command that is running now is a reward's. */
  public boolean isRunningCommand() {
    return courier.isRunningCommand();
  }

  /** Whether a player has been granted a reward under this key. */
  public boolean hasGranted(Player player, String key) {
    Account account = accounts.of(player);
    return account.get(Parcel.KIND, key).isPresent() || OldReceipts.contain(account, key);
  }

  /** {@code /rewards}. */
  public Command command() {
    return Command.named("rewards", "reward.help")
        .requires(Permission.everyone("sojourn.rewards"))
        .runsForPlayer((player, given) -> collect(player))
        .sub(failures.command());
  }

  private void collect(Player player) {
    if (!hasWaiting(player)) {
      player.tell(Message.of("reward.none"));
    } else if (journal.isAccepting()) {
      deliver(player);
    } else {
      player.tell(Journal.UNAVAILABLE);
    }
  }

  /** Whether the player has an undelivered reward that is not being withheld. */
  boolean hasWaiting(Player player) {
    return accounts.of(player).all(Parcel.KIND, parcel -> !parcel.isReceipt()).keySet().stream()
        .anyMatch(key -> !isWithheld(player, key));
  }

  private boolean isWithheld(Player player, String key) {
    return holds.stream().anyMatch(hold -> hold.test(player.id(), key));
  }

  /** Hands over all that fits, and says what arrived and whether more waits. */
  void deliver(Player player) {
    if (!player.isAlive()) {
      return;
    }
    Account account = accounts.of(player);
    // Dropped on takeover, since the server that took the player over delivers the same rewards,
    // commands included.
    Commit commit = journal.begin().onTakeover(OnTakeover.DROP);
    List<Reward> left = new ArrayList<>();
    OldReceipts.compact(commit, account, clock.instant());
    account
        .all(Parcel.KIND, parcel -> !parcel.isReceipt())
        .forEach((key, parcel) -> {
          if (OldReceipts.contain(account, key)) {
            account.remove(commit, Parcel.KIND, key);
          } else if (!notYetDurable.contains(new Grant(player.id(), key))
              && !isWithheld(player, key)) {
            left.add(courier.handOver(commit, player, key, parcel.waiting()));
            account.put(commit, Parcel.KIND, key, new Parcel(left.getLast(), parcel.granted()));
          }
        });
    if (left.stream().anyMatch(reward -> !reward.isEmpty())) {
      commit.then(() -> player.tell(Message.of("reward.waiting")));
    }
    accounts.save(commit, player).submit();
  }
}
