package dev.sojourn.dungeons;

import dev.sojourn.common.safety.SpotSafetyRule;
import dev.sojourn.dungeons.offer.PowerupEntityAdapter;
import dev.sojourn.dungeons.offer.PowerupHookDispatcher;
import dev.sojourn.dungeons.offer.PowerupOfferService;
import dev.sojourn.dungeons.powerup.PowerupRegistry;
import dev.sojourn.dungeons.script.LootChestService;
import dev.sojourn.dungeons.script.ScriptActionExecutor;
import dev.sojourn.dungeons.script.ScriptDispatcher;
import dev.sojourn.dungeons.script.ScriptRunner;
import dev.sojourn.dungeons.script.ScriptTriggerListener;
import dev.sojourn.dungeons.state.RunRepository;
import dev.sojourn.platform.EventBus;
import dev.sojourn.platform.HandleGroup;
import dev.sojourn.platform.ResourceHandle;
import dev.sojourn.platform.Scheduler;
import java.util.random.RandomGenerator;

/** Creates and starts the services used inside a run: powerups, scripts and chests. */
record RunPlayWiring(
    PowerupHookDispatcher hooks,
    PowerupOfferService offers,
    ScriptRunner scripts,
    ScriptDispatcher scriptDispatcher,
    LootChestService chests) {

  static RunPlayWiring of(
      SharedRunServices shared, PowerupRegistry powerups, RandomGenerator random) {
    DungeonPorts ports = shared.ports();
    DungeonDataServices records = shared.records();
    RunRepository runRepository = shared.runRepository();
    PowerupEntityAdapter powerupEntityAdapter =
        new PowerupEntityAdapter(records.effects(), ports.entities(), ports.scheduler());
    PowerupHookDispatcher hooks =
        new PowerupHookDispatcher(
            powerups, runRepository, shared.runMemberLookup(), powerupEntityAdapter);
    PowerupOfferService offers =
        new PowerupOfferService(
            runRepository,
            powerups,
            hooks,
            records.recordRepository(),
            records.playerDataService(),
            random);
    ScriptRunner scripts =
        new ScriptRunner(
            new ScriptActionExecutor(
                shared.runMemberLookup(),
                offers,
                shared.runRewardPayer(),
                shared.victories(),
                ports.events(),
                records.effects(),
                SpotSafetyRule.standard()));
    return new RunPlayWiring(
        hooks,
        offers,
        scripts,
        new ScriptDispatcher(runRepository, scripts, records.time()),
        new LootChestService(runRepository, shared.runRewardPayer()));
  }

  ResourceHandle start(SharedRunServices shared) {
    EventBus events = shared.ports().events();
    Scheduler scheduler = shared.ports().scheduler();
    HandleGroup handles = new HandleGroup();
    handles.add(hooks.start(events, scheduler));
    handles.add(offers.start(events));
    handles.add(offers.remind(scheduler, shared.ports().players()));
    handles.add(
        new ScriptTriggerListener(
                shared.runs(), scriptDispatcher, chests, shared.records().recordRepository())
            .start(events));
    return handles;
  }
}
