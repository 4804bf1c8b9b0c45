package dev.sojourn.rtp;

import static dev.sojourn.common.command.CommandBuilders.requires;

import dev.sojourn.common.storage.Commit;
import dev.sojourn.common.storage.RecordRepository;
import dev.sojourn.platform.Message;
import dev.sojourn.platform.Permission;
import dev.sojourn.platform.Sender;
import dev.sojourn.rtp.queue.RegionScan;
import dev.sojourn.rtp.queue.RegionScan.State;
import dev.sojourn.rtp.teleport.RtpRegion;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Executor;
import java.util.function.BiConsumer;
import org.incendo.cloud.Command;
import org.incendo.cloud.description.Description;

/** {@code /rtp scan}: each subcommand, the scan states in which it is allowed, and its action. */
record RtpScanCommand(
    RtpRegionRegistry regions, RecordRepository recordRepository, Executor global) {
  static final Permission SCAN = Permission.operators("sojourn.rtp.scan");

  private record Subcommand(String name, Set<State> from, BiConsumer<RegionScan, Commit> action) {}

  private static final List<Subcommand> SUBCOMMANDS =
      List.of(
          new Subcommand("start", Set.of(State.IDLE, State.FINISHED), RegionScan::start),
          new Subcommand("pause", Set.of(State.RUNNING), RegionScan::pause),
          new Subcommand("resume", Set.of(State.PAUSED), RegionScan::resume),
          new Subcommand("cancel", Set.of(State.RUNNING, State.PAUSED), RegionScan::cancel),
          new Subcommand(
              "reset",
              Set.of(State.IDLE, State.FINISHED, State.RUNNING, State.PAUSED),
              RegionScan::reset));

  List<Command.Builder<Sender>> declare() {
    var scan =
        RtpCommand.ROOT
            .literal("scan", Description.of("rtp.about.scan"))
            .permission(requires(RtpCommand.USE, SCAN));
    return SUBCOMMANDS.stream()
        .map(sub ->
            scan.literal(sub.name(), Description.of("rtp.scan.about." + sub.name()))
                .optional(regions.argument())
                .handler(context ->
                    global.execute(() -> run(context.sender(), sub, context.optional("region")))))
        .toList();
  }

  private void run(Sender sender, Subcommand subcommand, Optional<String> name) {
    Optional<RtpRegion> region = regions.choose(sender, name);
    if (region.isEmpty()) {
      sender.tell(Message.of("rtp.no-regions"));
      return;
    }
    RegionScan scan = region.get().queues().scan();
    if (subcommand.from().contains(scan.state())) {
      Message done =
          Message.of("rtp.scan.done." + subcommand.name()).with("region", region.get().name());
      recordRepository.commitAndReply(
          sender, commit -> subcommand.action().accept(scan, commit), done);
    } else {
      sender.tell(stateOf(region.get()));
    }
  }

  static Message stateOf(RtpRegion region) {
    RegionScan scan = region.queues().scan();
    return Message.of("rtp.scan.state." + scan.state().name().toLowerCase(Locale.ROOT))
        .with("region", region.name())
        .with("percent", (int) (scan.progress() * 100))
        .with("open", region.queues().stats().openChunks());
  }
}
