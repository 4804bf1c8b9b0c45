package dev.sojourn.core.reward;

import dev.sojourn.core.command.Command;
import dev.sojourn.core.command.Page;
import dev.sojourn.core.platform.Futures;
import dev.sojourn.core.platform.Permission;
import dev.sojourn.core.platform.Player;
import dev.sojourn.core.platform.Sender;
import dev.sojourn.core.storage.Commit;
import dev.sojourn.core.storage.Journal;
import dev.sojourn.core.storage.Kind;
import dev.sojourn.core.text.Message;
import java.time.Instant;
import java.time.InstantSource;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Stores the rewards that could not be given, so that an operator can compensate the players. */
final class Failures {
  /**
   * One part of a reward that failed.
   *
   * @param key the grant's
   */
  record Failure(Instant at, String player, String key, String what, String reason) {}

  private static final Kind<Failure> KIND = Kind.json("reward_failure", Failure.class);
  private static final Logger LOG = LoggerFactory.getLogger(Failures.class);
  private static final Permission ADMIN = Permission.operators("sojourn.rewards.admin");
  private static final String UNCONFIRMED =
      "the server stopped as it was due, and it may not have run";

  private final Journal journal;
  private final InstantSource clock;

  /**
   * The ids of the records of commands that this process is about to run or confirm. They are not
   * listed as failures.
   */
  private final Set<String> underWay = ConcurrentHashMap.newKeySet();

  private long recorded;

  Failures(Journal journal, InstantSource clock) {
    this.journal = journal;
    this.clock = clock;
  }

  void record(Commit commit, Player player, String key, String what, String reason) {
    LOG.warn("Of the reward {}, {} did not get '{}': {}", key, player.name(), what, reason);
    store(commit, player, key, what, reason);
  }

  /**
   * Records a command before it runs, so that a crash leaves a trace of it. Returns the record's
   * id.
   */
  String recordUnconfirmed(Commit commit, Player player, String key, String command) {
    String id = store(commit, player, key, command, UNCONFIRMED);
    underWay.add(id);
    commit.otherwise(() -> underWay.remove(id));
    return id;
  }

  /** Removes the record of a command whose outcome is known. */
  void withdraw(Commit commit, String id) {
    commit.delete(KIND, id).then(() -> underWay.remove(id));
  }

  private String store(Commit commit, Player player, String key, String what, String reason) {
    Instant now = clock.instant();
    String id = now + "/" + recorded++;
    commit.put(KIND, id, new Failure(now, player.name(), key, what, reason));
    return id;
  }

  /** {@code failed}, and {@code failed clear}. */
  Command command() {
    return Command.named("failed", "reward.failed.help")
        .requires(ADMIN)
        .mayTake(Page.ARGUMENT)
        .runs((sender, given) ->
            load(sender, failures -> list(sender, failures.values(), Page.of(given))))
        .sub(
            Command.named("clear", "reward.failed.clear-help")
                .requires(ADMIN)
                .runs(
                    (sender, given) -> load(sender, failures -> clear(sender, failures.keySet()))));
  }

  /** The callback runs off the tick thread, and may touch only the journal and the sender. */
  private void load(Sender sender, Consumer<Map<String, Failure>> then) {
    Set<String> passing = Set.copyOf(underWay);
    Futures.then(
        journal.load(KIND),
        Runnable::run,
        stored -> {
          stored.keySet().removeIf(id -> passing.contains(id) || underWay.contains(id));
          then.accept(stored);
        },
        failure -> sender.tell(Journal.UNAVAILABLE));
  }

  private static void list(Sender sender, Collection<Failure> failures, Page page) {
    sender.tell(Message.of("reward.failed.count").with("count", failures.size()));
    List<Message> lines =
        failures.stream()
            .sorted(Comparator.comparing(Failure::at).reversed())
            .map(failure ->
                Message.of("reward.failed.line")
                    .with("player", failure.player())
                    .with("reward", failure.key())
                    .with("what", failure.what())
                    .with("reason", failure.reason()))
            .toList();
    page.tell(sender, lines, "/rewards failed");
  }

  private void clear(Sender sender, Set<String> ids) {
    Commit commit = journal.begin();
    ids.forEach(id -> commit.delete(KIND, id));
    commit.then(() -> list(sender, List.of(), new Page(1))).submit();
  }
}
