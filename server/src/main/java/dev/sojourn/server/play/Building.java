package dev.sojourn.server.play;

import dev.sojourn.core.audit.AuditLine;
import dev.sojourn.core.platform.Handle;
import dev.sojourn.core.platform.Permission;
import dev.sojourn.core.platform.Player;
import dev.sojourn.core.player.Accounts;
import dev.sojourn.core.storage.Commit;
import dev.sojourn.core.storage.Journal;
import dev.sojourn.core.storage.OnTakeover;
import dev.sojourn.formats.block.BlockPos;
import dev.sojourn.formats.block.BlockState;
import dev.sojourn.minestom.game.Listeners;
import dev.sojourn.minestom.player.MinestomPlayers;
import dev.sojourn.minestom.world.Overlay;
import dev.sojourn.runtime.play.Halves;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import net.minestom.server.ServerProcess;
import net.minestom.server.coordinate.BlockVec;
import net.minestom.server.entity.GameMode;
import net.minestom.server.event.player.PlayerBlockBreakEvent;
import net.minestom.server.event.player.PlayerBlockPlaceEvent;
import net.minestom.server.event.trait.PlayerInstanceEvent;
import net.minestom.server.instance.block.Block;
import net.minestom.server.network.packet.server.play.BlockChangePacket;

/**
 * Only builders change blocks, and what they change goes into the overlay. Minestom's own placing
 * and breaking is always cancelled, so that the overlay is the one authority. A world that has no
 * overlay, as the dungeons' has none, cannot be built in.
 */
public final class Building implements Handle {
  private static final Permission BUILD = Permission.operators("sojourn.build");

  private final MinestomPlayers players;
  private final Map<String, Overlay> overlays;
  private final Journal journal;
  private final Accounts accounts;
  private final Listeners listeners;

  /** {@code overlays} are by world. */
  public Building(
      ServerProcess process,
      MinestomPlayers players,
      Map<String, Overlay> overlays,
      Journal journal,
      Accounts accounts) {
    this.players = players;
    this.overlays = Map.copyOf(overlays);
    this.journal = journal;
    this.accounts = accounts;
    this.listeners =
        Listeners.of(process, "building")
            .on(PlayerBlockBreakEvent.class, this::broke)
            .on(PlayerBlockPlaceEvent.class, this::placed);
  }

  @Override
  public void close() {
    listeners.close();
  }

  private void broke(PlayerBlockBreakEvent event) {
    event.setCancelled(true);
    BlockVec at = event.getBlockPosition();
    Map<BlockVec, Block> gone = new HashMap<>(Map.of(at, Block.AIR));
    Halves.other(event.getInstance(), at).ifPresent(half -> gone.put(half, Block.AIR));
    builder(event)
        .ifPresentOrElse(
            builder -> build(journal.begin(), builder, gone),
            () -> event.getPlayer().sendPacket(new BlockChangePacket(at, event.getBlock())));
  }

  private void placed(PlayerBlockPlaceEvent event) {
    event.setCancelled(true);
    Map<BlockVec, Block> blocks = Placing.blocksFor(event);
    builder(event)
        .filter(builder -> !blocks.isEmpty())
        .ifPresent(builder -> {
          var entity = event.getPlayer();
          Commit commit = journal.begin();
          if (entity.getGameMode() != GameMode.CREATIVE) {
            commit.onTakeover(OnTakeover.STOP);
            entity.setItemInHand(event.getHand(), entity.getItemInHand(event.getHand()).consume(1));
          }
          build(commit, builder, blocks);
        });
  }

  private Optional<Player> builder(PlayerInstanceEvent event) {
    return players
        .of(event.getPlayer())
        .<Player>map(player -> player)
        .filter(player -> player.has(BUILD) && overlays.containsKey(player.location().world()))
        .filter(this::canSave);
  }

  private boolean canSave(Player player) {
    if (!accounts.mayPay(player)) {
      player.tell(Journal.UNAVAILABLE);
      return false;
    }
    return true;
  }

  private void build(Commit commit, Player builder, Map<BlockVec, Block> blocks) {
    Map<BlockPos, BlockState> changes = new HashMap<>();
    blocks.forEach((at, block) ->
        changes.put(
            new BlockPos(at.blockX(), at.blockY(), at.blockZ()),
            new BlockState(block.name(), block.properties())));
    Optional.ofNullable(overlays.get(builder.location().world()))
        .ifPresent(overlay -> overlay.setAll(changes, commit));
    AuditLine built = AuditLine.action("build", builder).with("world", builder.location().world());
    changes.forEach((at, block) ->
        commit.then(
            built.with("at", at.x() + "," + at.y() + "," + at.z()).with("block", block)::write));
    accounts.save(commit, builder).submit();
  }
}
