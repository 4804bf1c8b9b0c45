package dev.sojourn.minestom.player;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sojourn.formats.block.ChunkPos;
import dev.sojourn.minestom.bridge.LocationConverter;
import dev.sojourn.minestom.fixture.MinestomTestBase;
import dev.sojourn.platform.Location;
import dev.sojourn.platform.PlayerEvent;
import dev.sojourn.platform.game.DamageSource;
import dev.sojourn.platform.game.GamePlayer;
import dev.sojourn.platform.game.GameplayEvent;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import net.minestom.server.coordinate.ChunkRange;
import net.minestom.server.coordinate.Vec;
import net.minestom.server.entity.damage.DamageType;
import net.minestom.server.instance.Instance;
import net.minestom.server.network.packet.client.common.ClientSettingsPacket;
import net.minestom.server.network.packet.server.play.EntityEffectPacket;
import net.minestom.server.network.packet.server.play.UpdateViewDistancePacket;
import org.junit.jupiter.api.Test;

class PlayerTeleporterTest extends MinestomTestBase {
  private final List<String> log = new CopyOnWriteArrayList<>();

  @Test
  void aMoveToALoadedChunkEndsInsideTheCallAndStopsThePlayer() {
    entity(ada).setVelocity(new Vec(0, -40, 0));

    ada.teleport(SPAWN.plus(20, 0, 0), move -> log.add(move.name()));

    assertThat(log).containsExactly("MOVED");
    assertThat(entity(ada).getVelocity()).isEqualTo(Vec.ZERO);
  }

  @Test
  void ofTwoMovesThatOverlapTheNewerWinsAndNoTicketIsLeft() {
    ada.teleport(FAR, move -> log.add("far " + move));
    ada.teleport(DUNGEON, move -> log.add("dungeon " + move));
    rig.tickUntil(() -> log.size() == 2);
    rig.tick(40);

    assertThat(log).containsExactly("far STAYED", "dungeon MOVED");
    assertThat(ada.location()).isEqualTo(DUNGEON);
    assertThat(rig.platform().worlds().tickets()).isZero();
  }

  @Test
  void deathEndsAMoveThatWasWaiting() {
    ada.teleport(FAR, move -> log.add(move.name()));
    GamePlayer.of(ada).damage(100, DamageSource.GENERIC);
    rig.respawn(ada);
    rig.tick(40);

    assertThat(log).containsExactly("STAYED");
    assertThat(ada.location()).isEqualTo(SPAWN);
  }

  @Test
  void aPlayerWhoQuitsOnTheWayToAnotherWorldLeavesNoGhostThere() {
    Instance dungeon = rig.platform().worlds().world(DUNGEON.world()).orElseThrow().instance();
    rig.events().on(PlayerEvent.Quit.class, _ -> log.add("quit"));

    ada.teleport(DUNGEON, move -> log.add(move.name()));
    rig.quit(ada);
    rig.load(DUNGEON, 3).close();

    assertThat(log).containsExactly("STAYED", "quit");
    assertThat(dungeon.getEntities()).isEmpty();
  }

  @Test
  void theClientHasExactlyTheChunksInViewAfterEachKindOfMove() {
    Set<String> has = ConcurrentHashMap.newKeySet();
    rig.events().on(GameplayEvent.ChunkSent.class, e -> has.add(e.world() + e.chunk()));
    rig.events().on(GameplayEvent.ChunkForgotten.class, e -> has.remove(e.world() + e.chunk()));

    for (Location place : List.of(FAR, SPAWN, FAR, DUNGEON, FAR)) {
      rig.teleport(ada, place);
      rig.tickUntil(() -> has.equals(view(place)));
    }
    rig.load(SPAWN, 0);
    GamePlayer.of(ada).damage(100, DamageSource.GENERIC);
    rig.respawn(ada);

    rig.tickUntil(() -> has.equals(view(SPAWN)));
  }

  @Test
  void aDeathIsHeardAfterItsWoundAndARespawnThatLeadsNowhereEndsAtTheSpawn() {
    rig.teleport(ada, DUNGEON);
    List<PlayerEvent> events = rig.listenFor(PlayerEvent.class);
    rig.events()
        .on(PlayerEvent.Respawning.class, e -> e.redirect(new Location("gone", 0, 0, 0, 0, 0)));

    entity(ada).damage(DamageType.FALL, 100);
    rig.respawn(ada);
    rig.tickUntil(() -> events.contains(new PlayerEvent.Respawned(ada)));

    assertThat(events)
        .hasSize(4)
        .startsWith(new PlayerEvent.Hurt(ada, 20), new PlayerEvent.Died(ada));
    assertThat(ada.location()).isEqualTo(SPAWN);
  }

  @Test
  void theClientIsToldHowFarEachWorldCanBeSeen() {
    rig.platform().worlds().world(DUNGEON.world()).orElseThrow().instance().viewDistance(16);
    rig.teleport(ada, DUNGEON);

    assertThat(client(ada).received(UpdateViewDistancePacket.class))
        .extracting(UpdateViewDistancePacket::viewDistance)
        .containsExactly(rig.world().instance().viewDistance(), 16);
  }

  @Test
  void aNewRenderDistanceLeavesNoGapAndLoadsNothingPastTheWorldsLimit() {
    Set<String> has = ConcurrentHashMap.newKeySet();
    rig.world().instance().viewDistance(4);
    rig.events().on(GameplayEvent.ChunkSent.class, e -> has.add(e.world() + e.chunk()));
    rig.events().on(GameplayEvent.ChunkForgotten.class, e -> has.remove(e.world() + e.chunk()));
    rig.teleport(ada, FAR);
    rig.tickUntil(() -> has.equals(view(FAR)));

    for (int distance : List.of(32, 12, 3, 2, 3)) {
      client(ada)
          .send(
              new ClientSettingsPacket(
                  ViewDistanceSync.withViewDistance(distance, entity(ada).getSettings())));
      rig.tick();
      assertThat(entity(ada).effectiveViewDistance()).isEqualTo(Math.min(distance, 4) + 1);
      assertThat(rig.world().loadedChunks()).isLessThan(200);
      rig.tickUntil(() -> has.equals(view(FAR)));
    }
  }

  @Test
  void theClientIsToldItsEffectsAgainInANewWorld() {
    GamePlayer.of(ada).addEffect("night_vision", 1, 1_000_000);
    rig.tick(20);
    rig.teleport(ada, DUNGEON);

    assertThat(client(ada).received(EntityEffectPacket.class))
        .hasSize(2)
        .last()
        .satisfies(again -> assertThat(again.potion().duration()).isBetween(1, 999_980));
  }

  @Test
  void protectionRunsOut() {
    ada.protect(Duration.ofSeconds(1));
    rig.tick(19);
    GamePlayer.of(ada).damage(5, DamageSource.GENERIC);
    rig.tick();
    GamePlayer.of(ada).damage(2, DamageSource.GENERIC);

    assertThat(health(ada)).isEqualTo(18);
  }

  private Set<String> view(Location place) {
    Set<String> chunks = new HashSet<>();
    ChunkRange.chunksInRange(
        LocationConverter.pos(place),
        entity(ada).effectiveViewDistance(),
        (x, z) -> chunks.add(place.world() + new ChunkPos(x, z)));
    return chunks;
  }
}
