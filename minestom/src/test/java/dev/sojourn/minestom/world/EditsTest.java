package dev.sojourn.minestom.world;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.sojourn.core.platform.Handle;
import dev.sojourn.core.platform.World.Load;
import dev.sojourn.core.stage.Scenery;
import dev.sojourn.core.storage.Blob;
import dev.sojourn.core.storage.Commit;
import dev.sojourn.core.storage.Journal;
import dev.sojourn.core.storage.Key;
import dev.sojourn.core.storage.Owner;
import dev.sojourn.core.storage.Store;
import dev.sojourn.core.storage.Write;
import dev.sojourn.formats.block.BlockPos;
import dev.sojourn.formats.block.BlockState;
import dev.sojourn.formats.block.Box;
import dev.sojourn.testkit.sim.FlatLand;
import dev.sojourn.testkit.sim.SimDatabase;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import net.kyori.adventure.nbt.CompoundBinaryTag;
import net.minestom.server.coordinate.Pos;
import net.minestom.server.instance.block.Block;
import net.minestom.server.network.packet.server.play.BlockChangePacket;
import net.minestom.server.network.packet.server.play.ChunkDataPacket;
import net.minestom.testing.TestConnection;
import org.junit.jupiter.api.Test;

class EditsTest extends WorldTest {
  private static final BlockPos SPOT = new BlockPos(3, 63, 3);
  private static final Box PLOT = new Box(0, 0, 0, 15, 80, 15);
  private static final BlockState GOLD = BlockState.of("gold_block");
  private static final BlockState MUD = BlockState.of("mud");

  private final SimDatabase database = new SimDatabase();

  @Test
  void lastingChangesOutliveARestartAndPassingOnesDoNot() {
    MinestomWorld before = open(new FlatLand());
    BlockPos far = new BlockPos(-900, 70, 900);
    Overlay overlay = overlayOf(before);
    load(before, ORIGIN);
    scenery.change(before.id(), SPOT, MUD);
    before.setBlock(SPOT.below(), Block.SAND);
    Commit commit = journal().begin();
    overlay.setAll(Map.of(SPOT.above(), GOLD, far, GOLD), commit);
    commit.submit();
    overlay.set(SPOT.plus(1, 0, 0), Block.AIR);
    worlds.close();

    worlds = new MinestomWorlds(env.process(), scheduler, events);
    MinestomWorld after = open(new FlatLand());
    MinestomWorld other = worlds.openVoid("other");
    load(after, ORIGIN);
    load(other, ORIGIN);
    overlayOf(after);
    overlayOf(other);
    load(after, far.chunk());

    assertThat(database.recordsOfKind("overlay")).hasSize(2);
    assertThat(blockAt(after, SPOT.above())).isEqualTo(GOLD.id());
    assertThat(blockAt(after, far)).isEqualTo(GOLD.id());
    assertThat(blockAt(after, SPOT.plus(1, 0, 0))).isEqualTo("minecraft:air");
    assertThat(blockAt(after, SPOT)).isEqualTo("minecraft:stone");
    assertThat(blockAt(after, SPOT.below())).isEqualTo("minecraft:stone");
    assertThat(blockAt(other, SPOT.above())).isEqualTo("minecraft:air");
  }

  @Test
  void aDamagedRecordIsSetAsideAndTheOthersLoad() {
    store("overworld/9,9", "stone[oops");
    store("overworld/0,0", "gold_block");
    MinestomWorld world = open(new FlatLand());

    overlayOf(world);
    load(world, ORIGIN);

    assertThat(blockAt(world, SPOT)).isEqualTo(GOLD.id());
    assertThat(database.setAside()).hasSize(1);
  }

  @Test
  void aLastingChangeWaitsBeneathSceneryAndThenReachesTheClient() {
    MinestomWorld world = open(new FlatLand());
    world.instance().viewDistance(1);
    TestConnection client = env.createConnection();
    client.connect(world.instance(), new Pos(8, 64, 8));
    var changes = client.trackIncoming(BlockChangePacket.class);

    Handle cover = scenery.change(world.id(), SPOT, MUD);
    overlayOf(world).set(SPOT, GOLD);
    assertThat(blockAt(world, SPOT)).isEqualTo(MUD.id());
    cover.close();
    cover.close();

    assertThat(changes.collect())
        .extracting(BlockChangePacket::blockStateId)
        .containsExactly(Block.MUD.stateId(), Block.GOLD_BLOCK.stateId());
  }

  @Test
  void aSignThatSceneryHidComesBackWithItsText() {
    var data = CompoundBinaryTag.empty().putString("Text1", "\"Home\"");
    MinestomWorld world =
        open(new FlatLand().painted(chunk -> chunk.set(3, 63, 3, BlockState.of("oak_sign"), data)));
    Handle cover = scenery.change(world.id(), SPOT, MUD);
    load(world, ORIGIN);

    cover.close();

    assertThat(world.instance().getBlock(3, 63, 3).nbt().toString()).contains("Home");
  }

