package dev.sojourn.embed;

import dev.sojourn.api.AddOn;
import dev.sojourn.engine.wiring.DungeonSystem;
import dev.sojourn.engine.wiring.SiteSystem;
import dev.sojourn.engine.wiring.TeleportSystem;
import dev.sojourn.formats.document.InputException;
import dev.sojourn.minestom.bridge.LocationConverter;
import dev.sojourn.minestom.item.ItemLedgerTag;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletionStage;
import net.kyori.adventure.nbt.ByteArrayBinaryTag;
import net.minestom.server.MinecraftServer;
import net.minestom.server.coordinate.Pos;
import net.minestom.server.instance.Instance;
import net.minestom.server.tag.Tag;

/**
 * Sojourn's systems, running on your Minestom server. Any thread may use it.
 *
 * <p>Your server keeps its logins, its worlds and its players' inventories. Sojourn keeps its own
 * records, such as runs, cooldowns and rewards, in its database. One may run at a time.
 */
public final class Sojourn implements AutoCloseable {
  /**
   * Sojourn's count of the items that it has given a player and taken from them. Read it in the
   * same tick as the inventory that you save, and set it again when you restore that inventory. It
   * is null until Sojourn has seen the player. See {@link Builder#savesItemLedger()}.
   */
  public static final Tag<byte[]> ITEM_LEDGER =
      Tag.NBT("sojourn:item_ledger")
          .map(nbt -> ((ByteArrayBinaryTag) nbt).value(), ByteArrayBinaryTag::byteArrayBinaryTag);

  private final EmbeddedLifecycle lifecycle;

  private Sojourn(EmbeddedLifecycle lifecycle) {
    this.lifecycle = lifecycle;
  }

  /**
   * Begins to describe what to start.
   *
   * @param folder Sojourn's own, for its config, packs, add-ons and database; it is made if need be
   * @param world your main world, which the config calls {@code overworld}
   * @param spawn a safe place in it, for players who must leave a dungeon with nowhere else to go
   */
  public static Builder builder(Path folder, Instance world, Pos spawn) {
    return new Builder(folder, world, spawn);
  }

  /**
   * Completes on the tick once players can use the systems, which takes some ticks of a running
   * server. It fails if Sojourn is closed first, or if a system cannot start, which closes it.
   */
  public CompletionStage<Void> ready() {
    return lifecycle.ready();
  }

  /**
   * Saves everything and takes Sojourn off the server: its listeners, commands, tasks, threads,
   * mobs and temporary blocks. Players stay connected; those in a dungeon are moved to the spawn,
   * and go back into their run when Sojourn next starts.
   *
   * <p>It waits for the database, so on a tick thread it holds up that tick. It may be a shutdown
   * task of Minestom's. Closing again does nothing.
   */
  @Override
  public void close() {
    lifecycle.close();
  }

  /** What to start. Use it on one thread at a time. It can start Sojourn again after a close. */
  public static final class Builder {
    private final EmbedOptions options;

    private Builder(Path folder, Instance world, Pos spawn) {
      options = new EmbedOptions(folder, world, spawn);
    }

    /** Runs random teleport, with {@code /rtp}. */
    public Builder teleport() {
      options.systems.add(TeleportSystem.NAME);
      return this;
    }

    /** Runs site events, with {@code /site}, {@code /party} and {@code /rewards}. */
    public Builder sites() {
      options.systems.add(SiteSystem.NAME);
      return this;
    }

    /** Runs dungeons, with {@code /dungeon}, {@code /party} and {@code /rewards}. */
    public Builder dungeons() {
      options.systems.add(DungeonSystem.NAME);
      return this;
    }

    /**
     * Names another of your worlds, so that the config can refer to it and what is stored about it
     * outlasts a restart. Sojourn loads and reads a world's chunks; it never writes, saves or
     * unloads one.
     *
     * @param name lower-case letters, digits and {@code _}
     * @throws IllegalArgumentException if the name is malformed or taken, or the world has a name
     */
    public Builder world(String name, Instance world) {
      options.name(name, world);
      return this;
    }

