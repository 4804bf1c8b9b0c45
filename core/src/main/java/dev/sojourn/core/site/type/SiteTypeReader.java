package dev.sojourn.core.site.type;

import dev.sojourn.core.loot.LootTables;
import dev.sojourn.core.site.resonance.Attunement;
import dev.sojourn.core.site.resonance.Lean;
import dev.sojourn.core.site.resonance.Posture;
import dev.sojourn.core.site.resonance.Resonance;
import dev.sojourn.core.site.resonance.ResonanceTable;
import dev.sojourn.core.site.resonance.Tendency;
import dev.sojourn.core.text.Message;
import dev.sojourn.formats.block.Ids;
import dev.sojourn.formats.document.Node;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** Reads one file of {@code data/<namespace>/sites}. */
final class SiteTypeReader {
  private static final Pattern PATTERN_KEY = Pattern.compile("[a-z0-9_.-]{1,64}");

  private final Vocabulary known;
  private final Parts parts;

  SiteTypeReader(Vocabulary known, LootTables loot) {
    this.known = known;
    this.parts = new Parts(known, loot);
  }

  SiteTypeDefinition read(String id, Node root) {
    // For editors, which find the schema by it.
    root.get("$schema").foreign();
    return new SiteTypeDefinition(
        id,
        known.name(root).orElseGet(() -> Message.literal(id)),
        host(root.get("host")),
        anchor(root.get("anchor")),
        root.get("biomes").list(this::adjustment).or(List.of()),
        activation(root.get("activation")),
        new RuntimeReader(parts).read(root.get("runtime")),
        new ResonanceTable(root.get("resonance").list(SiteTypeReader::row).or(List.of())),
        recovery(root.get("recovery")));
  }

  private static HostRule host(Node node) {
    return new HostRule(
        node.get("structures").list(item -> item.id().required()).or(List.of()),
        node.get("priority").integer(-1000, 1000).or(0));
  }

  private static AnchorRule anchor(Node node) {
    return new AnchorRule(
        node.get("from").oneOf(AnchorRule.Origin.class).or(AnchorRule.Origin.FIRST_PIECE),
        node.get("search").integer(0, 24).or(16),
        node.get("max_depth").integer(0, 384).or(12));
  }

  private BiomeAdjustment adjustment(Node node) {
    Map<String, String> standIns = new HashMap<>();
    for (Node swap : node.get("guardians").items()) {
      standIns.put(
          known.mobs().readType(swap.get("replace")).required(),
          known.mobs().readType(swap.get("with")).required());
    }
    return new BiomeAdjustment(
        Parts.some(node.get("in"), this::biome),
        node.get("decay").decimal(0.1, 10).or(1.0),
        node.get("damage").decimal(0, 10).or(1.0),
        Map.copyOf(standIns));
  }

  /** Only the game's own biomes can be checked: an imported world may have others. */
  private String biome(Node node) {
    String id = node.id().required();
    return Ids.brief(id).equals(id) ? id : node.oneOf(known.biomes()).required();
  }

  private ActivationRule activation(Node node) {
    return new ActivationRule(
        node.get("range").integer(2, 32).or(12),
        known.items().read(node.get("item")).or("minecraft:brush"),
        parts.cost(node.get("cost")));
  }

  private static ResonanceTable.Row row(Node node) {
    String pattern =
        node.get("pattern")
            .string()
            .check(PATTERN_KEY.asMatchPredicate(), "is not a key such as tremor.brace")
            .required();
    return new ResonanceTable.Row(
        node.get("tendency").oneOf(Tendency.class).optional(),
        node.get("lean").oneOf(Lean.class).optional(),
        node.get("posture").oneOf(Posture.class).optional(),
        node.get("identification").integer(0, 3).or(0),
        new Resonance(node.get("state").oneOf(Resonance.State.class).required(), pattern));
  }

  private RecoveryRule recovery(Node node) {
    Node relic = node.get("relic");
    Attunement attunement =
        new Attunement(
            relic.get("tendency").oneOf(Tendency.class).required(),
            relic.get("lean").oneOf(Lean.class).required());
    return new RecoveryRule(
        new RecoveryRule.Relic(
            known.items().read(relic.get("item")).or("minecraft:echo_shard"), attunement),
        parts.goods(node.get("loot")),
        parts.goods(node.get("finds")),
        node.get("knowledge").integer(0, 1000).or(1),
        Parts.ticks(node.get("renews_after")).optional(),
        Parts.ticks(node.get("collapse_cooldown")).optional());
  }
}
