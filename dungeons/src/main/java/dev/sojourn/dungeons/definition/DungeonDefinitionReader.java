package dev.sojourn.dungeons.definition;

import dev.sojourn.dungeons.powerup.PowerupPool;
import dev.sojourn.formats.block.NamespacedIds;
import dev.sojourn.formats.document.ConfigNode;
import dev.sojourn.formats.document.ConfigValue;
import dev.sojourn.formats.document.NameMatcher;
import dev.sojourn.gameplay.encounter.WaveScaling;
import dev.sojourn.platform.Message;
import java.time.Duration;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;

/** Reads the dungeon definition files of one set of datapacks. */
final class DungeonDefinitionReader {
  private static final Duration ABANDON_AFTER = Duration.ofHours(24);

  private final DungeonReadContext context;
  private final Function<ConfigNode, String> otherDungeon;
  private final Set<String> takenIds = new HashSet<>();

  /** {@code otherDungeon} reads a reference from one definition to another. */
  DungeonDefinitionReader(DungeonReadContext context, Function<ConfigNode, String> otherDungeon) {
    this.otherDungeon = otherDungeon;
    this.context = context;
  }

  DungeonDefinition read(String pathId, ConfigNode root) {
    String id = root.get("id").id(pathId.substring(0, pathId.indexOf(':'))).or(pathId);
    if (!takenIds.add(id)) {
      root.get("id").error("Another file defines " + NameMatcher.quote(id) + " too.");
    }
    Set<DungeonMode> modes =
        Set.copyOf(
            root.get("modes")
                .list(m -> m.oneOf(DungeonMode.class).required())
                .or(List.of(DungeonMode.COMMON)));
    DungeonLayoutConfig layout = LayoutConfigReader.read(root.get("structure"), context.content());
    ReachableTemplates reachableTemplates =
        ReachableTemplates.reachableFrom(layout.structure(), context.content());
    reachableTemplates.checkStart(root.get("structure"));
    DungeonScriptReader scripts =
        new DungeonScriptReader(
            context,
            reachableTemplates,
            modes,
            HazardWaveReader.scaling(root.get("scaling"), WaveScaling.NONE));
    TeamPolicy policy = root.get("team_policy").oneOf(TeamPolicy.class).or(TeamPolicy.PARTY);
    AdmissionMode admission =
        root.get("admission").oneOf(AdmissionMode.class).or(AdmissionMode.SHARED);
    boolean alone = admission == AdmissionMode.PARTY && policy == TeamPolicy.SOLO;
    return new DungeonDefinition(
        id,
        context
            .message(root.get("title_key"))
            .or(Message.literal(NamespacedIds.path(id).replace('_', ' '))),
        root.get("difficulty").oneOf(DungeonDifficulty.class).or(DungeonDifficulty.COMMON),
        modes,
        policy,
        admission,
        timeLimit(root.get("time_limit_ticks"), modes),
        root.get("abandon_after")
            .duration()
            .check(time -> time.toSeconds() >= 1, "must be a second or more")
            .or(ABANDON_AFTER),
        layout,
        scripts.read(root.get("scripts")),
        pool(root.get("powerup_pool"), modes),
        EntryRulesReader.read(root, alone, context, otherDungeon),
        new DungeonRewardConfig(
            root.get("reward").ifPresent(reward -> DungeonRewardReader.read(reward, context)),
            root.get("offline_credit").bool().or(false),
            DungeonRewardReader.chests(root.get("structure"), reachableTemplates, context),
            context.loot().loaded()));
  }

  private static Optional<Integer> timeLimit(ConfigNode node, Set<DungeonMode> modes) {
    ConfigValue<Integer> ticks = node.clampedInteger(0, Integer.MAX_VALUE);
    if (modes.contains(DungeonMode.TIMED)) {
      return Optional.of(ticks.check(t -> t > 0, "must be positive in a timed dungeon").required());
    }
    if (ticks.or(0) > 0) {
      node.warn("This has no effect, since the modes do not include timed.");
    }
    return Optional.empty();
  }

  private PowerupPool pool(ConfigNode node, Set<DungeonMode> modes) {
    Map<String, Integer> weights = new HashMap<>();
    for (ConfigNode entry : node.items()) {
      ConfigValue<String> powerup =
          DungeonReadContext.builtIn(entry.get("powerup"), context.powerups().ids());
      if (!entry.get("powerup").isPresent()) {
        entry.get("powerup").error("This is missing. Expected the id of a powerup.");
      }
      int weight = entry.get("weight").clampedInteger(1, 1_000_000).or(1);
      powerup.optional().ifPresent(id -> weights.merge(id, weight, Integer::sum));
    }
    if (modes.contains(DungeonMode.ROGUE_LIKE) == node.items().isEmpty()) {
      node.warn("Nothing is offered unless there is both a powerup pool and the mode rogue_like.");
    }
    return new PowerupPool(weights);
  }
}