  @Test
  void aDoorThatIsSceneryOpensAndStillLeavesNoTrace() {
    MinestomWorld world = open(new FlatLand());
    load(world, ORIGIN);
    Block open = Block.OAK_DOOR.withProperty("open", "true");
    Handle door = scenery.change(world.id(), SPOT, BlockState.of("oak_door"));

    world.setBlock(SPOT, open);
    assertThat(world.instance().getBlock(3, 63, 3)).isEqualTo(open);

    door.close();
    assertThat(blockAt(world, SPOT)).isEqualTo("minecraft:stone");
  }

  @Test
  void editsAndBuildingsMadeWhileAChunkLoadsAreInIt() {
    MinestomWorld world = worlds.openVoid(Scenery.VOID_WORLD);
    Gate gate = new Gate(ORIGIN);
    scenery.raise(world.id(), PLOT, gate);
    world.hold(ORIGIN, _ -> {});
    tickUntil(gate::isReached);

    scenery.change(world.id(), SPOT, MUD);
    scenery.raise(world.id(), PLOT, chunk -> put(chunk, 3, 64, 3, "gold_block"));
    CompletableFuture<String> seen = new CompletableFuture<>();
    world.hold(ORIGIN, _ -> seen.complete(blockAt(world, SPOT.above())));
    gate.open();

    assertThat(await(seen)).isEqualTo(GOLD.id());
    assertThat(blockAt(world, SPOT)).isEqualTo(MUD.id());
  }

  @Test
  void aPlayerWhoStandsThereIsSentTheBuildingAlreadyLit() {
    MinestomWorld world = worlds.openVoid(Scenery.VOID_WORLD);
    world.instance().viewDistance(1);
    TestConnection client = env.createConnection();
    client.connect(world.instance(), new Pos(8, 64, 8)).setNoGravity(true);
    load(world, ORIGIN);
    var chunks = client.trackIncoming(ChunkDataPacket.class);

    scenery.raise(world.id(), PLOT, chunk -> put(chunk, 3, 64, 3, "glowstone"));
    load(world, ORIGIN);

    assertThat(chunks.collect())
        .filteredOn(packet -> packet.chunkX() == 0 && packet.chunkZ() == 0)
        .last()
        .satisfies(
            sent -> assertThat(new ClientLight(sent.lightData()).block(4, 64, 3)).isEqualTo(14));
  }

  @Test
  void aPainterThatThrowsFailsItsChunkOnlyWhileItsBuildingStands() {
    MinestomWorld world = worlds.openVoid(Scenery.VOID_WORLD);
    load(world, ORIGIN);
    Handle broken = scenery.raise(world.id(), PLOT, chunk -> put(chunk, 0, 0, 0, "stone["));
    CompletableFuture<Load> outcome = new CompletableFuture<>();

    world.hold(ORIGIN, outcome::complete);
    assertThat(await(outcome)).isEqualTo(Load.FAILED);

    broken.close();
    load(world, ORIGIN);
    assertThat(blockAt(world, SPOT)).isEqualTo("minecraft:air");
  }

  @Test
  void sceneryNeedsAKnownWorldAndABuildingAVoidOne() {
    MinestomWorld world = open(new FlatLand());

    assertThatIllegalArgumentException().isThrownBy(() -> scenery.change("moon", SPOT, MUD));
    assertThatIllegalArgumentException().isThrownBy(() -> scenery.raise(world.id(), PLOT, _ -> {}));
  }

  private void store(String id, String block) {
    String body =
        """
        {"world": "overworld", "blocks": {"%s": [{"x": 3, "y": 63, "z": 3}]}}
        """
            .formatted(block);
    database.apply(new Write.Put(new Key(Owner.SERVER, "overlay", id), Blob.of(body)));
  }

  private Overlay overlayOf(MinestomWorld world) {
    return await(Overlay.load(world, journal()));
  }

  private Journal journal() {
    return new Journal(new ImmediateStore(database), scheduler);
  }

  private record ImmediateStore(SimDatabase database) implements Store {
    @Override
    public CompletableFuture<Void> commit(List<Write> writes) {
      writes.forEach(database::apply);
      return CompletableFuture.completedFuture(null);
    }

    @Override
    public CompletableFuture<Map<Key, Blob>> readServer(String kind) {
      return CompletableFuture.completedFuture(database.recordsOfKind(kind));
    }

    @Override
    public CompletableFuture<Map<Key, Blob>> readPlayer(UUID player) {
      throw new UnsupportedOperationException("An overlay belongs to no player");
    }

    @Override
    public boolean isAccepting() {
      return true;
    }
  }
}
