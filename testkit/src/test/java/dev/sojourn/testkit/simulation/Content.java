package dev.sojourn.testkit.simulation;

import dev.sojourn.core.dungeon.DungeonContent;
import dev.sojourn.core.dungeon.definition.Known;
import dev.sojourn.core.dungeon.powerup.Powerups;
import dev.sojourn.core.loot.KnownItems;
import dev.sojourn.core.loot.LootTables;
import dev.sojourn.core.platform.Location;
import dev.sojourn.core.rtp.config.Extensions;
import dev.sojourn.core.rtp.config.RtpConfig;
import dev.sojourn.core.rtp.config.RtpConfigReader;
import dev.sojourn.core.site.type.SiteTypes;
import dev.sojourn.core.site.type.Vocabulary;
import dev.sojourn.core.stage.KnownMobs;
import dev.sojourn.formats.block.BlockPos;
import dev.sojourn.formats.block.BlockState;
import dev.sojourn.formats.block.Environment;
import dev.sojourn.formats.block.Section;
import dev.sojourn.formats.datapack.Datapack;
import dev.sojourn.formats.datapack.Datapacks;
import dev.sojourn.formats.document.Document;
import dev.sojourn.formats.jigsaw.JigsawContent;
import dev.sojourn.testkit.sim.FlatLand;
import dev.sojourn.testkit.sim.WorldSpec;
import dev.sojourn.testkit.site.SimSites;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * What the simulated server is running. A reload takes a part away, or brings it back.
 *
 * @param west the second teleport region
 */
record Content(boolean cellar, boolean ruins, boolean west) {
  static final Content WHOLE = new Content(true, true, true);
  static final String ARENA = "test:arena";
  static final String CELLAR = "test:cellar";

  static final Map<String, Location> GATEWAYS =
      new TreeMap<>(Map.of(ARENA, at(4, 12), CELLAR, at(12, 12)));

  /** The first two are so close that only one can be active. */
  static final List<Location> RUINS = List.of(at(72, 8), at(104, 8), at(-56, 8));

  private static final Set<String> MOBS = Set.of("minecraft:zombie");
  private static final Set<String> ITEMS =
      Stream.of("brush", "bread", "diamond", "echo_shard", "emerald", "flint")
          .map(name -> "minecraft:" + name)
          .collect(Collectors.toSet());

  private static final Datapacks PACK =
      Datapacks.of(
          Datapack.open(
              Path.of(
                  System.getProperty("sojourn.root"), "testkit/src/test/resources/simulation")));

  private static final DungeonContent DUNGEONS =
      DungeonContent.read(
              PACK,
              new Known(
                  JigsawContent.load(PACK).value(),
                  new Powerups(List.of(new AddOns.Cursed())),
                  KnownMobs.of(MOBS),
                  KnownItems.of(ITEMS),
                  Set.of(),
                  new LootTables(PACK, KnownItems.of(ITEMS)),
                  key -> true))
          .value();

  private static final Vocabulary WORDS =
      new Vocabulary(KnownMobs.of(MOBS), KnownItems.of(ITEMS), Set.of(), key -> true);
  private static final SiteTypes RUIN = SiteTypes.read(PACK, WORDS).value();
  private static final SiteTypes NO_RUIN = SiteTypes.read(Datapacks.of(), WORDS).value();

  private static final int AWAY = 4000;
  private static final String REGION =
      "%s: {%s, shape: {center: [%d, 0], radius: 64}, cache: {hot: 1, cold: 1, backlog: 0}}";
  private static final String EAST = REGION.formatted("east", "price: 10", AWAY);
  private static final String WEST = REGION.formatted("west", "price: 25, warmup: 1s", -AWAY);

  static Location at(int x, int z) {
    return Location.standingIn("overworld", new BlockPos(x, FlatLand.FEET, z));
  }

  /** A plain with the ruins, and distant lakes that random teleport must learn to avoid. */
  static WorldSpec world() {
    FlatLand land = new FlatLand();
    RUINS.forEach(
        ruin -> land.with(SimSites.ruin("test:ruin", ruin.block().x(), ruin.block().z())));
    Section lake = Section.filled(BlockState.of("water"), "minecraft:plains");
    land.painted(chunk -> {
      if (Math.abs(chunk.pos().x()) > 100 && chunk.pos().z() % 4 == 0) {
        chunk.setSection((FlatLand.FEET >> 4) - 1, lake);
      }
    });
    return WorldSpec.generated(Environment.OVERWORLD, land);
  }

  DungeonContent dungeons() {
    return new DungeonContent(
        DUNGEONS.dungeons().stream().filter(one -> cellar || !one.id().equals(CELLAR)).toList(),
        DUNGEONS.powerups());
  }

  /** The middle of each teleport region. */
  List<Location> regions() {
    return west ? List.of(at(AWAY, 0), at(-AWAY, 0)) : List.of(at(AWAY, 0));
  }

  SiteTypes siteTypes() {
    return ruins ? RUIN : NO_RUIN;
  }

  RtpConfig teleport(Extensions extensions) {
    String yaml = "{cooldown: 4s, regions: {%s, %s}}".formatted(EAST, west ? WEST : "");
    RtpConfigReader reader =
        new RtpConfigReader(List.of("overworld"), tag -> Optional.empty(), extensions);
    return Document.of("sojourn.yml", yaml).read(reader::read).value();
  }
}
