package dev.sojourn.minestom.world;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sojourn.common.sim.FlatChunkSource;
import dev.sojourn.formats.block.BlockState;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import java.util.zip.DataFormatException;
import net.kyori.adventure.nbt.CompoundBinaryTag;
import net.minestom.server.entity.Entity;
import net.minestom.server.entity.EntityType;
import net.minestom.server.instance.Chunk;
import net.minestom.server.instance.InstanceContainer;
import net.minestom.server.network.ConnectionState;
import net.minestom.server.network.NetworkBuffer;
import net.minestom.server.network.packet.PacketReading;
import net.minestom.server.network.packet.server.FramedPacket;
import net.minestom.server.network.packet.server.ServerPacket;
import net.minestom.server.network.packet.server.play.ChunkDataPacket;
import org.junit.jupiter.api.Test;

/** What a chunk has by the time that anyone sees it. */
class ChunkSourceLoaderTest extends WorldTestBase {
  @Test
  void whatStepsIntoAChunkBeforeMinestomHasFinishedWithItIsStillTicked() {
    InstanceContainer instance = (InstanceContainer) open(new FlatChunkSource()).instance();
    AtomicInteger ticks = new AtomicInteger();
    Entity walker =
        new Entity(EntityType.PIG) {
          @Override
          public void tick(long time) {
            ticks.incrementAndGet();
          }
        };

    Chunk chunk = instance.getChunkLoader().loadChunk(instance, 3, 4);
    env.process().dispatcher().updateElement(walker, chunk);
    env.tick();

    assertThat(ticks).hasValue(1);
  }

  @Test
  void aChunkArrivesLitAndCompressed() throws DataFormatException {
    MinestomWorld world =
        open(new FlatChunkSource().painted(chunk -> put(chunk, 3, 64, 3, "torch")));
    Chunk chunk = await(world.instance().loadChunk(0, 0));

    ChunkDataPacket read = offTheWire(chunk);

    FramedPacket framed = (FramedPacket) chunk.getFullDataPacket();
    assertThat(read.chunkData().data())
        .isEqualTo(((ChunkDataPacket) framed.packet()).chunkData().data());
    assertThat(new ClientLightModel(read.lightData()).block(4, 64, 3)).isEqualTo(13);
    assertThat(framed.body().capacity()).isLessThan(2048);
  }

  @Test
  void aChunkIsPackedAgainWithTheLightOfALaterNeighbour() throws DataFormatException {
    FlatChunkSource land = new FlatChunkSource();
    land.painted(chunk -> {
      if (chunk.pos().x() == 1) {
        put(chunk, 16, 64, 3, "torch");
      }
    });
    MinestomWorld world = open(land);
    load(world, ORIGIN);
    Chunk first = world.instance().getChunk(0, 0);
    assertThat(new ClientLightModel(offTheWire(first).lightData()).block(15, 64, 3)).isZero();

    world.instance().loadChunk(1, 0).join(); // With no tick, which would pack it too.

    assertThat(new ClientLightModel(offTheWire(first).lightData()).block(15, 64, 3)).isEqualTo(13);
  }

  @Test
  void chunksThatLoadTogetherAreAllPackedWithEachOthersLight() throws DataFormatException {
    FlatChunkSource land = new FlatChunkSource();
    land.painted(chunk -> put(chunk, chunk.pos().minBlockX(), 64, 3, "torch"));
    MinestomWorld world = open(land);

    var row = IntStream.range(0, 40).mapToObj(x -> world.instance().loadChunk(x, 0)).toList();
    row.forEach(CompletableFuture::join);

    for (int x = 0; x < row.size() - 1; x++) {
      ClientLightModel light = new ClientLightModel(offTheWire(row.get(x).join()).lightData());
      assertThat(light.block(16 * x + 15, 64, 3)).isEqualTo(13);
    }
  }

  @Test
  void aChunkThatIsCrammedWithTextArrivesWhole() throws DataFormatException {
    var data = CompoundBinaryTag.empty().putString("Text1", '"' + "word ".repeat(1000) + '"');
    FlatChunkSource land = new FlatChunkSource();
    land.painted(chunk -> {
      for (int cell = 0; cell < 256; cell++) {
        chunk.set(cell % 16, 64, cell / 16, BlockState.of("oak_sign"), data);
      }
    });

    Chunk chunk = await(open(land).instance().loadChunk(0, 0));

    // Minestom's reader passes over signs. The light comes after them.
    assertThat(new ClientLightModel(offTheWire(chunk).lightData()).sky(0, 65, 0)).isEqualTo(15);
    NetworkBuffer frame = ((FramedPacket) chunk.getFullDataPacket()).body();
    assertThat(frame.readAt(3, NetworkBuffer.VAR_INT)).as("inflated").isGreaterThan(256 * 5000);
  }

  /** By Minestom's own reader, and the JDK's inflater. */
  private ChunkDataPacket offTheWire(Chunk chunk) throws DataFormatException {
    NetworkBuffer body = ((FramedPacket) chunk.getFullDataPacket()).body();
    NetworkBuffer wire = body.copy(0, body.capacity());
    wire.registries(env.process());
    var result = PacketReading.readServer(wire, ConnectionState.PLAY, true);
    assertThat(wire.readableBytes()).isZero();
    return (ChunkDataPacket)
        ((PacketReading.Result.Success<ServerPacket>) result).packets().getFirst().packet();
  }
}
