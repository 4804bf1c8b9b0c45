package dev.sojourn.minestom.world;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sojourn.core.platform.Handle;
import dev.sojourn.core.platform.World.Load;
import dev.sojourn.core.stage.StageEvent;
import dev.sojourn.formats.block.BlockPos;
import dev.sojourn.formats.block.BlockState;
import dev.sojourn.formats.block.ChunkPos;
import dev.sojourn.minestom.light.LitChunk;
import dev.sojourn.testkit.sim.FlatLand;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import net.minestom.server.coordinate.Pos;
import net.minestom.server.entity.Player;
import net.minestom.server.event.instance.InstanceChunkUnloadEvent;
import net.minestom.server.event.player.PlayerChunkLoadEvent;
import net.minestom.server.event.player.PlayerChunkUnloadEvent;
import net.minestom.server.instance.block.Block;
import org.junit.jupiter.api.Test;

class TicketsTest extends WorldTest {
  private static final Pos SPAWN = new Pos(8, 64, 8);

  @Test
  void aChunkIsAnnouncedBeforeItsTicketsAnswerAndOnceMoreWhenItUnloads() {
    MinestomWorld world = open(new FlatLand());
    List<Object> heard = new ArrayList<>();
    events.on(StageEvent.class, heard::add);

    Handle first = world.hold(ORIGIN, heard::add);
    Handle second = world.hold(ORIGIN, heard::add);
    tickUntil(() -> heard.size() == 3);
    first.close();
    first.close();
    outlastGrace();
    assertThat(worlds.tickets()).isOne();
    assertThat(worlds.loadedChunks()).isOne();
    second.close();
    outlastGrace();

    assertThat(world.instance().getChunks()).isEmpty();
    assertThat(heard)
        .containsExactly(
            new StageEvent.ChunkLoaded("overworld", ORIGIN),
            Load.LOADED,
            Load.LOADED,
            new StageEvent.ChunkUnloaded("overworld", ORIGIN));
  }

  @Test
  void aLoadThatEndsLongAfterItsTicketClosedIsUnloadedToo() {
    Gate gate = new Gate(ORIGIN);
    MinestomWorld world = open(new FlatLand().painted(gate));
    List<Load> answers = new ArrayList<>();

    world.hold(ORIGIN, answers::add).close();
    outlastGrace();
    gate.open();
    tickUntil(() -> world.loadedChunks() == 0);

    assertThat(world.instance().getChunks()).isEmpty();
    assertThat(answers).isEmpty();
  }

  @Test
  void aTicketTakenInTheMidstOfAnUnloadGetsAChunkThatStays() {
    MinestomWorld world = open(new FlatLand());
    CompletableFuture<Load> again = new CompletableFuture<>();
    world
        .instance()
        .eventNode()
        .addListener(InstanceChunkUnloadEvent.class, _ -> world.hold(ORIGIN, again::complete));

    load(world, ORIGIN).close();

    assertThat(await(again)).isEqualTo(Load.LOADED);
    outlastGrace();
    assertThat(world.instance().getChunk(0, 0).isLoaded()).isTrue();
  }

  @Test
  void theChunksOfAViewFollowItsPlayerAndGoWhenTheyLeave() {
    MinestomWorld world = open(new FlatLand());
    world.instance().viewDistance(2);
    load(world, ORIGIN);
    Player player = env.createPlayer(world.instance(), SPAWN);

    await(player.teleport(SPAWN.add(4000, 0, 0)));
    tickUntil(() -> world.loadedChunks() == 1 + 49 && world.instance().getChunks().size() == 50);
    outlastGrace();
    assertThat(world.instance().getChunks()).hasSize(50);

    player.remove();
    tickUntil(() -> world.loadedChunks() == 1);
    assertThat(world.instance().getChunks()).hasSize(1);
  }

  @Test
  void aChunkStaysWhileAClientWhoseViewLagsStillHasIt() {
    MinestomWorld world = open(new FlatLand());
    world.instance().viewDistance(1);
    Player player = env.createPlayer(world.instance(), SPAWN);
    ChunkPos behind = new ChunkPos(5, 0);
    Handle ticket = load(world, behind);
    env.process().eventHandler().call(new PlayerChunkLoadEvent(player, 5, 0));

    ticket.close();
    outlastGrace();
    assertThat(world.chunk(behind)).isPresent();

    env.process().eventHandler().call(new PlayerChunkUnloadEvent(player, 5, 0));
    outlastGrace();
    assertThat(world.chunk(behind)).isEmpty();
  }

  @Test
  void theViewOfAnArrivingPlayerWaitsForItsSlowestChunk() {
    Gate gate = new Gate(new ChunkPos(2, 2));
    MinestomWorld world = open(new FlatLand().painted(gate));
    MinestomWorld lobby = worlds.openVoid("lobby");
    lobby.instance().viewDistance(1);
    Player player = env.createPlayer(lobby.instance(), SPAWN);
    List<StageEvent.ChunkUnloaded> unloads = new ArrayList<>();
    events.on(StageEvent.ChunkUnloaded.class, unloads::add);

    CompletableFuture<Void> arrival = player.setInstance(world.instance(), SPAWN);
    tickUntil(() -> world.instance().getChunks().size() == 24);
    outlastGrace();
    gate.open();
    await(arrival);

    assertThat(unloads).noneMatch(unload -> unload.world().equals(world.id()));
    assertThat(player.getChunk()).isSameAs(world.instance().getChunk(0, 0));
  }

  @Test
  void absentAndUnreadableChunksAreAWallThatNoEditOpens() {
    FlatLand land = new FlatLand().only(ORIGIN::equals);
    land.painted(_ -> {
      throw new UncheckedIOException(new IOException("cut short"));
    });
    MinestomWorld world = open(land);
    List<Object> heard = new ArrayList<>();
    events.on(StageEvent.class, heard::add);
    scenery.change(world.id(), new BlockPos(16, 64, 0), BlockState.AIR);

    world.hold(ORIGIN, heard::add);
    world.hold(new ChunkPos(1, 0), heard::add);
    tickUntil(() -> heard.size() == 2);

    assertThat(heard).containsExactlyInAnyOrder(Load.FAILED, Load.ABSENT);
    assertThat(world.chunk(ORIGIN)).isEmpty();
    assertThat(world.instance().getBlock(0, 319, 0)).isEqualTo(Block.BARRIER);
    assertThat(world.instance().getBlock(16, 64, 0)).isEqualTo(Block.BARRIER);
  }

  @Test
  void aHeldChunkBecomesReadyToSendAndAgainAfterAChange() {
    MinestomWorld world = open(new FlatLand());
    load(world, ORIGIN);
    LitChunk chunk = (LitChunk) world.instance().getChunk(0, 0);
    tickUntil(chunk::isReadyToSend);

    world.setBlock(new BlockPos(1, 64, 1), Block.GLASS);

    assertThat(chunk.isReadyToSend()).isFalse();
    tickUntil(chunk::isReadyToSend);
  }
}
