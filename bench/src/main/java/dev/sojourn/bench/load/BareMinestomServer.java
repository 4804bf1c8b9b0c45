package dev.sojourn.bench.load;

import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import net.minestom.server.MinecraftServer;
import net.minestom.server.coordinate.ChunkRange;
import net.minestom.server.coordinate.CoordConversion;
import net.minestom.server.coordinate.Pos;
import net.minestom.server.entity.EntityType;
import net.minestom.server.entity.LivingEntity;
import net.minestom.server.entity.Player;
import net.minestom.server.entity.damage.Damage;
import net.minestom.server.event.entity.EntityAttackEvent;
import net.minestom.server.event.player.AsyncPlayerConfigurationEvent;
import net.minestom.server.event.player.PlayerCommandEvent;
import net.minestom.server.instance.Chunk;
import net.minestom.server.instance.Instance;
import net.minestom.server.instance.block.Block;
import net.minestom.server.timer.TaskSchedule;

/**
 * The least that Minestom needs to serve the same clients: a flat world with no light, teleports
 * that check nothing, and mobs that stand still and never die. It saves nothing.
 */
public final class BareMinestomServer {
  private static final int GROUND = 64;
  private static final int RADIUS = 4096;
  private static final int ARENA_SPACING = 640;
  private static final int MOBS_IN_AN_ARENA = 6;

  private final Instance world = MinecraftServer.getInstanceManager().createInstanceContainer();
  private final RandomGenerator random = new SplittableRandom(1);
  private final Set<Integer> arenas = new HashSet<>();
  private Set<Chunk> unseen = Set.of();

  private BareMinestomServer() {}

  public static void main(String[] args) {
    MinecraftServer server = MinecraftServer.init();
    new BareMinestomServer().open();
    server.start(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0));
    System.out.println("Listening on 127.0.0.1:" + MinecraftServer.getServer().getPort());
  }

  private void open() {
    world.viewDistance(ClientChunkCache.VIEW_DISTANCE);
    world.setGenerator(unit -> unit.modifier().fillHeight(-64, GROUND, Block.STONE));
    MinecraftServer.getGlobalEventHandler()
        .addListener(AsyncPlayerConfigurationEvent.class, this::onLogin)
        .addListener(PlayerCommandEvent.class, this::onCommand)
        .addListener(EntityAttackEvent.class, BareMinestomServer::onAttack);
    TaskSchedule second = TaskSchedule.tick(20);
    MinecraftServer.getSchedulerManager().scheduleTask(this::unloadUnseen, second, second);
  }

  private void onLogin(AsyncPlayerConfigurationEvent login) {
    login.setSpawningInstance(world);
    login.getPlayer().setRespawnPoint(new Pos(0, GROUND, 0));
  }

  /** {@code /rtp}, or {@code /arena NUMBER}. */
  private void onCommand(PlayerCommandEvent typed) {
    typed.setCancelled(true);
    Player player = typed.getPlayer();
    String command = typed.getCommand();
    Pos to =
        command.equals("rtp")
            ? new Pos(random.nextInt(-RADIUS, RADIUS), GROUND, random.nextInt(-RADIUS, RADIUS))
            : arena(Integer.parseInt(command.substring("arena ".length())));
    var _ =
        player.teleport(to).thenRun(() -> player.sendMessage(RtpWalkerBehaviour.LANDED + " " + to));
  }

  private Pos arena(int number) {
    Pos middle = new Pos(2 * RADIUS + 8, GROUND, number * ARENA_SPACING + 8);
    if (arenas.add(number)) {
      for (int mob = 0; mob < MOBS_IN_AN_ARENA; mob++) {
        var _ = new LivingEntity(EntityType.ZOMBIE).setInstance(world, middle.add(mob, 0, 2));
      }
    }
    return middle;
  }

  private static void onAttack(EntityAttackEvent attack) {
    if (attack.getTarget() instanceof LivingEntity mob) {
      mob.heal(); // First, since a new one has one point of health.
      mob.damage(Damage.fromEntity(attack.getEntity(), 1));
    }
  }

  /**
   * Minestom never unloads chunks itself. This unloads one that no player was near at two checks in
   * a row.
   */
  private void unloadUnseen() {
    Set<Long> near = new HashSet<>();
    for (Player player : world.getPlayers()) {
      ChunkRange.chunksInRange(
          player.getPosition(),
          player.effectiveViewDistance() + 1,
          (x, z) -> near.add(CoordConversion.chunkIndex(x, z)));
    }
    Set<Chunk> now = new HashSet<>();
    for (Chunk chunk : List.copyOf(world.getChunks())) {
      if (!near.contains(CoordConversion.chunkIndex(chunk.getChunkX(), chunk.getChunkZ()))) {
        if (unseen.contains(chunk)) {
          world.unloadChunk(chunk);
        } else {
          now.add(chunk);
        }
      }
    }
    unseen = now;
  }
}
