package dev.sojourn.rtp.config;

import dev.sojourn.common.safety.SpotSafetyRule;
import dev.sojourn.formats.document.ConfigNode;
import dev.sojourn.formats.document.NameMatcher;
import dev.sojourn.formats.document.RecordBinder;
import dev.sojourn.platform.BlockTags;
import dev.sojourn.platform.Permission;
import dev.sojourn.platform.WorldBorderArea;
import dev.sojourn.rtp.shape.MapPoint;
import dev.sojourn.rtp.spot.AdjustorVerticalSearch;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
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
    List<String> names = regionNames(section.get("regions"));
    RecordBinder binder =
        binder().withIds("region", names.isEmpty() ? RtpConfig.DEFAULT_REGION_NAMES : names);
    RtpSection.Inherited shared = binder.bind(section, RtpSection.Inherited.class);
    RtpSection rtp =
        binder
            .inheriting(shared.costs())
            .inheriting(shared.arrival())
            .bind(section, RtpSection.class);
    SpotSafetyRule safety = SpotSafetyRule.standard().withDangerousBlocks(shared.hazards(), tags);
    return new RtpConfig(
        shared.costs(),
        safety,
        shared.arrival(),
        rtp.automatic(),
        rtp.protectedAreas().stream()
            .map(area ->
                new ProtectedArea(area.world().orElse(worlds.getFirst()), area.shape().outline()))
            .toList(),
        rtp.regions().entrySet().stream()
            .map(region -> region(regionName(region.getKey()), region.getValue(), safety))
            .toList());
  }

  private RecordBinder binder() {
    List<String> verticals = new ArrayList<>(extensions.verticals().keySet());
    verticals.add(AdjustorVerticalSearch.FIXED);
    return RecordBinder.KEBAB_CASE
        .withIds("world", worlds)
        .withIds("vertical", verticals)
        .withTypes(
            ShapeSection.Outline.class, extensions.shapes().keySet(), ShapeSection.AddOnShape.class)
        .withReader("add-on shape", node -> node.oneOf(extensions.shapes()))
        .withReader("biome", VanillaBiomes::readName)
        .withReader(
            "block",
            node ->
                node.string()
                    .validate(
                        text -> SpotSafetyRule.standard().withDangerousBlocks(List.of(text), tags)))
        .withReader(
            MapPoint.class,
            node -> node.coordinates("x", "z").map(at -> new MapPoint(at.get(0), at.get(1))));
  }

  private RtpRegionConfig region(String name, RtpSection.Region region, SpotSafetyRule safety) {
    return new RtpRegionConfig(
        name,
        region.world().orElse(worlds.getFirst()),
        region.followBorder()
            ? Optional.of(RegionAreaConfig.inside(WorldBorderArea.WIDEST))
            : region.shape(),
        region.followBorder(),
        region.hasFixedHeight()
            ? region.fixedY().map(AdjustorVerticalSearch::fixedAt)
            : region.vertical().map(extensions.verticals()::get),
        region.biomes(),
        safety.withDangerousBlocks(region.own().hazards(), tags),
        region.generatedOnly(),
        region.cache(),
        region.own().costs(),
        region.own().arrival(),
        region.permission().map(node -> Permission.operators(node.toLowerCase(Locale.ROOT))));
  }

  private static List<String> regionNames(ConfigNode regions) {
    List<String> names = new ArrayList<>();
    regions
        .entries()
        .forEach((key, node) -> {
          String name = regionName(key);
          if (!name.matches("[\\p{L}\\p{N}_-]{1,32}")) {
            node.error(
                NameMatcher.quote(key)
                    + " is no region's name: use up to 32 letters, digits, _ or -.");
          } else if (COMMAND_WORDS.contains(name)) {
            node.error(
                NameMatcher.quote(key) + " is a word of /rtp, so no region can have that name.");
          } else if (names.contains(name)) {
            node.error("There is already a region named " + name + ".");
          }
          names.add(name);
        });
    return names;
  }

  private static String regionName(String key) {
    return key.strip().toLowerCase(Locale.ROOT).replace(' ', '_');
  }
}
