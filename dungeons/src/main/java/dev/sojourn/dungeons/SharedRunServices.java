package dev.sojourn.dungeons;

import dev.sojourn.common.safety.SpotSafetyRule;
import dev.sojourn.dungeons.definition.DungeonRegistry;
import dev.sojourn.dungeons.kit.DungeonKitService;
import dev.sojourn.dungeons.run.ArrivalSafetyChecker;
import dev.sojourn.dungeons.run.LiveRunRegistry;
import dev.sojourn.dungeons.run.RunMemberLookup;
import dev.sojourn.dungeons.run.RunRewardPayer;
import dev.sojourn.dungeons.run.RunVictoryRecorder;
import dev.sojourn.dungeons.run.StaffPowerDetector;
import dev.sojourn.dungeons.state.BestTimeRepository;
import dev.sojourn.dungeons.state.DungeonClearRepository;
import dev.sojourn.dungeons.state.RunRepository;
import dev.sojourn.dungeons.state.StoredDungeonState;

/** The state of the runs, and the services that entering, playing and leaving all depend on. */
record SharedRunServices(
    DungeonPorts ports,
    DungeonDataServices records,
    DungeonRegistry registry,
    RunRepository runRepository,
    RunMemberLookup runMemberLookup,
    LiveRunRegistry runs,
    ArrivalSafetyChecker arrivalSafetyChecker,
    DungeonKitService kitService,
    RunRewardPayer runRewardPayer,
    BestTimeRepository bestTimes,
    RunVictoryRecorder victories,
    StaffPowerDetector staffPowerDetector) {

  static SharedRunServices create(
      DungeonPorts ports,
      DungeonDataServices records,
      DungeonRegistry registry,
      StoredDungeonState storedDungeonState) {
    RunRepository runRepository = storedDungeonState.runRepository();
    RunMemberLookup runMemberLookup = new RunMemberLookup(ports.players(), ports.worlds());
    RunRewardPayer runRewardPayer =
        new RunRewardPayer(records.rewards(), runRepository, runMemberLookup);
    return new SharedRunServices(
        ports,
        records,
        registry,
        runRepository,
        runMemberLookup,
        new LiveRunRegistry(runRepository, runMemberLookup),
        new ArrivalSafetyChecker(SpotSafetyRule.standard()),
        new DungeonKitService(
            ports.inventorySnapshots(),
            player -> runRepository.of(player.id()).isPresent(),
            records.playerDataService(),
            records.recordRepository()),
        runRewardPayer,
        storedDungeonState.bestTimes(),
        new RunVictoryRecorder(
            runMemberLookup,
            runRewardPayer,
            new DungeonClearRepository(records.playerDataService()),
            storedDungeonState.bestTimes()),
        new StaffPowerDetector(runRepository, records.rewards()));
  }
}
