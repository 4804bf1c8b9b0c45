package dev.sojourn.server.wiring;

import static org.assertj.core.api.Assertions.assertThat;

import com.networknt.schema.InputFormat;
import com.networknt.schema.Schema;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import dev.sojourn.core.platform.Item;
import dev.sojourn.core.site.host.StructureHost;
import dev.sojourn.core.site.ledger.DiscoveredSiteRecord;
import dev.sojourn.core.site.ledger.Lifecycle;
import dev.sojourn.core.site.relic.Quality;
import dev.sojourn.core.site.relic.RelicSnapshot;
import dev.sojourn.core.site.resonance.Attunement;
import dev.sojourn.core.site.resonance.Lean;
import dev.sojourn.core.site.resonance.Loadout;
import dev.sojourn.core.site.resonance.Posture;
import dev.sojourn.core.site.resonance.Resonance;
import dev.sojourn.core.site.resonance.Tendency;
import dev.sojourn.core.site.runtime.ActiveSiteRuntime;
import dev.sojourn.core.site.type.SitePhase;
import dev.sojourn.core.site.type.SiteTypes;
import dev.sojourn.core.text.Message;
import dev.sojourn.formats.block.ChunkPos;
import dev.sojourn.formats.block.Environment;
import dev.sojourn.formats.block.Ids;
import dev.sojourn.formats.block.StructureStart;
import dev.sojourn.runtime.wiring.SiteSystem;
import dev.sojourn.server.terrain.Generator;
import dev.sojourn.testkit.sim.FlatLand;
import dev.sojourn.testkit.sim.Pockets;
import dev.sojourn.testkit.sim.SimPlayer;
import dev.sojourn.testkit.sim.SimServer;
import dev.sojourn.testkit.sim.Threading;
import dev.sojourn.testkit.sim.WorldSpec;
import dev.sojourn.testkit.site.SimSites;
import dev.sojourn.testkit.site.SteadyPlayer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class BundledSitesTest {
  private static final SiteTypes TYPES = SiteSystem.typesIn(List.of());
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
      String name, Tendency tendency, Posture posture, Resonance.State state) {
    SimSites sim = plainWith("sojourn:" + name, List.of(Resonance.State.values()).indexOf(state));
    SimPlayer player = newcomer(sim);
    RelicSnapshot relic =
        new RelicSnapshot("", "", state, "", Quality.SOUND, tendency, Lean.MECHANICAL);
    player.pockets().add(relic.toItem("echo_shard", Message.literal(name), 0));
    player.pockets().hold(Pockets.OFF_HAND, item -> RelicSnapshot.on(item).isPresent());
    sim.ask(player, "site posture " + posture);
    ActiveSiteRuntime site = sim.wake(player, 200, 200);
    Duration took = new SteadyPlayer(sim, player).finish();
    assertThat(site.charter().resonance().state()).isEqualTo(state);
    assertThat(sim.ledger().at(site.coordinate()))
        .map(DiscoveredSiteRecord::lifecycle)
        .contains(Lifecycle.COMPLETED);
    assertThat(took).isBetween(Duration.ofMinutes(10), Duration.ofMinutes(20));
  }

  @ParameterizedTest
  @MethodSource("ids")
  void itCollapsesIfIgnoredEvenByOneWhoComesToNoHarm(String id) {
    SimSites sim = plainWith(id, 0);
    SimPlayer player = newcomer(sim);
    player.pockets().hold(Pockets.OFF_HAND, item -> item.tag("charm").isPresent());
    ActiveSiteRuntime site = sim.wake(player, 200, 200);
    player.act(() -> player.protect(Duration.ofHours(1)));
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
      Tendency tendency, Posture posture, Resonance.State state, String pattern) {
    Loadout loadout =
        new Loadout(
            Optional.ofNullable(tendency).map(held -> new Attunement(held, Lean.ARCANE)),
            posture,
            0);
    assertThat(TYPES.find("sojourn:blighted_shrine").orElseThrow().resonance().resolve(loadout))
        .isEqualTo(new Resonance(state, pattern));
  }

  @ParameterizedTest
  @ValueSource(longs = {1, 2})
  void everyGeneratedRuinIsAHostAnchoredInItsCourt(long seed) {
    Generator world = new Generator(seed);
    List<StructureStart> ruins = world.structuresNear(new ChunkPos(0, 0), 12);
    List<StructureHost> hosts = StructureHost.among(ruins, world, TYPES);
    assertThat(hosts)
        .map(StructureHost::anchor)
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
                "runtime/src/main/resources/sojourn/pack/data/sojourn/sites/"
                    + Ids.path(id)
                    + ".json"));
    assertThat(schema().validate(type, InputFormat.JSON)).isEmpty();
    assertThat(schema().validate(type.replace("\"restores\"", "\"restore\""), InputFormat.JSON))
        .isNotEmpty();
  }

  private static Schema schema() throws IOException {
    return SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_2020_12)
        .getSchema(Files.readString(ROOT.resolve("docs/schema/site-type.schema.json")));
  }

  private static SimSites plainWith(String id, long seed) {
    String structure = TYPES.find(id).orElseThrow().host().structures().getFirst();
    FlatLand land = new FlatLand().with(SimSites.ruin(structure, 200, 200));
    return new SimSites(
        new SimServer(Threading.SINGLE, List.of(WorldSpec.generated(Environment.OVERWORLD, land))),
        TYPES,
        seed);
  }

  private static SimPlayer newcomer(SimSites sim) {
    SimPlayer player = sim.server().join("Ada");
    player.pockets().add(Item.of("brush"));
    player.pockets().add(Item.of("bread").times(32));
    sim.server().settle();
    return player;
  }
}
