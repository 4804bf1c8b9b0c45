package dev.sojourn.dungeons;

import dev.sojourn.common.safety.SpotSafetyRule;
import dev.sojourn.common.storage.Commit;
import dev.sojourn.common.storage.RecordRepository;
import dev.sojourn.dungeons.addon.DungeonEventPublisher;
import dev.sojourn.dungeons.command.DungeonCommand;
import dev.sojourn.dungeons.command.DungeonInfoCommands;
import dev.sojourn.dungeons.command.GatewayCommands;
import dev.sojourn.dungeons.command.LeaderboardCommands;
import dev.sojourn.dungeons.command.RunCommands;
import dev.sojourn.dungeons.definition.DungeonDefinition;
import dev.sojourn.dungeons.definition.DungeonRegistry;
import dev.sojourn.dungeons.ending.RespawnPointTeleporter;
import dev.sojourn.dungeons.entry.StartScriptRunner;
import dev.sojourn.dungeons.layout.DungeonLayoutGenerator;
import dev.sojourn.dungeons.portal.GatewayRegistry;
import dev.sojourn.dungeons.powerup.PowerupRegistry;
import dev.sojourn.dungeons.run.RunLayoutBuilder;
import dev.sojourn.dungeons.state.DungeonRun;
import dev.sojourn.dungeons.state.RunEnding;
import dev.sojourn.dungeons.state.StoredDungeonState;
import dev.sojourn.platform.HandleGroup;
import dev.sojourn.platform.Location;
import dev.sojourn.platform.ResourceHandle;
import dev.sojourn.platform.Sender;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import java.util.random.RandomGenerator;
import org.incendo.cloud.Command;

/** Creates and connects the dungeon services, and starts them in the order in which they tick. */
final class DungeonWiring {
  private final SharedRunServices shared;
  private final PowerupRegistry powerups;

  private final RunLayoutBuilder builder;
  private final RunPlayWiring play;
  private final RunExitWiring exits;
  private final RunLauncher launcher;
  private final RunEntryWiring entry;

  DungeonWiring(
      SharedRunServices shared,
      PowerupRegistry powerups,
      RandomGenerator random,
      StoredDungeonState storedDungeonState,
      GatewayRegistry gateways) {
    this.shared = shared;
    this.powerups = powerups;

    DungeonLayoutGenerator layoutGenerator = new DungeonLayoutGenerator(SpotSafetyRule.standard());
    DungeonPorts ports = shared.ports();
    builder =
        new RunLayoutBuilder(
            storedDungeonState.slots(),
            layoutGenerator,
            ports.instances(),
            ports.scheduler(),
            random);
    play = RunPlayWiring.of(shared, powerups, random);
    exits = RunExitWiring.of(shared, play.hooks());
    StartScriptRunner startScriptRunner =
        new StartScriptRunner(shared.runRepository(), play.scripts(), this::isFilling);
    launcher = new RunLauncher(shared, play, exits, startScriptRunner);
    entry = RunEntryWiring.of(shared, gateways, builder, launcher, random);
  }

  CompletableFuture<Void> resume() {
    return new RunResumer(shared, builder, exits.runEndService(), launcher::launch)
        .resume(shared.ports().scheduler().global());
  }

  ResourceHandle start() {
    HandleGroup handles = new HandleGroup();
    handles.add(shared.runRepository());
    handles.add(shared.runs());
    handles.add(shared.runRewardPayer().start(shared.ports().events()));
    handles.add(shared.staffPowerDetector().start(shared.ports().events()));
    // Order matters: a death must fire its scripts before it removes the player from the run.
    handles.add(play.start(shared));
    handles.add(entry.start(shared));
    handles.add(shared.ports().scheduler().every(1, shared.runs()::tick));
    handles.add(exits.start(shared, entry.entries()::isArriving));
    handles.add(DungeonHudWiring.start(shared, powerups));
    handles.add(new DungeonEventPublisher(shared.ports().events()).start());
    return handles;
  }

  List<Command.Builder<? extends Sender>> command() {
    DungeonRegistry registry = shared.registry();
    RecordRepository recordRepository = shared.records().recordRepository();
    return DungeonCommand.of(
        new DungeonInfoCommands(
            registry,
            powerups,
            shared.runRepository(),
            shared.runs(),
            entry.gateways(),
            shared.ports().players(),
            shared.records().time()),
        new LeaderboardCommands(registry, shared.bestTimes(), recordRepository),
        new RunCommands(
            shared.runRepository(),
            entry.entries(),
            exits.runExitService(),
            new RespawnPointTeleporter(shared.runs(), shared.arrivalSafetyChecker()),
            exits.runEndService(),
            shared.staffPowerDetector(),
            recordRepository,
            shared.ports().worlds()),
        new GatewayCommands(registry, entry.gateways(), recordRepository, shared.ports().worlds()),
        play.offers());
  }

  void installGateway(String dungeon, Function<Commit, Optional<Location>> site) {
    Commit commit = shared.records().recordRepository().begin();
    entry.gateways().install(commit, dungeon, site);
    commit.submit();
  }

  void reload(List<DungeonDefinition> dungeons) {
    shared.registry().replace(dungeons);
    entry.gateways().refresh();
    shared.runRepository().all().stream()
        .filter(run -> shared.registry().find(run.booking().dungeon()).isEmpty())
        .forEach(run -> exits.runEndService().end(run.id(), RunEnding.BROKEN));
  }

  int activeRuns() {
    return (int) shared.runRepository().all().stream().filter(DungeonRun::active).count();
  }

  private boolean isFilling(DungeonRun run) {
    return entry.entries().hasMembersArriving(run);
  }
}
