package dev.sojourn.authoring.simulate;

import dev.sojourn.dungeons.action.DungeonActionContext;
import dev.sojourn.dungeons.definition.DungeonDefinition;
import dev.sojourn.dungeons.definition.DungeonScript;
import dev.sojourn.dungeons.definition.ScriptTrigger;
import dev.sojourn.dungeons.layout.DungeonGate;
import dev.sojourn.dungeons.layout.DungeonLayout;
import dev.sojourn.dungeons.state.ActiveHazard;
import dev.sojourn.dungeons.state.RunProgress;
import dev.sojourn.formats.block.BlockPos;
import dev.sojourn.gameplay.action.ActionRecipients;
import dev.sojourn.gameplay.reward.RewardDefinition;
import dev.sojourn.platform.Player;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * A run with one simulated player. The scripts' own actions change its progress, as they do a live
 * run's, and the player's walk follows the gates, fights and teleports in that.
 */
final class SimulatedRun {
  private static final UUID PLAYER = new UUID(0, 0);

  private final DungeonDefinition dungeon;
  private final DungeonLayout layout;
  private final LayoutCollisionMap map;
  private final ReachabilitySearch search;
  private final PlaythroughTaskQueue tasks;
  private final PlaythroughScriptRunner scripts;
  private final Set<DungeonGate> closedGates;

  /** The script that started each fight that is not yet won, by the hazard's id. */
  private final Map<String, String> fights = new LinkedHashMap<>();

  /** Problems met on the way. They are reported only if the run is not completed. */
  private final Set<String> problems = new LinkedHashSet<>();

  private RunProgress progress = RunProgress.NONE;
  private int firings;
  private boolean completed;

  SimulatedRun(
      DungeonDefinition dungeon,
      DungeonLayout layout,
      LayoutCollisionMap map,
      ReachabilitySearch search,
      PlaythroughTaskQueue tasks) {
    this.dungeon = dungeon;
    this.layout = layout;
    this.map = map;
    this.search = search;
    this.tasks = tasks;
    this.closedGates = new LinkedHashSet<>(layout.gates());
    this.scripts = new PlaythroughScriptRunner(dungeon, this::execute);
  }

  PlaythroughScriptRunner scripts() {
    return scripts;
  }

  List<String> faults() {
    List<String> faults = new ArrayList<>();
    fights.forEach((id, script) ->
        faults.add(
            "Nobody can walk to the fight of the script '%s', at %s."
                .formatted(script, hazard(id).fight().anchor())));
    if (!completed) {
      faults.add("No script completes the run.");
      faults.addAll(problems);
      scripts.stillLocked().forEach(faults::add);
    }
    return faults;
  }

  Stream<DungeonGate> shutGates() {
    return closedGates.stream();
  }

  private void execute(DungeonScript script, BlockPos firedAt) {
    int count = ++firings;
    for (int index = 0; index < script.actions().size(); index++) {
      String id = DungeonActionContext.idOf(script.id(), count, index);
      script.actions().get(index).run(new Context(script, id, firedAt));
    }
  }

  /** Has the player's walk follow what a script has just changed. */
  private void followProgress(String script) {
    for (DungeonGate gate : layout.gates()) {
      if (progress.unlockedAt(gate.marker().pos()).isPresent() && closedGates.remove(gate)) {
        search.open(gate.cells());
      }
    }
    progress
        .hazards()
        .forEach((id, hazard) -> {
          if (fights.putIfAbsent(id, script) == null) {
            tasks.addUrgent(WalkGoal.touching(hazard.fight().anchor(), map), () -> win(id));
          }
        });
    progress.waypoints().destination(PLAYER).ifPresent(search::teleportTo);
    progress = progress.updateWaypoints(points -> points.withoutPendingTeleport(PLAYER));
  }

  private void win(String id) {
    ActiveHazard won = hazard(id);
    BlockPos anchor = won.fight().anchor();
    progress = progress.withoutHazard(id);
    fights.remove(id);
    boolean wasLast = fights.isEmpty();
    if (won.name().isPresent()) {
      scripts.fire(new ScriptTrigger.HazardCleared(won.name()), anchor);
    }
    if (wasLast) {
      scripts.fire(new ScriptTrigger.HazardCleared(Optional.empty()), anchor);
    }
  }

  private ActiveHazard hazard(String id) {
    return Objects.requireNonNull(progress.hazards().get(id));
  }

  /** What one action sees of the run. */
  private final class Context implements DungeonActionContext {
    private final DungeonScript script;
    private final String id;
    private final BlockPos firedAt;

    Context(DungeonScript script, String id, BlockPos firedAt) {
      this.script = script;
      this.id = id;
      this.firedAt = firedAt;
    }

    @Override
    public String id() {
      return id;
    }

    @Override
    public DungeonDefinition dungeon() {
      return dungeon;
    }

    @Override
    public String world() {
      return "simulated";
    }

    @Override
    public long now() {
      return 0;
    }

    @Override
    public List<UUID> members(ActionRecipients to) {
      return List.of(PLAYER);
    }

    @Override
    public int membersOnline() {
      return 1;
    }

    @Override
    public DungeonLayout layout() {
      return layout;
    }

    @Override
    public BlockPos firedAt() {
      return firedAt;
    }

    @Override
    public void skip(String reason) {
      problems.add("The script '" + script.id() + "' " + reason + ".");
    }

    @Override
    public RunProgress progress() {
      return progress;
    }

    @Override
    public void updateProgress(UnaryOperator<RunProgress> change) {
      progress = change.apply(progress);
      followProgress(script.id());
    }

    @Override
    public void complete(int delayTicks) {
      completed = true;
    }

    @Override
    public void raiseSignal(String name) {
      scripts.raise(name, script, firedAt);
    }

    // These four change neither where a player can go nor what runs next.

    @Override
    public void offerPowerups() {}

    @Override
    public void afterCommit(ActionRecipients to, Consumer<Player> effect) {}

    @Override
    public void giveEffect(ActionRecipients to, String effect, int level, int ticks) {}

    @Override
    public void pay(ActionRecipients to, RewardDefinition reward) {}
  }
}
