package dev.sojourn.minestom.movement;

import dev.sojourn.minestom.fixture.MinestomTestClient;
import java.util.HashMap;
import java.util.Map;
import net.minestom.server.coordinate.BlockVec;
import net.minestom.server.coordinate.Vec;
import net.minestom.server.entity.Player;
import net.minestom.server.entity.RelativeFlags;
import net.minestom.server.entity.attribute.Attribute;
import net.minestom.server.instance.block.Block;
import net.minestom.server.network.packet.client.ClientPacket;
import net.minestom.server.network.packet.client.common.ClientPongPacket;
import net.minestom.server.network.packet.client.play.ClientPlayerPositionPacket;
import net.minestom.server.network.packet.client.play.ClientTeleportConfirmPacket;
import net.minestom.server.network.packet.server.ServerPacket;
import net.minestom.server.network.packet.server.common.PingPacket;
import net.minestom.server.network.packet.server.play.BlockChangePacket;
import net.minestom.server.network.packet.server.play.EntityAttributesPacket;
import net.minestom.server.network.packet.server.play.EntityEffectPacket;
import net.minestom.server.network.packet.server.play.EntityVelocityPacket;
import net.minestom.server.network.packet.server.play.PlayerPositionAndLookPacket;
import net.minestom.server.network.packet.server.play.RemoveEntityEffectPacket;
import net.minestom.server.potion.PotionEffect;

/**
 * A client that moves by {@link VanillaPhysicsModel}, and knows only what has come over its link.
 */
final class MovementTestClient {
  final DelayedPacketQueue<ServerPacket> down = new DelayedPacketQueue<>();
  final DelayedPacketQueue<ClientPacket> up = new DelayedPacketQueue<>();
  final VanillaPhysicsModel body;

  private final Player player;
  private final MinestomTestClient connection;

  /** Where the client has another block than the server, or has had. */
  private final Map<BlockVec, Block> known = new HashMap<>();

  private Vec reported;

  MovementTestClient(Player player) {
    this.player = player;
    this.connection = (MinestomTestClient) player.getPlayerConnection();
    this.reported = player.getPosition().asVec();
    this.body = new VanillaPhysicsModel(this::blockAt, reported);
    connection.intercept(packet -> {
      down.send(packet);
      return true;
    });
  }

  /** Call it before the server changes a block, so that the client keeps the old one for now. */
  void remember(BlockVec pos) {
    known.put(pos, blockAt(pos));
  }

  /** Shows a block at once, as the game does with a door that the player uses. */
  void predict(BlockVec pos, Block block) {
    known.put(pos, block);
  }

  /** One tick of the game, in which it reports its position if that has changed. */
  void play() {
    body.tick();
    if (body.position.distance(reported) > 2e-4) {
      report(body.position, body.onGround);
    }
  }

  /** Sends a position, wherever the physics would have it. */
  void report(Vec position, boolean onGround) {
    body.position = position;
    reported = position;
    up.send(new ClientPlayerPositionPacket(position, onGround, false));
  }

  void receive() {
    down.tick(this::handle);
  }

  void flush() {
    up.tick(connection::send);
  }

  private void handle(ServerPacket packet) {
    switch (packet) {
      case PingPacket ping -> up.send(new ClientPongPacket(ping.id()));
      case BlockChangePacket change ->
          known.put(change.blockPosition().asBlockVec(), Block.fromStateId(change.blockStateId()));
      case PlayerPositionAndLookPacket teleport -> {
        if ((teleport.flags() & RelativeFlags.DELTA_COORD) == 0) {
          body.velocity = teleport.delta().asVec();
        }
        up.send(new ClientTeleportConfirmPacket(teleport.teleportId()));
        report(teleport.position().asVec(), false);
      }
      case EntityVelocityPacket push when push.entityId() == player.getEntityId() ->
          body.velocity = push.velocity();
      case EntityEffectPacket effect ->
          setEffect(effect.potion().effect(), effect.potion().amplifier() + 1);
      case RemoveEntityEffectPacket effect -> setEffect(effect.potionEffect(), 0);
      case EntityAttributesPacket attributes ->
          attributes.properties().stream()
              .filter(property -> property.attribute().equals(Attribute.MOVEMENT_SPEED))
              .forEach(property -> body.speed = property.value());
      default -> {}
    }
  }

  private void setEffect(PotionEffect effect, int level) {
    if (effect.equals(PotionEffect.JUMP_BOOST)) {
      body.jumpBoost = level;
    } else if (effect.equals(PotionEffect.LEVITATION)) {
      body.levitation = level;
    } else if (effect.equals(PotionEffect.SLOW_FALLING)) {
      body.slowFalling = level > 0;
    }
  }

  private Block blockAt(BlockVec pos) {
    Block block = known.get(pos);
    return block == null ? player.getInstance().getBlock(pos) : block;
  }
}
