package dev.sojourn.server.world;

import dev.sojourn.formats.anvil.WorldDatapacks;
import dev.sojourn.formats.block.NamespacedIds;
import dev.sojourn.formats.block.WorldEnvironment;
import dev.sojourn.formats.document.ConfigNode;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import net.kyori.adventure.key.Key;
import net.kyori.adventure.util.RGBLike;
import net.minestom.server.color.Color;
import net.minestom.server.registry.Registry;
import net.minestom.server.world.attribute.EnvironmentAttribute;
import net.minestom.server.world.biome.Biome;
import net.minestom.server.world.biome.BiomeEffects;

/** The biomes of a saved world that the game's own registry lacks, as clients are to show them. */
final class DatapackBiomes {
  /**
   * Many times what any modded game has. A damaged world must not make a login too large to send.
   */
  private static final int MAX_BIOMES = 2048;

  private static final int LONGEST_ID = 256;

  /** By their names under {@code effects}, where packs had them until 1.21.11. */
  private static final Map<String, EnvironmentAttribute<RGBLike>> AIR_COLOURS =
      Map.of(
          "sky_color", EnvironmentAttribute.SKY_COLOR,
          "fog_color", EnvironmentAttribute.FOG_COLOR,
          "water_fog_color", EnvironmentAttribute.WATER_FOG_COLOR);

  private final Registry<Biome> registry;
  private final Map<String, Biome> defined;

  DatapackBiomes(Registry<Biome> registry, WorldDatapacks packs) {
    this.registry = registry;
    this.defined = packs.biomes(DatapackBiomes::read);
  }

  /**
   * Those that a dimension's chunks use or a pack defines, by id. One that no pack defines looks
   * like the dimension's plainest.
   */
  Map<String, Biome> unregistered(WorldEnvironment environment, Set<String> used) {
    Biome plain =
        Objects.requireNonNull(
            registry.get(
                switch (environment) {
                  case OVERWORLD -> Biome.PLAINS;
                  case NETHER -> Biome.NETHER_WASTES;
                  case END -> Biome.THE_END;
                }));
    Map<String, Biome> biomes = new TreeMap<>();
    Stream.concat(used.stream(), defined.keySet().stream())
        .filter(id ->
            id.length() <= LONGEST_ID && Key.parseable(id) && registry.getKey(Key.key(id)) == null)
        .limit(MAX_BIOMES)
        .forEach(id -> biomes.put(id, defined.getOrDefault(id, plain)));
    return biomes;
  }

  /** Takes the climate and the colours. Sounds and particles may name what a client lacks. */
  private static Biome read(ConfigNode root) {
    ConfigNode effects = root.get("effects");
    Biome.Builder biome =
        Biome.builder()
            .precipitation(
                root.get("has_precipitation")
                    .bool()
                    .or(!root.get("precipitation").string().or("").equals("none")))
            .temperature(root.get("temperature").decimal(-1e6, 1e6).or(0.8).floatValue())
            .temperatureModifier(
                root.get("temperature_modifier")
                    .oneOf(Biome.TemperatureModifier.class)
                    .or(Biome.TemperatureModifier.NONE))
            .downfall(root.get("downfall").decimal(-1e6, 1e6).or(0.4).floatValue())
            .effects(
                new BiomeEffects(
                    colour(effects.get("water_color")).orElse(BiomeEffects.DEFAULT.waterColor()),
                    colour(effects.get("foliage_color")).orElse(null),
                    colour(effects.get("dry_foliage_color")).orElse(null),
                    colour(effects.get("grass_color")).orElse(null),
                    effects
                        .get("grass_color_modifier")
                        .oneOf(BiomeEffects.GrassColorModifier.class)
                        .or(BiomeEffects.GrassColorModifier.NONE)));
    Map<String, ConfigNode> attributes = new HashMap<>();
    root.get("attributes")
        .entries()
        .forEach((id, value) -> attributes.put(NamespacedIds.withoutDefaultNamespace(id), value));
    AIR_COLOURS.forEach((name, attribute) ->
        colour(attributes.getOrDefault("visual/" + name, effects.get(name)))
            .ifPresent(colour -> biome.setAttribute(attribute, colour)));
    return biome.build();
  }

  /** A number, {@code "#rrggbb"} or three fractions. A modifier of another colour gives none. */
  private static Optional<RGBLike> colour(ConfigNode node) {
    if (node.isList()) {
      return node.list(part -> (int) (255 * part.decimal(0, 1).required()))
          .check(parts -> parts.size() == 3, "must have three parts")
          .<RGBLike>map(parts -> new Color(parts.get(0), parts.get(1), parts.get(2)))
          .optional();
    }
    return node.isSection()
        ? Optional.empty()
        : node.string()
            .<RGBLike>map(text -> new Color(Long.decode(text).intValue() & 0xffffff))
            .optional();
  }
}
