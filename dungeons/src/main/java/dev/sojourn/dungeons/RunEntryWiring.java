package dev.sojourn.dungeons;

import dev.sojourn.dungeons.entry.DungeonEntryService;
import dev.sojourn.dungeons.entry.EntryPipeline;
import dev.sojourn.dungeons.entry.EntryQueue;
import dev.sojourn.dungeons.entry.EntryRequirementChecker;
import dev.sojourn.dungeons.entry.ReadyCheckStarter;
import dev.sojourn.dungeons.entry.RunAdmissionService;
import dev.sojourn.dungeons.entry.RunMatchmaker;
import dev.sojourn.dungeons.portal.GatewayEntryDetector;
import dev.sojourn.dungeons.portal.GatewayRegistry;
import dev.sojourn.dungeons.run.RunLayoutBuilder;
import dev.sojourn.dungeons.state.DungeonClearRepository;
import dev.sojourn.platform.HandleGroup;
import dev.sojourn.platform.ResourceHandle;
import dev.sojourn.platform.Scheduler;
import java.util.random.RandomGenerator;

/**
 * Creates and starts the services that take a player from a gateway, through the queue, into a run.
 */
record RunEntryWiring(GatewayRegistry gateways, DungeonEntryService entries) {

  static RunEntryWiring of(
      SharedRunServices shared,
      GatewayRegistry gateways,
      RunLayoutBuilder builder,
      RunLauncher launcher,
      RandomGenerator random) {
    DungeonPorts ports = shared.ports();
    DungeonDataServices records = shared.records();
    EntryRequirementChecker entryRequirementChecker =
        new EntryRequirementChecker(
            shared.registry(),
            records.playerDataService(),
            records.economy(),
            records.cooldowns(),
            new DungeonClearRepository(records.playerDataService()));
    RunAdmissionService admissions =
        new RunAdmissionService(
            shared.runRepository(),
            launcher.play().scripts(),
            launcher.startScriptRunner(),
            entryRequirementChecker,
            shared.kitService(),
            shared.staffPowerDetector(),
            records.playerDataService(),
            records.time(),
            ports.events(),
            launcher::launch,
            random);
    EntryPipeline entryPipeline =
        new EntryPipeline(
            shared.runRepository(),
            builder,
            shared.arrivalSafetyChecker(),
            entryRequirementChecker,
            admissions,
            ports.scheduler());
    RunMatchmaker runMatchmaker = new RunMatchmaker(shared.runRepository(), shared.runs());
    return new RunEntryWiring(
        gateways,
        new DungeonEntryService(
            shared.registry(),
            records.activities(),
            records.parties(),
            entryRequirementChecker,
            new ReadyCheckStarter(ports.players(), records.activities(), runMatchmaker),
            new EntryQueue(shared.registry(), runMatchmaker, entryPipeline),
            records.time()));
  }

  ResourceHandle start(SharedRunServices shared) {
    DungeonPorts ports = shared.ports();
    Scheduler scheduler = ports.scheduler();
    GatewayEntryDetector gatewayEntryDetector =
        new GatewayEntryDetector(gateways, entries, shared.runRepository(), ports.displays());
    HandleGroup handles = new HandleGroup();
    handles.add(gateways);
    handles.add(entries);
    handles.add(gateways.startParticles(scheduler, ports.players()));
    handles.add(scheduler.every(1, () -> gatewayEntryDetector.tick(ports.players().online())));
    handles.add(scheduler.every(1, entries::tick));
    return handles;
  }
}
