import dev.sojourn.embed.Sojourn;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import net.kyori.adventure.nbt.BinaryTagIO;
import net.kyori.adventure.nbt.CompoundBinaryTag;
import net.minestom.server.MinecraftServer;
import net.minestom.server.command.builder.Command;
import net.minestom.server.coordinate.Pos;
import net.minestom.server.entity.Player;
import net.minestom.server.event.player.AsyncPlayerConfigurationEvent;
import net.minestom.server.event.player.PlayerDisconnectEvent;
import net.minestom.server.instance.Instance;
import net.minestom.server.instance.block.Block;
import net.minestom.server.item.ItemStack;
import net.minestom.server.item.Material;

/**
 * A server that saves its players' inventories itself: every five minutes, as they quit, and on
 * {@code /save}. Everyone is an operator, so it listens only on this machine. Its argument is a
 * port.
 */
public final class SavingHost {
  /** One thread, so that a login reads what the last quit wrote. */
  private static final ExecutorService DISK = Executors.newSingleThreadExecutor();

  private SavingHost() {}

  public static void main(String[] arguments) {
    MinecraftServer server = MinecraftServer.init();
    Pos spawn = new Pos(0.5, 40, 0.5);
    Instance world = MinecraftServer.getInstanceManager().createInstanceContainer();
    world.setGenerator(unit -> unit.modifier().fillHeight(36, 40, Block.GRASS_BLOCK));
    world.viewDistance(3);

    MinecraftServer.getGlobalEventHandler()
        .addListener(
            AsyncPlayerConfigurationEvent.class,
            login -> {
              Player player = login.getPlayer();
              login.setSpawningInstance(world);
              player.setRespawnPoint(spawn);
              CompletableFuture.runAsync(() -> load(player), DISK).join();
            })
        .addListener(
            PlayerDisconnectEvent.class,
            quit -> {
              if (quit.getPlayer().getInstance() != null) {
                save(quit.getPlayer());
              }
            });
    MinecraftServer.getSchedulerManager()
        .buildTask(SavingHost::saveAll)
        .repeat(Duration.ofMinutes(5))
        .schedule();
    Command save = new Command("save");
    save.setDefaultExecutor((sender, _) -> {
      saveAll();
      DISK.execute(() -> sender.sendMessage("Saved."));
    });
    MinecraftServer.getCommandManager().register(save);

    Sojourn sojourn =
        Sojourn.builder(Path.of("sojourn"), world, spawn)
            .dungeons()
            .permissions((_, _, _) -> true)
            .savesItemLedger()
            .start();
    MinecraftServer.getSchedulerManager().buildShutdownTask(sojourn::close);
    server.start("127.0.0.1", arguments.length > 0 ? Integer.parseInt(arguments[0]) : 25565);
    sojourn
        .ready()
        .thenRun(
            () -> System.out.println("Ready on port " + MinecraftServer.getServer().getPort()));
  }

  private static void saveAll() {
    MinecraftServer.getConnectionManager().getOnlinePlayers().forEach(SavingHost::save);
  }

  /** On the tick, so that the inventory and the ledger are of the same moment. */
  private static void save(Player player) {
    CompoundBinaryTag.Builder save = CompoundBinaryTag.builder();
    ItemStack[] stacks = player.getInventory().getItemStacks();
    for (int slot = 0; slot < stacks.length; slot++) {
      if (!stacks[slot].isAir()) {
        save.put("slot" + slot, stacks[slot].toItemNBT());
      }
    }
    if (!player.getInventory().getCursorItem().isAir()) {
      save.put("cursor", player.getInventory().getCursorItem().toItemNBT());
    }
    Sojourn.ITEM_LEDGER.write(save, player.getTag(Sojourn.ITEM_LEDGER));
    DISK.execute(() -> write(file(player), save.build()));
  }

  private static void load(Player player) {
    if (!Files.exists(file(player))) {
      player.getInventory().addItemStack(ItemStack.of(Material.IRON_SWORD));
      return;
    }
    CompoundBinaryTag save = read(file(player));
    for (int slot = 0; slot < player.getInventory().getSize(); slot++) {
      if (save.get("slot" + slot) instanceof CompoundBinaryTag stack) {
        player.getInventory().setItemStack(slot, ItemStack.fromItemNBT(stack));
      }
    }
    if (save.get("cursor") instanceof CompoundBinaryTag stack) {
      player.getInventory().setCursorItem(ItemStack.fromItemNBT(stack));
    }
    player.setTag(Sojourn.ITEM_LEDGER, Sojourn.ITEM_LEDGER.read(save));
  }

  private static Path file(Player player) {
    return Path.of(player.getUuid() + ".dat");
  }

  private static CompoundBinaryTag read(Path file) {
    try {
      return BinaryTagIO.unlimitedReader().read(file);
    } catch (IOException unreadable) {
      throw new UncheckedIOException(unreadable);
    }
  }

  private static void write(Path file, CompoundBinaryTag save) {
    try {
      Path draft = Path.of(file + ".new");
      BinaryTagIO.writer().write(save, draft);
      Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
    } catch (IOException unwritable) {
      throw new UncheckedIOException(unwritable);
    }
  }
}
