package dev.sojourn.sites.type;

import dev.sojourn.formats.block.NamespacedIds;
import dev.sojourn.formats.document.ConfigNode;
import dev.sojourn.gameplay.loot.LootTableRegistry;
import dev.sojourn.platform.Message;
import dev.sojourn.sites.resonance.RelicAttunement;
import dev.sojourn.sites.resonance.RelicLean;
import dev.sojourn.sites.resonance.RelicTendency;
import dev.sojourn.sites.resonance.ResonanceTable;
import dev.sojourn.sites.resonance.SitePosture;
import dev.sojourn.sites.resonance.SiteResonance;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** Reads one file of {@code data/<namespace>/sites}. */
final class SiteTypeReader {
  private static final Pattern PATTERN_KEY = Pattern.compile("[a-z0-9_.-]{1,64}");

  private final SiteTypeKnownIds known;
  private final SiteTypeFieldReader fields;

  SiteTypeReader(SiteTypeKnownIds known, LootTableRegistry loot) {
    this.known = known;
    this.fields = new SiteTypeFieldReader(known, loot);
  }

  SiteTypeDefinition read(String id, ConfigNode root) {
    // For editors, which find the schema by it.
    root.get("$schema").skipKeyChecks();
    return new SiteTypeDefinition(
        id,
        known.name(root).orElseGet(() -> Message.literal(id)),
        host(root.get("host")),
        anchor(root.get("anchor")),
        root.get("biomes").list(this::adjustment).or(List.of()),
        activation(root.get("activation")),
        new SiteRuntimeParametersReader(fields).read(root.get("runtime")),
        new ResonanceTable(root.get("resonance").list(SiteTypeReader::row).or(List.of())),
        recovery(root.get("recovery")));
  }

  private static HostStructureRule host(ConfigNode node) {
    return new HostStructureRule(
        node.get("structures").list(item -> item.id().required()).or(List.of()),
        node.get("priority").integer(-1000, 1000).or(0));
  }

  private static SiteAnchorRule anchor(ConfigNode node) {
    return new SiteAnchorRule(
        node.get("from").oneOf(SiteAnchorRule.Origin.class).or(SiteAnchorRule.Origin.FIRST_PIECE),
        node.get("search").integer(0, 24).or(16),
        node.get("max_depth").integer(0, 384).or(12));
  }

  private SiteBiomeAdjustment adjustment(ConfigNode node) {
    Map<String, String> standIns = new HashMap<>();
    for (ConfigNode swap : node.get("guardians").items()) {
      standIns.put(
          known.mobs().readType(swap.get("replace")).required(),
          known.mobs().readType(swap.get("with")).required());
    }
    return new SiteBiomeAdjustment(
        SiteTypeFieldReader.nonEmptyList(node.get("in"), this::biome),
        node.get("decay").decimal(0.1, 10).or(1.0),
        node.get("damage").decimal(0, 10).or(1.0),
        Map.copyOf(standIns));
  }

  /** Only the game's own biomes can be checked: an imported world may have others. */
  private String biome(ConfigNode node) {
    String id = node.id().required();
    return NamespacedIds.withoutDefaultNamespace(id).equals(id)
        ? id
        : node.oneOf(known.biomes()).required();
  }

  private SiteActivationRule activation(ConfigNode node) {
    return new SiteActivationRule(
        node.get("range").integer(2, 32).or(12),
        known.items().read(node.get("item")).or("minecraft:brush"),
        fields.cost(node.get("cost")));
  }

  private static ResonanceTable.Row row(ConfigNode node) {
    String pattern =
        node.get("pattern")
            .string()
            .check(PATTERN_KEY.asMatchPredicate(), "is not a key such as tremor.brace")
            .required();
    return new ResonanceTable.Row(
        node.get("tendency").oneOf(RelicTendency.class).optional(),
        node.get("lean").oneOf(RelicLean.class).optional(),
        node.get("posture").oneOf(SitePosture.class).optional(),
        node.get("identification").integer(0, 3).or(0),
        new SiteResonance(node.get("state").oneOf(SiteResonance.State.class).required(), pattern));
  }

  private SiteRecoveryRule recovery(ConfigNode node) {
    ConfigNode relic = node.get("relic");
    RelicAttunement attunement =
        new RelicAttunement(
            relic.get("tendency").oneOf(RelicTendency.class).required(),
            relic.get("lean").oneOf(RelicLean.class).required());
    return new SiteRecoveryRule(
        new SiteRecoveryRule.Relic(
            known.items().read(relic.get("item")).or("minecraft:echo_shard"), attunement),
        fields.goods(node.get("loot")),
        fields.goods(node.get("finds")),
        node.get("knowledge").integer(0, 1000).or(1),
        SiteTypeFieldReader.ticks(node.get("renews_after")).optional(),
        SiteTypeFieldReader.ticks(node.get("collapse_cooldown")).optional());
  }
}
