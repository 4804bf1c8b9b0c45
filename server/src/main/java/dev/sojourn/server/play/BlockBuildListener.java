package dev.sojourn.server.play;

import dev.sojourn.common.audit.AuditLine;
import dev.sojourn.common.player.PlayerDataService;
import dev.sojourn.common.storage.Commit;
import dev.sojourn.common.storage.RecordRepository;
import dev.sojourn.common.storage.TakeoverPolicy;
import dev.sojourn.formats.block.BlockPos;
import dev.sojourn.formats.block.BlockState;
import dev.sojourn.minestom.block.DoubleBlocks;
import dev.sojourn.minestom.player.MinestomPlayers;
import dev.sojourn.minestom.world.BlockOverlay;
import dev.sojourn.platform.Permission;
import dev.sojourn.platform.Player;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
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
public final class BlockBuildListener {
  private static final Permission BUILD = Permission.operators("sojourn.build");

  private final MinestomPlayers players;
  private final Map<String, BlockOverlay> overlays;
  private final RecordRepository records;
  private final PlayerDataService playerData;

  /** {@code overlays} are by world. */
  public BlockBuildListener(
      MinestomPlayers players,
      Map<String, BlockOverlay> overlays,
      RecordRepository records,
      PlayerDataService playerData) {
    this.players = players;
    this.overlays = Map.copyOf(overlays);
    this.records = records;
    this.playerData = playerData;
  }

  public void onBreak(PlayerBlockBreakEvent event) {
    event.setCancelled(true);
    BlockVec at = event.getBlockPosition();
    Map<BlockVec, Block> gone = new HashMap<>(Map.of(at, Block.AIR));
    DoubleBlocks.other(event.getInstance(), at).ifPresent(half -> gone.put(half, Block.AIR));
    builder(event)
        .ifPresentOrElse(
            builder -> build(records.begin(), builder, gone),
            () -> event.getPlayer().sendPacket(new BlockChangePacket(at, event.getBlock())));
  }

  public void onPlace(PlayerBlockPlaceEvent event) {
    event.setCancelled(true);
    Map<BlockVec, Block> blocks = BlockPlacementRules.blocksFor(event);
    builder(event)
        .filter(builder -> !blocks.isEmpty())
        .ifPresent(builder -> {
          var entity = event.getPlayer();
          Commit commit = records.begin();
          if (entity.getGameMode() != GameMode.CREATIVE) {
            commit.onTakeover(TakeoverPolicy.STOP);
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
    if (!playerData.mayPay(player)) {
      player.tell(RecordRepository.UNAVAILABLE);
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
    playerData.save(commit, builder).submit();
  }
}
