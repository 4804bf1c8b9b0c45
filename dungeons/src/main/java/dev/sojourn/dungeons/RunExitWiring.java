package dev.sojourn.dungeons;

import dev.sojourn.common.player.PlayerDataService;
import dev.sojourn.dungeons.ending.NonMemberEvictor;
import dev.sojourn.dungeons.ending.RunBoundaryEnforcer;
import dev.sojourn.dungeons.ending.RunDeathListener;
import dev.sojourn.dungeons.ending.RunEndService;
import dev.sojourn.dungeons.ending.RunExitService;
import dev.sojourn.dungeons.ending.RunLivesTracker;
import dev.sojourn.dungeons.offer.PowerupHookDispatcher;
import dev.sojourn.platform.EventBus;
import dev.sojourn.platform.HandleGroup;
import dev.sojourn.platform.Player;
import dev.sojourn.platform.ResourceHandle;
import java.util.function.Predicate;

/** Creates and starts the services that end runs and take members out of them. */
record RunExitWiring(RunEndService runEndService, RunExitService runExitService) {

  static RunExitWiring of(SharedRunServices shared, PowerupHookDispatcher hooks) {
    EventBus events = shared.ports().events();
    PlayerDataService playerDataService = shared.records().playerDataService();

    return new RunExitWiring(
        new RunEndService(
            shared.runRepository(),
            shared.runs(),
            shared.runMemberLookup(),
            shared.runRewardPayer(),
            shared.victories(),
            hooks,
            events),
        new RunExitService(
            shared.runRepository(),
            hooks,
            shared.kitService(),
            playerDataService,
            shared.records().time(),
            events,
            shared.ports().home()));
  }

  /** {@code arriving} tests whether a player is being teleported in and is not yet a member. */
  ResourceHandle start(SharedRunServices shared, Predicate<Player> arriving) {
    DungeonPorts ports = shared.ports();
    RunLivesTracker lives =
        new RunLivesTracker(shared.runRepository(), shared.records().playerDataService());
    RunDeathListener deaths =
        new RunDeathListener(
            shared.runs(), lives, shared.arrivalSafetyChecker(), runExitService, runEndService);
    NonMemberEvictor nonMemberEvictor = new NonMemberEvictor(ports.worlds(), ports.home());
    RunBoundaryEnforcer boundary =
        new RunBoundaryEnforcer(
            shared.runRepository(),
            shared.runs(),
            runExitService,
            deaths,
            nonMemberEvictor,
            ports.worlds());
    HandleGroup handles = new HandleGroup();
    handles.add(deaths.start(ports.events()));
    handles.add(shared.kitService().start(ports.events(), ports.scheduler(), ports.players()));
    handles.add(
        ports
            .scheduler()
            .every(
                1,
                () ->
                    boundary.tick(
                        ports.players().online().stream().filter(arriving.negate()).toList())));
    return handles;
  }
}
