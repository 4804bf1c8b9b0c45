package dev.sojourn.rtp.config;

import dev.sojourn.formats.block.NamespacedIds;
import dev.sojourn.formats.document.ConfigNode;
import dev.sojourn.formats.document.ConfigValue;
import dev.sojourn.formats.document.NameMatcher;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The game's own biomes and their tags, against which the names in a config are checked. */
public final class VanillaBiomes {
  /** Biomes added after 26.1, which a saved world or a Paper server may have. */
  public static final Set<String> NEWER =
      Set.of("minecraft:sulfur_caves", "minecraft:dappled_forest");

  private static final String DEEP_OCEANS =
      "deep_ocean deep_cold_ocean deep_frozen_ocean deep_lukewarm_ocean";
  private static final Map<String, String> TAGS = new LinkedHashMap<>();
  private static final String UNTAGGED =
      """
      plains sunflower_plains snowy_plains ice_spikes desert swamp mangrove_swamp stony_shore
      mushroom_fields dripstone_caves lush_caves deep_dark the_void\
      """;

  static {
    TAGS.put("ocean", "ocean cold_ocean frozen_ocean lukewarm_ocean warm_ocean " + DEEP_OCEANS);
    TAGS.put("deep_ocean", DEEP_OCEANS);
    TAGS.put("river", "river frozen_river");
    TAGS.put("beach", "beach snowy_beach");
    TAGS.put("badlands", "badlands eroded_badlands wooded_badlands");
    TAGS.put("hill", "windswept_hills windswept_forest windswept_gravelly_hills");
    TAGS.put("mountain", "meadow cherry_grove snowy_slopes frozen_peaks jagged_peaks stony_peaks");
    TAGS.put(
        "forest",
        "forest flower_forest birch_forest old_growth_birch_forest dark_forest pale_garden grove");
    TAGS.put("taiga", "taiga snowy_taiga old_growth_pine_taiga old_growth_spruce_taiga");
    TAGS.put("jungle", "jungle sparse_jungle bamboo_jungle");
    TAGS.put("savanna", "savanna savanna_plateau windswept_savanna");
    TAGS.put("nether", "nether_wastes soul_sand_valley crimson_forest warped_forest basalt_deltas");
    TAGS.put("end", "the_end end_highlands end_midlands end_barrens small_end_islands");
  }

  private static final Set<String> VANILLA =
      Stream.concat(TAGS.values().stream(), Stream.of(UNTAGGED))
          .flatMap(names -> ids(names).stream())
          .collect(Collectors.toCollection(TreeSet::new));

  private VanillaBiomes() {}

  /** The ids of the game's own biomes. */
  public static List<String> all() {
    return List.copyOf(VANILLA);
  }

  /** Reads the id of a biome or of a tag. */
  static ConfigValue<String> readName(ConfigNode node) {
    return node.idOrTag().validate(VanillaBiomes::members);
  }

  /** A datapack's biome cannot be checked here, so any id outside {@code minecraft} passes. */
  private static List<String> members(String name) {
    if (name.startsWith("#")) {
      String tagName =
          NamespacedIds.withoutDefaultNamespace(name.substring(1)).replaceFirst("^is_", "");
      String members = TAGS.get(tagName);
      if (members == null) {
        throw new IllegalArgumentException(
            "There is no biome tag #" + tagName + "." + NameMatcher.hint(tagName, TAGS.keySet()));
      }
      return ids(members);
    }
    if (name.startsWith("minecraft:") && !VANILLA.contains(name) && !NEWER.contains(name)) {
      throw new IllegalArgumentException(
          "There is no biome "
              + NameMatcher.quote(NamespacedIds.withoutDefaultNamespace(name))
              + "."
              + NameMatcher.hint(name, VANILLA));
    }
    return List.of(name);
  }

  private static List<String> ids(String names) {
    return Stream.of(names.split("\\s+", -1)).map(NamespacedIds::withNamespace).toList();
  }

  /** The biomes that these ids and tags stand for. */
  static Set<String> expand(List<String> names) {
    return names.stream().flatMap(name -> members(name).stream()).collect(Collectors.toSet());
  }
}
