package dev.sojourn.server.network;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import ch.qos.logback.classic.Logger;
import ch.qos.logback.classic.spi.ILoggingEvent;
import ch.qos.logback.core.read.ListAppender;
import dev.sojourn.common.sim.SimServer;
import dev.sojourn.common.text.MessageRenderer;
import dev.sojourn.platform.Scheduler;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.net.SocketException;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.CopyOnWriteArrayList;
import net.minestom.server.MinecraftServer;
import net.minestom.server.network.ConnectionState;
import net.minestom.server.network.NetworkBuffer;
import net.minestom.server.network.packet.PacketWriting;
import net.minestom.server.network.packet.client.ClientPacket;
import net.minestom.server.network.packet.client.handshake.ClientHandshakePacket;
import net.minestom.server.network.packet.client.handshake.ClientHandshakePacket.Intent;
import net.minestom.server.network.packet.client.login.ClientLoginAcknowledgedPacket;
import net.minestom.server.network.packet.client.login.ClientLoginStartPacket;
import net.minestom.server.network.packet.client.status.StatusRequestPacket;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.slf4j.LoggerFactory;

/** Real sockets on loopback, with the ticks of a simulation. */
@Timeout(120)
class ClientSocketListenerTest {
  private static final int CAP = 1 + ClientSocketListener.SPARE_LOGINS;

  private final SimServer clock = new SimServer();
  private final List<Socket> clients = new ArrayList<>();
  private final ListAppender<ILoggingEvent> log = new ListAppender<>();
  private final Logger logger = (Logger) LoggerFactory.getLogger(ConnectionLog.class);
  private ClientSocketListener listener;

  @BeforeEach
  void listen() throws IOException {
    log.list = new CopyOnWriteArrayList<>();
    log.start();
    logger.addAppender(log);
    logger.setAdditive(false);
    listener =
        new ClientSocketListener(
            new InetSocketAddress(InetAddress.getLoopbackAddress(), 0),
            1,
            MinecraftServer.updateProcess(),
            clock.platform.scheduler(),
            MessageRenderer.bundled());
  }

  @AfterEach
  void close() throws IOException {
    listener.close();
    logger.detachAppender(log);
    logger.setAdditive(true);
    for (Socket client : clients) {
      client.close();
    }
  }

  @Test
  void silentAndHalfFinishedLoginsEndAtTheDeadlineWithALineEach() throws IOException {
    Socket silent = connect();
    Socket halfAHandshake = connect();
    halfAHandshake.getOutputStream().write(new byte[] {20, 0});
    Socket named = connect();
    send(
        named,
        ConnectionState.HANDSHAKE,
        handshake(MinecraftServer.PROTOCOL_VERSION, Intent.LOGIN));
    send(named, ConnectionState.LOGIN, new ClientLoginStartPacket("Ada", new UUID(0, 1)));
    assertThat(named.getInputStream().read()).isPositive();
    Socket asksLate = connect();
    assertAnswersStatus(connect());

    seconds(ConnectionLimiter.LOGIN_SECONDS);
    assertAnswersStatus(asksLate);
    assertThat(lines()).isEmpty();
    seconds(1);
    assertThat(rest(named)).contains("The login took too long.");

    seconds(10);
    assertThat(rest(silent)).isEmpty();
    assertThat(rest(halfAHandshake)).isEmpty();
    await().untilAsserted(() -> assertThat(lines()).hasSize(5));
    assertThat(lines())
        .contains("Ada at 127.0.0.1 did not get in: The login took too long.")
        .allMatch(line -> line.endsWith("The login took too long."));
  }

  @Test
  void pastTheCapTheOldestSilentConnectionsMakeRoom() throws IOException {
    Socket talking = connect();
    assertAnswersStatus(talking);
    List<Socket> silent = new ArrayList<>();
    for (int i = 0; i < CAP + 9; i++) {
      silent.add(connect());
    }

    for (Socket dropped : silent.subList(0, 10)) {
      assertThat(rest(dropped)).isEmpty();
    }
    assertAnswersStatus(silent.get(10));
    assertAnswersStatus(silent.getLast());
    await().untilAsserted(() -> assertThat(lines()).hasSize(10));
    assertThat(lines())
        .allMatch(line -> line.endsWith("Too many connections were waiting to log in."));
  }

  @Test
  void aClientWhoseLoginThisVersionCannotParseIsToldTheVersion() throws IOException {
    Socket old = connect();
    ByteArrayOutputStream both = new ByteArrayOutputStream();
    both.write(frame(ConnectionState.HANDSHAKE, handshake(47, Intent.LOGIN)));
    both.write(new byte[] {5, 0, 3, 'O', 'l', 'd'});
    old.getOutputStream().write(both.toByteArray());

    assertThat(rest(old)).contains(MinecraftServer.VERSION_NAME);
    await().until(() -> !lines().isEmpty());
    assertThat(lines()).singleElement().asString().contains("protocol 47");
  }

  @Test
  void aLoginCannotSkipAStep() throws IOException {
    Socket hasty = connect();
    send(
        hasty,
        ConnectionState.HANDSHAKE,
        handshake(MinecraftServer.PROTOCOL_VERSION, Intent.LOGIN));
    send(hasty, ConnectionState.LOGIN, new ClientLoginAcknowledgedPacket());

    assertThat(rest(hasty)).contains("disconnect.packetError");
    await().until(() -> !lines().isEmpty());
    assertThat(lines()).singleElement().asString().endsWith("out of turn.");
  }

  private Socket connect() throws IOException {
    Socket client = new Socket(InetAddress.getLoopbackAddress(), listener.port());
    client.setSoTimeout(60_000);
    clients.add(client);
    return client;
  }

  private void seconds(int count) {
    clock.platform.tick(count * Scheduler.TICKS_PER_SECOND);
  }

  private List<String> lines() {
    return log.list.stream().map(ILoggingEvent::getFormattedMessage).toList();
  }

  private static void assertAnswersStatus(Socket client) throws IOException {
    send(client, ConnectionState.HANDSHAKE, handshake(-1, Intent.STATUS));
    send(client, ConnectionState.STATUS, new StatusRequestPacket());
    assertThat(client.getInputStream().read()).isPositive();
  }

  /** All that the server sends until it closes the connection. */
  private static String rest(Socket client) throws IOException {
    try {
      return new String(client.getInputStream().readAllBytes(), UTF_8);
    } catch (SocketException reset) {
      return "";
    }
  }

  private static ClientHandshakePacket handshake(int protocol, Intent intent) {
    return new ClientHandshakePacket(protocol, "localhost", 25565, intent);
  }

  private static void send(Socket client, ConnectionState state, ClientPacket packet)
      throws IOException {
    client.getOutputStream().write(frame(state, packet));
  }

  private static byte[] frame(ConnectionState state, ClientPacket packet) {
    return NetworkBuffer.makeArray(
        buffer -> PacketWriting.writeFramedPacket(buffer, state, packet, 0));
  }
}
