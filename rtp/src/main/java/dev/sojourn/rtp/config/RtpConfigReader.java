package dev.sojourn.rtp.config;

import dev.sojourn.common.safety.SpotSafetyRule;
import dev.sojourn.formats.document.ConfigNode;
import dev.sojourn.formats.document.NameMatcher;
import dev.sojourn.platform.BlockTags;
import dev.sojourn.platform.Permission;
import dev.sojourn.platform.WorldBorderArea;
import dev.sojourn.rtp.spot.AdjustorVerticalSearch;
import dev.sojourn.rtp.spot.VerticalSearch;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * Reads the {@code rtp} section, except {@code enabled}, which the caller reads.
 *
 * @param worlds the ids that a region may name, the main world first
 */
public record RtpConfigReader(
    List<String> worlds, BlockTags tags, TeleportExtensionRegistry extensions) {
  /** The subcommands and options of {@code /rtp}, which cannot be used as region names. */
  private static final Set<String> COMMAND_WORDS =
      Set.of("help", "info", "player", "biome", "menu", "reload", "scan");

  public RtpConfig read(ConfigNode section) {
    TeleportCosts costs = TeleportCosts.DEFAULT.overriddenBy(section);
    SpotSafetyRule safety = withDangerousBlocks(SpotSafetyRule.standard(), section.get("hazards"));
    ArrivalEffectsConfig arrival =
        ArrivalEffectsConfig.DEFAULT.overriddenBy(section.get("arrival"));
    List<RtpRegionConfig> regions = new ArrayList<>();
    section
        .get("regions")
        .entries()
        .forEach((key, node) ->
            regions.add(region(name(key, node, regions), node, costs, safety, arrival)));
    List<ProtectedArea> protectedAreas =
        section.get("protected").list(this::protectedArea).or(List.of());
    List<String> names =
        regions.isEmpty()
            ? RtpConfig.DEFAULT_REGION_NAMES
            : regions.stream().map(RtpRegionConfig::name).toList();
    AutomaticTeleportConfig automatic =
        AutomaticTeleportConfig.read(section.get("automatic"), names);
    return new RtpConfig(costs, safety, arrival, automatic, protectedAreas, regions);
  }

  private ProtectedArea protectedArea(ConfigNode node) {
    ConfigNode shape = node.get("shape");
    if (!shape.isPresent()) {
      shape.error("This is missing. Expected a shape, such as {center: [0, 0], radius: 100}.");
    }
    if (shape.get("distribution").isPresent()) {
      shape.get("distribution").error("A protected area has no distribution.");
    }
    return new ProtectedArea(
        world(node), RegionAreaConfig.read(shape, extensions.shapes()).outline());
  }

  private String world(ConfigNode node) {
    return node.get("world").oneOf(worlds).or(worlds.getFirst());
  }

  private Optional<VerticalSearch> vertical(ConfigNode region) {
    Map<String, VerticalSearch> known = extensions.verticals();
    List<String> names = new ArrayList<>(known.keySet());
    names.add(AdjustorVerticalSearch.FIXED);
    ConfigNode height = region.get("fixed-y");
    Optional<String> name = region.get("vertical").oneOf(names).optional();
    if (name.equals(Optional.of(AdjustorVerticalSearch.FIXED))) {
      return Optional.of(AdjustorVerticalSearch.fixedAt(height.integer(-2032, 2031).required()));
    }
    if (height.isPresent()) {
      height.error("This has an effect only with vertical: fixed.");
    }
    return name.map(known::get);
  }

  private RtpRegionConfig region(
      String name,
      ConfigNode node,
      TeleportCosts costs,
      SpotSafetyRule safety,
      ArrivalEffectsConfig arrival) {
    RegionCacheSizes cache = RegionCacheSizes.read(node.get("cache"));
    ConfigNode generatedOnly = node.get("generated-only");
    boolean keepsToGenerated = generatedOnly.bool().or(false);
    if (keepsToGenerated && cache.backlog() == 0) {
      generatedOnly.error("This needs a cache.backlog above 0: the backlog reads the files.");
    }
    Optional<RegionAreaConfig> area =
        node.get("shape").ifPresent(shape -> RegionAreaConfig.read(shape, extensions.shapes()));
    ConfigNode followBorder = node.get("follow-border");
    boolean followsBorder = followBorder.bool().or(false);
    if (followsBorder && area.isPresent()) {
      followBorder.error("This takes the place of shape: remove one of the two.");
    }
    return new RtpRegionConfig(
        name,
        world(node),
        followsBorder ? Optional.of(RegionAreaConfig.inside(WorldBorderArea.WIDEST)) : area,
        followsBorder,
        vertical(node),
        BiomeFilterReader.read(node.get("biomes")),
        withDangerousBlocks(safety, node.get("hazards")),
        keepsToGenerated,
        cache,
        costs.overriddenBy(node),
        arrival.overriddenBy(node.get("arrival")),
        node.get("permission")
            .string()
            .check(text -> text.matches("[\\w.-]+"), "is not a node such as sojourn.rtp.nether")
            .map(text -> Permission.operators(text.toLowerCase(Locale.ROOT)))
            .optional());
  }

  private SpotSafetyRule withDangerousBlocks(SpotSafetyRule rule, ConfigNode hazards) {
    SpotSafetyRule extended = rule;
    for (ConfigNode item : hazards.items()) {
      SpotSafetyRule before = extended;
      if (!item.isPresent()) {
        item.error("This is empty. If it starts with #, put it in quotes.");
      }
      extended =
          item.string().map(text -> before.withDangerousBlocks(List.of(text), tags)).or(before);
    }
    return extended;
  }

  private static String name(String key, ConfigNode node, List<RtpRegionConfig> earlier) {
    String name = key.strip().toLowerCase(Locale.ROOT).replace(' ', '_');
    if (!name.matches("[\\p{L}\\p{N}_-]{1,32}")) {
      node.error(
          NameMatcher.quote(key) + " is no region's name: use up to 32 letters, digits, _ or -.");
    } else if (COMMAND_WORDS.contains(name)) {
      node.error(NameMatcher.quote(key) + " is a word of /rtp, so no region can have that name.");
    } else if (earlier.stream().anyMatch(region -> region.name().equals(name))) {
      node.error("There is already a region named " + name + ".");
    }
    return name;
  }
}
