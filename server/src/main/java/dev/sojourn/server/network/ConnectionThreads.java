package dev.sojourn.server.network;

import dev.sojourn.server.network.ClientConnection.LoginStage;
import java.io.DataInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.SocketChannel;
import net.kyori.adventure.text.Component;
import net.minestom.server.MinecraftServer;
import net.minestom.server.ServerFlag;
import net.minestom.server.ServerProcess;
import net.minestom.server.network.ConnectionState;
import net.minestom.server.network.NetworkBuffer;
import net.minestom.server.network.packet.PacketVanilla;
import net.minestom.server.network.packet.client.handshake.ClientHandshakePacket;

/** The reader and writer threads of one client connection. */
public final class ConnectionThreads {
  private static final ScopedValue<ConnectionThreads> READING = ScopedValue.newInstance();

  private final ServerProcess process;
  private final ConnectionLog log;
  private final SocketChannel channel;
  private final ClientConnection connection;

  ConnectionThreads(SocketChannel channel, ServerProcess process, ConnectionLog log)
      throws IOException {
    this.process = process;
    this.log = log;
    this.channel = channel;
    this.connection =
        new ClientConnection(
            channel,
            Thread.ofVirtual().name("client-reader").unstarted(this::serve),
            Thread.ofVirtual().name("client-writer").unstarted(this::write));
  }

  /**
   * Ends the connection whose packet this thread is handling. Minestom reports a malformed packet
   * as it would a fault of the server's.
   *
   * @return false if this is no connection's reader
   */
  public static boolean rejectCurrentPacket(Throwable fault) {
    if (READING.isBound()) {
      READING.get().reject(fault);
    }
    return READING.isBound();
  }

  /** The connection. The caller must start its reader thread. */
  ClientConnection connection() {
    return connection;
  }

  private void serve() {
    ScopedValue.where(READING, this).run(this::read);
    connection.disconnect();
    try {
      if (connection.writeThread().getState() == Thread.State.NEW) {
        log.ended(connection);
      } else {
        // Closing with input unread resets the connection, and the client loses the reason.
        Channels.newInputStream(channel).transferTo(OutputStream.nullOutputStream());
        connection.writeThread().join();
      }
    } catch (IOException | InterruptedException _) {
      // It was being closed in any case.
    } finally {
      connection.closeSocket();
    }
  }

  private void read() {
    try {
      handshake(readHandshake());
      while (connection.isOnline()) {
        connection.read(PacketVanilla.CLIENT_PACKET_PARSER);
      }
    } catch (IOException failure) {
      onConnectionLost(failure);
    } catch (RuntimeException | StackOverflowError | OutOfMemoryError fault) {
      // A packet can claim any depth and any length, and that must cost only its own connection.
      reject(fault);
    }
  }

  /**
   * Reads the handshake alone. Minestom would first parse the packets that follow it, whose format
   * may differ in another version.
   */
  private ClientHandshakePacket readHandshake() throws IOException {
    var in = new DataInputStream(Channels.newInputStream(channel));
    byte[] frame = new byte[readLength(in)];
    in.readFully(frame);
    NetworkBuffer packet = NetworkBuffer.wrap(frame, 0, frame.length);
    int id = packet.read(NetworkBuffer.VAR_INT);
    return (ClientHandshakePacket)
        PacketVanilla.CLIENT_PACKET_PARSER.parse(ConnectionState.HANDSHAKE, id, packet);
  }

  /** A VarInt of up to three bytes. Some clients pad it to all three. */
  private static int readLength(DataInputStream in) throws IOException {
    int length = 0;
    boolean more = true;
    for (int shift = 0; more && shift < 21; shift += 7) {
      int next = in.readUnsignedByte();
      length |= (next & 0x7F) << shift;
      more = next >= 0x80;
    }
    if (more || length > ServerFlag.MAX_PACKET_SIZE_PRE_AUTH) {
      throw new IllegalArgumentException("The handshake is too long");
    }
    return length;
  }

  private void handshake(ClientHandshakePacket packet) {
    connection.advanceTo(LoginStage.HANDSHAKEN);
    if (packet.intent() != ClientHandshakePacket.Intent.STATUS
        && packet.protocolVersion() != MinecraftServer.PROTOCOL_VERSION) {
      connection.setEndReason(
          "Its version of the game has protocol %d, and this server needs %s (protocol %d)."
              .formatted(
                  packet.protocolVersion(),
                  MinecraftServer.VERSION_NAME,
                  MinecraftServer.PROTOCOL_VERSION));
    }
    process.packetListener().processClientPacket(packet, connection);
    connection.writeThread().start();
  }

  private void write() {
    try {
      while (connection.isOnline()) {
        connection.flushSync();
      }
      connection.flushSync();
      channel.shutdownOutput();
    } catch (IOException failure) {
      onConnectionLost(failure);
    } catch (RuntimeException fault) {
      process.exception().handleException(fault);
      connection.abort("A packet for it could not be written.");
    } finally {
      connection.cleanup();
      log.ended(connection);
    }
  }

  private void onConnectionLost(IOException failure) {
    if (!(failure instanceof EOFException)) {
      connection.setEndReason("The connection was lost: " + failure.getMessage());
    }
    connection.disconnect();
  }

  private void reject(Throwable fault) {
    connection.kick(
        Component.translatable("disconnect.packetError"), "It sent a bad packet: " + fault);
  }
}
