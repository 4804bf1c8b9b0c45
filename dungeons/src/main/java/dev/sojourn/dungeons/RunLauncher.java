package dev.sojourn.dungeons;

import dev.sojourn.common.safety.SpotSafetyRule;
import dev.sojourn.common.storage.GameTickCounter;
import dev.sojourn.dungeons.ending.RunDeadlineChecker;
import dev.sojourn.dungeons.entry.StartScriptRunner;
import dev.sojourn.dungeons.gate.RunGateOpener;
import dev.sojourn.dungeons.portal.RunReturnPortals;
import dev.sojourn.dungeons.run.LiveRun;
import dev.sojourn.dungeons.run.RoomEntityDisplay;
import dev.sojourn.dungeons.run.RunMemberLookup;
import dev.sojourn.dungeons.run.RunProjection;
import dev.sojourn.dungeons.script.HazardOutcomeHandler;
import dev.sojourn.dungeons.script.LineOfSightChecker;
import dev.sojourn.dungeons.script.LootChestService;
import dev.sojourn.dungeons.script.PendingTeleportRunner;
import dev.sojourn.dungeons.script.RunCheckpointTracker;
import dev.sojourn.dungeons.script.RunHazardTicker;
import dev.sojourn.dungeons.script.ScriptTriggerScanner;
import dev.sojourn.dungeons.state.RunRepository;
import java.util.List;

/** Starts a new or resumed run by creating its projections and registering it to be ticked. */
record RunLauncher(
    SharedRunServices shared,
    RunPlayWiring play,
    RunExitWiring exits,
    StartScriptRunner startScriptRunner) {

  void launch(LiveRun run) {
    DungeonPorts ports = shared.ports();
    RunRepository runRepository = shared.runRepository();
    RunMemberLookup runMemberLookup = shared.runMemberLookup();
    GameTickCounter time = shared.records().time();
    SpotSafetyRule rule = SpotSafetyRule.standard();
    LineOfSightChecker sight = new LineOfSightChecker(run.instance().world(), rule);
    HazardOutcomeHandler hazardOutcomeHandler =
        new HazardOutcomeHandler(
            play.scripts(),
            play.offers(),
            runMemberLookup,
            shared.runRewardPayer(),
            ports.events());
    List<RunProjection> projections =
        List.of(
            (session, present) -> shared.staffPowerDetector().checkMembers(session, present),
            new RunDeadlineChecker(
                run, runRepository, runMemberLookup, exits.runEndService(), time),
            startScriptRunner.delayUntilStarted(
                run, new ScriptTriggerScanner(run, play.scriptDispatcher(), sight, time)),
            new RunCheckpointTracker(run, runRepository, runMemberLookup, rule),
            new PendingTeleportRunner(run, runRepository, shared.records().playerDataService()),
            new RunHazardTicker(run, runRepository, ports.encounters(), hazardOutcomeHandler),
            new RoomEntityDisplay(run, ports.displays()),
            new RunGateOpener(run, ports.displays(), time),
            new RunReturnPortals(run, ports.displays(), exits.runExitService()));
    LootChestService.placeMissingChests(run);
    shared.runs().add(run, projections);
  }
}
