package dev.sojourn.minestom.world;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sojourn.common.sim.FlatChunkSource;
import dev.sojourn.formats.block.BlockPos;
import dev.sojourn.formats.block.BlockState;
import dev.sojourn.formats.block.ChunkPos;
import dev.sojourn.minestom.light.LitChunk;
import dev.sojourn.platform.ResourceHandle;
import dev.sojourn.platform.World.LoadResult;
import dev.sojourn.platform.game.GameplayEvent;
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

class ChunkTicketTest extends WorldTestBase {
  private static final Pos SPAWN = new Pos(8, 64, 8);

  @Test
  void aChunkIsAnnouncedBeforeItsTicketsAnswerAndOnceMoreWhenItUnloads() {
    MinestomWorld world = open(new FlatChunkSource());
    List<Object> heard = new ArrayList<>();
    events.on(GameplayEvent.class, heard::add);

    ResourceHandle first = world.addTicket(ORIGIN, heard::add);
    ResourceHandle second = world.addTicket(ORIGIN, heard::add);
    tickUntil(() -> heard.size() == 3);
    first.close();
    first.close();
    waitForUnloads();
    assertThat(worlds.tickets()).isOne();
    assertThat(worlds.loadedChunks()).isOne();
    second.close();
    waitForUnloads();

    assertThat(world.instance().getChunks()).isEmpty();
    assertThat(heard)
        .containsExactly(
            new GameplayEvent.ChunkLoaded("overworld", ORIGIN),
            LoadResult.LOADED,
            LoadResult.LOADED,
            new GameplayEvent.ChunkUnloaded("overworld", ORIGIN));
  }

  @Test
  void aLoadThatEndsLongAfterItsTicketClosedIsUnloadedToo() {
    ChunkReadBlocker chunkReadBlocker = new ChunkReadBlocker(ORIGIN);
    MinestomWorld world = open(new FlatChunkSource().painted(chunkReadBlocker));
    List<LoadResult> answers = new ArrayList<>();

    world.addTicket(ORIGIN, answers::add).close();
    waitForUnloads();
    chunkReadBlocker.open();
    tickUntil(() -> world.loadedChunks() == 0);

    assertThat(world.instance().getChunks()).isEmpty();
    assertThat(answers).isEmpty();
  }

  @Test
  void aTicketTakenInTheMidstOfAnUnloadGetsAChunkThatStays() {
    MinestomWorld world = open(new FlatChunkSource());
    CompletableFuture<LoadResult> again = new CompletableFuture<>();
    world
        .instance()
        .eventNode()
        .addListener(InstanceChunkUnloadEvent.class, _ -> world.addTicket(ORIGIN, again::complete));

    load(world, ORIGIN).close();

    assertThat(await(again)).isEqualTo(LoadResult.LOADED);
    waitForUnloads();
    assertThat(world.instance().getChunk(0, 0).isLoaded()).isTrue();
  }

  @Test
  void theChunksOfAViewFollowItsPlayerAndGoWhenTheyLeave() {
    MinestomWorld world = open(new FlatChunkSource());
    world.instance().viewDistance(2);
    load(world, ORIGIN);
    Player player = env.createPlayer(world.instance(), SPAWN);

    await(player.teleport(SPAWN.add(4000, 0, 0)));
    tickUntil(() -> world.loadedChunks() == 1 + 49 && world.instance().getChunks().size() == 50);
    waitForUnloads();
    assertThat(world.instance().getChunks()).hasSize(50);

    player.remove();
    tickUntil(() -> world.loadedChunks() == 1);
    assertThat(world.instance().getChunks()).hasSize(1);
  }

  @Test
  void aChunkStaysWhileAClientWhoseViewLagsStillHasIt() {
    MinestomWorld world = open(new FlatChunkSource());
    world.instance().viewDistance(1);
    Player player = env.createPlayer(world.instance(), SPAWN);
    ChunkPos behind = new ChunkPos(5, 0);
    ResourceHandle ticket = load(world, behind);
    env.process().eventHandler().call(new PlayerChunkLoadEvent(player, 5, 0));

    ticket.close();
    waitForUnloads();
    assertThat(world.chunk(behind)).isPresent();

    env.process().eventHandler().call(new PlayerChunkUnloadEvent(player, 5, 0));
    waitForUnloads();
    assertThat(world.chunk(behind)).isEmpty();
  }

  @Test
  void theViewOfAnArrivingPlayerWaitsForItsSlowestChunk() {
    ChunkReadBlocker chunkReadBlocker = new ChunkReadBlocker(new ChunkPos(2, 2));
    MinestomWorld world = open(new FlatChunkSource().painted(chunkReadBlocker));
    MinestomWorld lobby = worlds.openVoid("lobby");
    lobby.instance().viewDistance(1);
    Player player = env.createPlayer(lobby.instance(), SPAWN);
    List<GameplayEvent.ChunkUnloaded> unloads = new ArrayList<>();
    events.on(GameplayEvent.ChunkUnloaded.class, unloads::add);

    CompletableFuture<Void> arrival = player.setInstance(world.instance(), SPAWN);
    tickUntil(() -> world.instance().getChunks().size() == 24);
    waitForUnloads();
    chunkReadBlocker.open();
    await(arrival);

    assertThat(unloads).noneMatch(unload -> unload.world().equals(world.id()));
    assertThat(player.getChunk()).isSameAs(world.instance().getChunk(0, 0));
  }

  @Test
  void absentAndUnreadableChunksAreAWallThatNoEditOpens() {
    FlatChunkSource land = new FlatChunkSource().only(ORIGIN::equals);
    land.painted(_ -> {
      throw new UncheckedIOException(new IOException("cut short"));
    });
    MinestomWorld world = open(land);
    List<Object> heard = new ArrayList<>();
    events.on(GameplayEvent.class, heard::add);
    worlds.showBlock(world.id(), new BlockPos(16, 64, 0), BlockState.AIR);

    world.addTicket(ORIGIN, heard::add);
    world.addTicket(new ChunkPos(1, 0), heard::add);
    tickUntil(() -> heard.size() == 2);

    assertThat(heard).containsExactlyInAnyOrder(LoadResult.FAILED, LoadResult.ABSENT);
    assertThat(world.chunk(ORIGIN)).isEmpty();
    assertThat(world.instance().getBlock(0, 319, 0)).isEqualTo(Block.BARRIER);
    assertThat(world.instance().getBlock(16, 64, 0)).isEqualTo(Block.BARRIER);
  }

  @Test
  void aHeldChunkBecomesReadyToSendAndAgainAfterAChange() {
    MinestomWorld world = open(new FlatChunkSource());
    load(world, ORIGIN);
    LitChunk chunk = (LitChunk) world.instance().getChunk(0, 0);
    tickUntil(chunk::isReadyToSend);

    world.setBlock(new BlockPos(1, 64, 1), Block.GLASS);

    assertThat(chunk.isReadyToSend()).isFalse();
    tickUntil(chunk::isReadyToSend);
  }
}
