package dev.sojourn.minestom.body;

import dev.sojourn.core.platform.Body;
import dev.sojourn.minestom.game.NbtText;
import dev.sojourn.minestom.player.MinestomPlayer;
import net.minestom.server.MinecraftServer;
import net.minestom.server.codec.Codec;
import net.minestom.server.codec.StructCodec;
import net.minestom.server.entity.GameMode;

/**
 * The game mode, vitals and inventory that are encoded in {@link Body#state}.
 *
 * @param dataVersion the data version of the game that wrote it, by which items can be brought up
 *     to date
 * @param fallen whether the player is owed a respawn
 */
record BodyState(
    int dataVersion,
    GameMode mode,
    boolean flying,
    boolean fallen,
    Condition condition,
    Belongings belongings) {

  static final Codec<BodyState> CODEC =
      StructCodec.struct(
          NbtText.DATA_VERSION,
          Codec.INT,
          BodyState::dataVersion,
          "game_mode",
          Codec.Enum(GameMode.class),
          BodyState::mode,
          "flying",
          Codec.BOOLEAN,
          BodyState::flying,
          "fallen",
          Codec.BOOLEAN,
          BodyState::fallen,
          "condition",
          Condition.CODEC,
          BodyState::condition,
          "belongings",
          Belongings.CODEC,
          BodyState::belongings,
          BodyState::new);

  static BodyState of(MinestomPlayer player) {
    net.minestom.server.entity.Player entity = player.entity();
    boolean fallen = player.isFallen() || !player.isAlive();
    return new BodyState(
        MinecraftServer.DATA_VERSION,
        entity.getGameMode(),
        entity.isFlying(),
        fallen,
        fallen ? Condition.FRESH : Condition.of(entity),
        Belongings.of(entity));
  }

  void giveTo(MinestomPlayer player) {
    net.minestom.server.entity.Player entity = player.entity();
    entity.setGameMode(mode);
    entity.setFlying(flying && entity.isAllowFlying());
    belongings.giveTo(entity);
    condition.giveTo(entity);
    if (fallen) {
      player.markFallen();
    }
  }
}
