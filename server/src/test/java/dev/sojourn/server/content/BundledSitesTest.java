package dev.sojourn.server.content;

import static org.assertj.core.api.Assertions.assertThat;

import com.networknt.schema.InputFormat;
import com.networknt.schema.Schema;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import dev.sojourn.common.sim.FlatChunkSource;
import dev.sojourn.common.sim.SimInventory;
import dev.sojourn.common.sim.SimPlayer;
import dev.sojourn.common.sim.SimThreading;
import dev.sojourn.common.sim.SimWorldSpec;
import dev.sojourn.engine.wiring.SiteSystem;
import dev.sojourn.formats.block.ChunkPos;
import dev.sojourn.formats.block.NamespacedIds;
import dev.sojourn.formats.block.StructureStart;
import dev.sojourn.formats.block.WorldEnvironment;
import dev.sojourn.gameplay.sim.SimGameServer;
import dev.sojourn.minestom.registry.MinestomRegistries;
import dev.sojourn.platform.Item;
import dev.sojourn.platform.Message;
import dev.sojourn.server.terrain.DefaultWorldGenerator;
import dev.sojourn.sites.ledger.DiscoveredSiteRecord;
import dev.sojourn.sites.ledger.SiteLifecycle;
import dev.sojourn.sites.placement.HostStructure;
import dev.sojourn.sites.relic.RelicQuality;
import dev.sojourn.sites.relic.RelicSnapshot;
import dev.sojourn.sites.resonance.RelicAttunement;
import dev.sojourn.sites.resonance.RelicLean;
import dev.sojourn.sites.resonance.RelicTendency;
import dev.sojourn.sites.resonance.SiteLoadout;
import dev.sojourn.sites.resonance.SitePosture;
import dev.sojourn.sites.resonance.SiteResonance;
import dev.sojourn.sites.runtime.ActiveSiteRuntime;
import dev.sojourn.sites.sim.SimSiteService;
import dev.sojourn.sites.sim.SitePlayerBot;
import dev.sojourn.sites.type.SitePhase;
import dev.sojourn.sites.type.SiteTypeRegistry;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class BundledSitesTest {
  private static final SiteTypeRegistry TYPES =
      SiteSystem.typesIn(List.of(), new MinestomRegistries());
  private static final Path ROOT = Path.of(System.getProperty("sojourn.root"));

  static List<String> ids() {
    return TYPES.ids();
  }

  @ParameterizedTest
  @CsvSource({
    "blighted_shrine, FILTER, STABILIZE, TUNED",
    "blighted_shrine, SUNDER, STABILIZE, DORMANT",
    "blighted_shrine, SUNDER, BREACH, OVERLOADED",
    "trembling_dig, FILTER, STABILIZE, TUNED",
    "trembling_dig, SUNDER, BREACH, OVERLOADED",
    "haunted_hold, FILTER, STABILIZE, DORMANT",
    "haunted_hold, FILTER, BREACH, OVERLOADED"
  })
  void aSteadySoloPlayerTakesTenToTwentyMinutes(
      String name, RelicTendency tendency, SitePosture posture, SiteResonance.State state) {
    SimSiteService sim =
        plainWith("sojourn:" + name, List.of(SiteResonance.State.values()).indexOf(state));
    SimPlayer player = newcomer(sim);
    RelicSnapshot relic =
        new RelicSnapshot("", "", state, "", RelicQuality.SOUND, tendency, RelicLean.MECHANICAL);
    player.inventory().add(relic.toItem("echo_shard", Message.literal(name), 0));
    player.inventory().hold(SimInventory.OFF_HAND, item -> RelicSnapshot.on(item).isPresent());
    sim.ask(player, "site posture " + posture);
    ActiveSiteRuntime site = sim.activate(player, 200, 200);
    Duration took = new SitePlayerBot(sim, player).finish();
    assertThat(site.setup().resonance().state()).isEqualTo(state);
    assertThat(sim.ledger().at(site.coordinate()))
        .map(DiscoveredSiteRecord::lifecycle)
        .contains(SiteLifecycle.COMPLETED);
    assertThat(took).isBetween(Duration.ofMinutes(10), Duration.ofMinutes(20));
  }

  @ParameterizedTest
  @MethodSource("ids")
  void itCollapsesIfIgnoredEvenByOneWhoComesToNoHarm(String id) {
    SimSiteService sim = plainWith(id, 0);
    SimPlayer player = newcomer(sim);
    player.inventory().hold(SimInventory.OFF_HAND, item -> item.tag("charm").isPresent());
    ActiveSiteRuntime site = sim.activate(player, 200, 200);
    player.runOnThread(() -> player.protect(Duration.ofHours(1)));
    sim.platform().tickUntil(() -> player.audience().keys().contains("site.ending.collapse"));
    assertThat(site.phase()).isEqualTo(SitePhase.CRITICAL);
  }

  @ParameterizedTest
  @CsvSource({
    "FILTER, STABILIZE, TUNED, contamination.cleanse",
    "FILTER, BREACH, TUNED, contamination.cleanse",
    "SUNDER, BREACH, OVERLOADED, contamination.burst",
    "SUNDER, STABILIZE, DORMANT, generic.idle",
    ", BREACH, DORMANT, generic.idle"
  })
  void theShrineAnswersEachLoadout(
      RelicTendency tendency, SitePosture posture, SiteResonance.State state, String pattern) {
    SiteLoadout loadout =
        new SiteLoadout(
            Optional.ofNullable(tendency).map(held -> new RelicAttunement(held, RelicLean.ARCANE)),
            posture,
            0);
    assertThat(TYPES.find("sojourn:blighted_shrine").orElseThrow().resonance().resolve(loadout))
        .isEqualTo(new SiteResonance(state, pattern));
  }

  @ParameterizedTest
  @ValueSource(longs = {1, 2})
  void everyGeneratedRuinIsAHostAnchoredInItsCourt(long seed) {
    DefaultWorldGenerator world = new DefaultWorldGenerator(seed);
    List<StructureStart> ruins = world.structuresNear(new ChunkPos(0, 0), 12);
    List<HostStructure> hosts = HostStructure.among(ruins, world, TYPES);
    assertThat(hosts)
        .map(HostStructure::anchor)
        .containsExactlyElementsOf(
            ruins.stream().map(ruin -> ruin.pieces().getFirst().centre()).toList());
    assertThat(hosts).map(host -> host.type().id()).containsAll(ids());
  }

  @ParameterizedTest
  @MethodSource("ids")
  void theSchemaAcceptsItAndRefusesAMisspeltKey(String id) throws IOException {
    String type =
        Files.readString(
            ROOT.resolve(
                "engine/src/main/resources/sojourn/pack/data/sojourn/sites/"
                    + NamespacedIds.path(id)
                    + ".json"));
    assertThat(schema().validate(type, InputFormat.JSON)).isEmpty();
    assertThat(schema().validate(type.replace("\"restores\"", "\"restore\""), InputFormat.JSON))
        .isNotEmpty();
  }

  @Test
  void theSchemaAcceptsEveryKeyAndWantsTheWavesOfAWarden() throws IOException {
    String type = Files.readString(ROOT.resolve("server/src/test/resources/every-field-site.json"));

    assertThat(schema().validate(type, InputFormat.JSON)).isEmpty();
    assertThat(schema().validate(type.replace("excavate", "warden"), InputFormat.JSON))
        .singleElement()
        .asString()
        .contains("waves");
  }

  private static Schema schema() throws IOException {
    return SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_2020_12)
        .getSchema(Files.readString(ROOT.resolve("docs/schema/site-type.schema.json")));
  }

  private static SimSiteService plainWith(String id, long seed) {
    String structure = TYPES.find(id).orElseThrow().host().structures().getFirst();
    FlatChunkSource land = new FlatChunkSource().with(SimSiteService.ruin(structure, 200, 200));
    return new SimSiteService(
        new SimGameServer(
            SimThreading.SINGLE, List.of(SimWorldSpec.generated(WorldEnvironment.OVERWORLD, land))),
        TYPES,
        seed);
  }

  private static SimPlayer newcomer(SimSiteService sim) {
    SimPlayer player = sim.server().join("Ada");
    player.inventory().add(Item.of("brush"));
    player.inventory().add(Item.of("bread").withCount(32));
    sim.server().settle();
    return player;
  }
}
