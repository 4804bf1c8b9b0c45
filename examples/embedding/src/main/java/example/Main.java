package example;

import dev.sojourn.embed.Sojourn;
import java.nio.file.Path;
import java.util.List;
import net.minestom.server.MinecraftServer;
import net.minestom.server.coordinate.Pos;
import net.minestom.server.event.player.AsyncPlayerConfigurationEvent;
import net.minestom.server.instance.Instance;
import net.minestom.server.instance.LightingChunk;
import net.minestom.server.instance.block.Block;
import net.minestom.server.item.ItemStack;
import net.minestom.server.item.Material;

/**
 * A flat world with its own permissions and money, and Sojourn on top. Its arguments are a port and
 * the names of its operators. It checks no accounts, so it listens only on this machine.
 */
public final class Main {
  private Main() {}

  public static void main(String[] arguments) {
    int port = arguments.length > 0 ? Integer.parseInt(arguments[0]) : 25565;
    List<String> operators = List.of(arguments).stream().skip(1).toList();

    MinecraftServer server = MinecraftServer.init();
    Pos spawn = new Pos(0.5, 40, 0.5);
    Instance world = flatWorld(spawn);
    Purses purses = new Purses();
    MinecraftServer.getCommandManager().register(purses.command());

    Sojourn.Builder builder =
        Sojourn.builder(Path.of("sojourn"), world, spawn)
            .teleport()
            .sites()
            .dungeons()
            .gateway("sojourn:barrow", world, spawn.add(0, 0, 6))
            .permissions(
                (player, node, byDefault) -> byDefault || operators.contains(player.getUsername()))
            .wallets(purses);
    Sojourn sojourn = builder.start();
    server.start("127.0.0.1", port);

    new Console(builder, sojourn).run();
  }

  private static Instance flatWorld(Pos spawn) {
    Instance world = MinecraftServer.getInstanceManager().createInstanceContainer();
    world.setChunkSupplier(LightingChunk::new);
    world.setGenerator(unit -> unit.modifier().fillHeight(36, 40, Block.GRASS_BLOCK));
    world.viewDistance(3);
    MinecraftServer.getGlobalEventHandler()
        .addListener(
            AsyncPlayerConfigurationEvent.class,
            login -> {
              login.setSpawningInstance(world);
              login.getPlayer().setRespawnPoint(spawn);
              login.getPlayer().getInventory().addItemStack(ItemStack.of(Material.IRON_SWORD));
            });
    return world;
  }
}
