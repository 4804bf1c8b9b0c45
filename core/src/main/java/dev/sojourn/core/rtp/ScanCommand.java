package dev.sojourn.core.rtp;

import dev.sojourn.core.command.Argument;
import dev.sojourn.core.command.Command;
import dev.sojourn.core.platform.Permission;
import dev.sojourn.core.platform.Sender;
import dev.sojourn.core.rtp.queue.Scan;
import dev.sojourn.core.rtp.queue.Scan.State;
import dev.sojourn.core.rtp.trip.Region;
import dev.sojourn.core.storage.Commit;
import dev.sojourn.core.storage.Journal;
import dev.sojourn.core.text.Message;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Executor;
import java.util.function.BiConsumer;

/** {@code /rtp scan}: each subcommand, the scan states in which it is allowed, and its action. */
record ScanCommand(Regions regions, Journal journal, Executor global) {
  static final Permission SCAN = Permission.operators("sojourn.rtp.scan");

  private record Verb(String name, Set<State> from, BiConsumer<Scan, Commit> action) {}

  private static final List<Verb> VERBS =
      List.of(
          new Verb("start", Set.of(State.IDLE, State.FINISHED), Scan::start),
          new Verb("pause", Set.of(State.RUNNING), Scan::pause),
          new Verb("resume", Set.of(State.PAUSED), Scan::resume),
          new Verb("cancel", Set.of(State.RUNNING, State.PAUSED), Scan::cancel),
          new Verb(
              "reset",
              Set.of(State.IDLE, State.FINISHED, State.RUNNING, State.PAUSED),
              Scan::reset));

  Command declare() {
    Argument<String> region = regions.argument();
    Command scan = Command.named("scan", "rtp.about.scan").requires(SCAN);
    for (Verb verb : VERBS) {
      scan =
          scan.sub(
              Command.named(verb.name(), "rtp.scan.about." + verb.name())
                  .mayTake(region)
                  .runs((sender, given) ->
                      global.execute(() -> run(sender, verb, given.find(region)))));
    }
    return scan;
  }

  private void run(Sender sender, Verb verb, Optional<String> name) {
    Optional<Region> region = regions.choose(sender, name);
    if (region.isEmpty()) {
      sender.tell(Message.of("rtp.no-regions"));
      return;
    }
    Scan scan = region.get().supply().scan();
    if (verb.from().contains(scan.state())) {
      Message done = Message.of("rtp.scan.done." + verb.name()).with("region", region.get().name());
      journal.attempt(sender, commit -> verb.action().accept(scan, commit), done);
    } else {
      sender.tell(stateOf(region.get()));
    }
  }

  static Message stateOf(Region region) {
    Scan scan = region.supply().scan();
    return Message.of("rtp.scan.state." + scan.state().name().toLowerCase(Locale.ROOT))
        .with("region", region.name())
        .with("percent", (int) (scan.progress() * 100))
        .with("open", region.supply().stock().openChunks());
  }
}
