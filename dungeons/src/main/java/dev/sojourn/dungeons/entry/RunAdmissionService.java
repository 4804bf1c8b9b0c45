package dev.sojourn.dungeons.entry;

import dev.sojourn.common.economy.PendingPayment;
import dev.sojourn.common.player.PlayerDataService;
import dev.sojourn.common.storage.GameTickCounter;
import dev.sojourn.dungeons.definition.ScriptTrigger;
import dev.sojourn.dungeons.kit.DungeonKitService;
import dev.sojourn.dungeons.run.LiveRun;
import dev.sojourn.dungeons.run.RunEvent;
import dev.sojourn.dungeons.run.StaffPowerDetector;
import dev.sojourn.dungeons.script.ScriptRunner;
import dev.sojourn.dungeons.script.TriggerSource;
import dev.sojourn.dungeons.state.DungeonRun;
import dev.sojourn.dungeons.state.RunMember;
import dev.sojourn.dungeons.state.RunPlacement;
import dev.sojourn.dungeons.state.RunRepository;
import dev.sojourn.dungeons.state.RunTimeline;
import dev.sojourn.dungeons.state.RunTransaction;
import dev.sojourn.platform.EventBus;
import dev.sojourn.platform.Message;
import dev.sojourn.platform.Player;
import java.util.function.Consumer;

/**
 * Makes a player who has arrived a member of the run, in one commit with their saved state, their
 * entry fee and their kit.
 */
public final class RunAdmissionService {
  private final RunRepository runRepository;
  private final ScriptRunner scripts;
  private final StartScriptRunner startScriptRunner;
  private final EntryRequirementChecker entryRequirementChecker;
  private final DungeonKitService kitService;
  private final StaffPowerDetector staffPowerDetector;
  private final PlayerDataService playerDataService;
  private final GameTickCounter time;
  private final EventBus events;
  private final RunLauncher launcher;

  public RunAdmissionService(
      RunRepository runRepository,
      ScriptRunner scripts,
      StartScriptRunner startScriptRunner,
      EntryRequirementChecker entryRequirementChecker,
      DungeonKitService kitService,
      StaffPowerDetector staffPowerDetector,
      PlayerDataService playerDataService,
      GameTickCounter time,
      EventBus events,
      RunLauncher launcher) {
    this.runRepository = runRepository;
    this.scripts = scripts;
    this.startScriptRunner = startScriptRunner;
    this.entryRequirementChecker = entryRequirementChecker;
    this.kitService = kitService;
    this.staffPowerDetector = staffPowerDetector;
    this.playerDataService = playerDataService;
    this.time = time;
    this.events = events;
    this.launcher = launcher;
  }

  /** Creates the run too, if the attempt is the one that built its layout. */
  void admit(EntryAttempt entry, LiveRun run, PendingPayment fee) {
    Consumer<RunTransaction> join =
        runTransaction -> {
          addMember(runTransaction, entry, run, fee);
          if (entry.isCreatingRun()) {
            new RunEvent.SessionStarted(runTransaction.run())
                .publishAfterCommit(runTransaction, events);
          }
          fireEntryScripts(runTransaction, entry.player(), run);
        };
    if (entry.isCreatingRun()) {
      launcher.launch(run);
      RunTimeline timeline = RunTimeline.starting(time.now(), run.dungeon().timeLimit());
      RunPlacement placement = run.placedDungeonLayout().runPlacement();
      runRepository.open(DungeonRun.create(run.id(), entry.runOrigin(), placement, timeline), join);
    } else {
      runRepository.change(run.id(), join);
    }
  }

  private void addMember(
      RunTransaction runTransaction,
      EntryAttempt entry,
      LiveRun run,
      PendingPayment pendingPayment) {
    Player player = entry.player();
    if (runTransaction.run().inProgress()) {
      runTransaction.update(session -> session.with(player.id(), RunMember.NEW));
      entryRequirementChecker.charge(
          runTransaction.commit(),
          player,
          run.dungeon().id(),
          entry.requirements(),
          pendingPayment);
      long cost = entry.requirements().cost().coins();
      if (cost > 0) {
        runTransaction.updatePayments(payments -> payments.withFee(player.id(), cost));
      }
      if (entry.isByStaff() || staffPowerDetector.hasStaffPowers(player)) {
        runTransaction.update(DungeonRun::unranked);
      }
    } else {
      // Admit them as an onlooker. Otherwise an extraction whose members are offline would block
      // the gateway.
      runTransaction.update(session -> session.with(player.id(), RunMember.ONLOOKER));
      runTransaction.commit().then(() -> player.tell(Message.of("dungeon.onlooker")));
    }
    run.dungeon()
        .entryRules()
        .kit()
        .ifPresent(kit -> kitService.swapInKit(runTransaction.commit(), player, kit));
    playerDataService.save(runTransaction.commit(), player);
  }

  private void fireEntryScripts(RunTransaction runTransaction, Player player, LiveRun run) {
    new RunEvent.PlayerEntered(runTransaction.run(), player)
        .publishAfterCommit(runTransaction, events);
    startScriptRunner.runIfDue(runTransaction, run, player);
    TriggerSource triggerSource =
        TriggerSource.by(player, run.placedDungeonLayout().runPlacement().arrival());
    scripts.fire(runTransaction, run, new ScriptTrigger.PlayerEntered(), triggerSource);
  }
}
