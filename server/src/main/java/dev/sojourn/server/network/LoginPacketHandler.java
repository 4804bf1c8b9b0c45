package dev.sojourn.server.network;

import static net.minestom.server.network.ConnectionState.CONFIGURATION;
import static net.minestom.server.network.ConnectionState.LOGIN;
import static net.minestom.server.network.ConnectionState.PLAY;

import dev.sojourn.common.text.MessageRenderer;
import dev.sojourn.common.text.PlayerTextSanitizer;
import dev.sojourn.platform.Message;
import dev.sojourn.server.network.ClientConnection.LoginStage;
import java.security.KeyPair;
import java.security.SecureRandom;
import java.util.Locale;
import java.util.Objects;
import java.util.function.BiConsumer;
import net.kyori.adventure.text.Component;
import net.minestom.server.Auth;
import net.minestom.server.ServerProcess;
import net.minestom.server.listener.preplay.LoginListener;
import net.minestom.server.network.ConnectionState;
import net.minestom.server.network.packet.client.ClientPacket;
import net.minestom.server.network.packet.client.configuration.ClientFinishConfigurationPacket;
import net.minestom.server.network.packet.client.login.ClientEncryptionResponsePacket;
import net.minestom.server.network.packet.client.login.ClientLoginAcknowledgedPacket;
import net.minestom.server.network.packet.client.login.ClientLoginStartPacket;
import net.minestom.server.network.packet.client.play.ClientConfigurationAckPacket;
import net.minestom.server.network.packet.server.login.EncryptionRequestPacket;

/**
 * Passes login packets to Minestom, and disconnects a client that sends one out of order. On the
 * connection's reader thread.
 */
final class LoginPacketHandler {
  private final ServerProcess process;
  private final MessageRenderer messages;
  private final SecureRandom random = new SecureRandom();

  private LoginPacketHandler(ServerProcess process, MessageRenderer messages) {
    this.process = process;
    this.messages = messages;
  }

  static void install(ServerProcess process, MessageRenderer messages) {
    LoginPacketHandler packets = new LoginPacketHandler(process, messages);
    packets.on(LOGIN, ClientLoginStartPacket.class, LoginStage.HANDSHAKEN, packets::start);
    packets.on(
        LOGIN,
        ClientEncryptionResponsePacket.class,
        LoginStage.NAMED,
        LoginListener::loginEncryptionResponseListener);
    packets.on(
        LOGIN, ClientLoginAcknowledgedPacket.class, LoginStage.ADMITTED, packets::acknowledge);
    packets.on(
        CONFIGURATION,
        ClientFinishConfigurationPacket.class,
        LoginStage.CONFIGURING,
        packets::finish);
    // This server never sends a player back to configuration.
    packets.on(
        PLAY, ClientConfigurationAckPacket.class, LoginStage.PLAYING, LoginPacketHandler::refuse);
  }

  private <P extends ClientPacket> void on(
      ConnectionState state,
      Class<P> type,
      LoginStage expectedStage,
      BiConsumer<P, ClientConnection> action) {
    process
        .packetListener()
        .setListener(
            state,
            type,
            (packet, sender) -> {
              ClientConnection connection = ClientConnection.of(sender);
              if (isAt(expectedStage, connection)) {
                action.accept(packet, connection);
              } else {
                refuse(packet, connection);
              }
            });
  }

  private void start(ClientLoginStartPacket packet, ClientConnection connection) {
    connection.advanceTo(LoginStage.NAMED);
    if (!PlayerTextSanitizer.isName(packet.username())) {
      connection.kick(messages.render(Message.of("server.login.bad-name"), Locale.US));
    } else if (process.auth() instanceof Auth.Online(KeyPair keys)) {
      // Minestom would refuse the name of a player who is online, whose connection may be dead.
      byte[] nonce = new byte[4];
      random.nextBytes(nonce);
      connection.UNSAFE_setLoginUsername(packet.username());
      connection.setNonce(nonce);
      connection.sendPacket(
          new EncryptionRequestPacket("", keys.getPublic().getEncoded(), nonce, true));
    } else {
      LoginListener.loginStartListener(packet, connection);
    }
  }

  private void acknowledge(ClientLoginAcknowledgedPacket packet, ClientConnection connection) {
    LoginListener.loginAckListener(packet, connection);
    // Minestom adds the player to its list on another thread, and never removes one who has
    // disconnected by then.
    connection.awaitLoading();
  }

  private void finish(ClientFinishConfigurationPacket packet, ClientConnection connection) {
    connection.advanceTo(LoginStage.PLAYING);
    LoginListener.finishConfigListener(packet, Objects.requireNonNull(connection.getPlayer()));
  }

  /** A packet that changes the client's state is in order only if the server has changed first. */
  private static boolean isAt(LoginStage expectedStage, ClientConnection connection) {
    return connection.isOnline()
        && connection.stage() == expectedStage
        && connection.getClientState() == connection.getServerState();
  }

  private static void refuse(ClientPacket packet, ClientConnection connection) {
    connection.kick(
        Component.translatable("disconnect.packetError"),
        "It sent " + packet.getClass().getSimpleName() + " out of turn.");
  }
}