    /**
     * Says where a named world's Anvil files are, which are only read. Teleport then rules out bad
     * chunks without loading them, and sites find the game's structures.
     *
     * @param folder the one that holds the {@code .mca} files
     * @throws IllegalArgumentException if the world has no name
     */
    public Builder regionFiles(Instance world, Path folder) {
      options.regionFolders.put(options.nameOf(world), Objects.requireNonNull(folder));
      return this;
    }

    /**
     * Gives a dungeon its first gateway, once: from then on it is stored, and {@code /dungeon
     * gateway} moves or removes it.
     *
     * @param dungeon such as {@code sojourn:barrow}
     * @param feet where a player stands to enter
     * @throws IllegalArgumentException if the world has no name
     */
    public Builder gateway(String dungeon, Instance world, Pos feet) {
      options.gateways.put(
          Objects.requireNonNull(dungeon), LocationConverter.location(options.nameOf(world), feet));
      return this;
    }

    /**
     * Decides who may do what. Without it, everyone has the players' permissions, and those with a
     * {@linkplain net.minestom.server.entity.Player#getPermissionLevel level} of 4 have all.
     */
    public Builder permissions(Permissions permissions) {
      options.permissions = Objects.requireNonNull(permissions);
      return this;
    }

    /**
     * Takes prices and fees from your money, and pays rewards in it, in place of Sojourn's coins.
     */
    public Builder wallets(Wallets wallets) {
      options.wallets = Optional.of(wallets);
      return this;
    }

    /**
     * Promises that your server saves {@link Sojourn#ITEM_LEDGER} with each player's inventory. A
     * crash then neither loses nor doubles what Sojourn gave, took or kept. If you promise it and
     * do not, players get their rewards again at every login.
     */
    public Builder savesItemLedger() {
      options.playerSaves = new ItemLedgerTag(ITEM_LEDGER, Optional.empty());
      return this;
    }

    /**
     * As {@link #savesItemLedger()}, for servers that share both Sojourn's database and their saved
     * players. All of them must give the same name.
     */
    public Builder savesItemLedger(String sharedAs) {
      if (!sharedAs.matches("[a-z0-9_]{1,32}")) {
        throw new IllegalArgumentException(
            "'" + sharedAs + "' is not 1 to 32 lower-case letters, digits and _");
      }
      options.playerSaves = new ItemLedgerTag(ITEM_LEDGER, Optional.of(sharedAs));
      return this;
    }

    /**
     * Leaves all combat to your server, which must let players hurt any living entity. Without
     * this, Sojourn applies its own to its mobs, and to players while they are in a site or a
     * dungeon.
     */
    public Builder ownCombat() {
      options.ownCombat = true;
      return this;
    }

    /**
     * Leaves the checking of moves to your server. Without this, Sojourn puts back a player in a
     * site or a dungeon who passes through blocks, flies or goes too fast.
     */
    public Builder ownMovementChecks() {
      options.ownMovementChecks = true;
      return this;
    }

    /** Uses an add-on that is on your class path, before those in the folder's {@code addons}. */
    public Builder addOn(AddOn addOn) {
      options.addOns.add(Objects.requireNonNull(addOn));
      return this;
    }

    /**
     * Reads the folder, opens the database and starts. Call it after {@code MinecraftServer.init},
     * before or after the server starts; players may be online. It waits for the disk, but not for
     * a tick.
     *
     * @throws StartException if a file, an add-on or the database is at fault; nothing is left
     *     running
     * @throws IllegalStateException if no system was chosen, or Sojourn is running already
     */
    public Sojourn start() {
      try {
        return new Sojourn(new EmbeddedLifecycle(MinecraftServer.process(), options.copy()));
      } catch (InputException refusal) {
        throw new StartException(refusal);
      }
    }
  }
}
