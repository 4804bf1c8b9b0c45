package dev.sojourn.core.dungeon.definition;

import dev.sojourn.core.dungeon.powerup.PowerupPool;
import dev.sojourn.core.encounter.Scaling;
import dev.sojourn.core.text.Message;
import dev.sojourn.formats.block.Ids;
import dev.sojourn.formats.document.Field;
import dev.sojourn.formats.document.Names;
import dev.sojourn.formats.document.Node;
import java.time.Duration;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;

/** Reads the dungeon definition files of one set of datapacks. */
final class DefinitionReader {
  private static final Duration ABANDON_AFTER = Duration.ofHours(24);

  private final Known known;
  private final Function<Node, String> otherDungeon;
  private final Set<String> takenIds = new HashSet<>();

  /** {@code otherDungeon} reads a reference from one definition to another. */
  DefinitionReader(Known known, Function<Node, String> otherDungeon) {
    this.otherDungeon = otherDungeon;
    this.known = known;
  }

  Definition read(String pathId, Node root) {
    String id = root.get("id").id(pathId.substring(0, pathId.indexOf(':'))).or(pathId);
    if (!takenIds.add(id)) {
      root.get("id").error("Another file defines " + Names.quote(id) + " too.");
    }
    Set<Mode> modes =
        Set.copyOf(
            root.get("modes").list(m -> m.oneOf(Mode.class).required()).or(List.of(Mode.COMMON)));
    LayoutSpec layout = LayoutReader.read(root.get("structure"), known.content());
    Rooms rooms = Rooms.reachableFrom(layout.structure(), known.content());
    rooms.checkStart(root.get("structure"));
    ScriptReader scripts =
        new ScriptReader(
            known, rooms, modes, WaveReader.scaling(root.get("scaling"), Scaling.NONE));
    TeamPolicy policy = root.get("team_policy").oneOf(TeamPolicy.class).or(TeamPolicy.PARTY);
    Admission admission = root.get("admission").oneOf(Admission.class).or(Admission.SHARED);
    boolean alone = admission == Admission.PARTY && policy == TeamPolicy.SOLO;
    return new Definition(
        id,
        known.message(root.get("title_key")).or(Message.literal(Ids.path(id).replace('_', ' '))),
        root.get("difficulty").oneOf(Difficulty.class).or(Difficulty.COMMON),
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
        TermsReader.read(root, alone, known, otherDungeon),
        new Credit(
            root.get("reward").ifPresent(reward -> RewardReader.read(reward, known)),
            root.get("offline_credit").bool().or(false),
            RewardReader.chests(root.get("structure"), rooms, known),
            known.loot().loaded()));
  }

  private static Optional<Integer> timeLimit(Node node, Set<Mode> modes) {
    Field<Integer> ticks = node.clampedInteger(0, Integer.MAX_VALUE);
    if (modes.contains(Mode.TIMED)) {
      return Optional.of(ticks.check(t -> t > 0, "must be positive in a timed dungeon").required());
    }
    if (ticks.or(0) > 0) {
      node.warn("This has no effect, since the modes do not include timed.");
    }
    return Optional.empty();
  }

  private PowerupPool pool(Node node, Set<Mode> modes) {
    Map<String, Integer> weights = new HashMap<>();
    for (Node entry : node.items()) {
      Field<String> powerup = Known.builtIn(entry.get("powerup"), known.powerups().ids());
      if (!entry.get("powerup").isPresent()) {
        entry.get("powerup").error("This is missing. Expected the id of a powerup.");
      }
      int weight = entry.get("weight").clampedInteger(1, 1_000_000).or(1);
      powerup.optional().ifPresent(id -> weights.merge(id, weight, Integer::sum));
    }
    if (modes.contains(Mode.ROGUE_LIKE) == node.items().isEmpty()) {
      node.warn("Nothing is offered unless there is both a powerup pool and the mode rogue_like.");
    }
    return new PowerupPool(weights);
  }
}
