package dev.sojourn.bench.load;

import static net.minestom.server.network.NetworkBuffer.VAR_INT;

import java.io.EOFException;
import java.io.IOException;
import java.lang.foreign.MemorySegment;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.StandardSocketOptions;
import java.nio.ByteBuffer;
import java.nio.channels.SocketChannel;
import java.util.Arrays;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.zip.DataFormatException;
import java.util.zip.Inflater;
import net.minestom.server.network.ConnectionState;
import net.minestom.server.network.NetworkBuffer;
import net.minestom.server.network.packet.PacketRegistry.PacketInfo;
import net.minestom.server.network.packet.PacketVanilla;
import net.minestom.server.network.packet.PacketWriting;
import net.minestom.server.network.packet.client.ClientPacket;
import net.minestom.server.network.packet.server.ServerPacket;

/** A client's socket to a port on loopback, and the framing of its packets. It never blocks. */
final class LoadClientSocket {
  /** How much of a packet is inflated at first. Most packets are skipped after that. */
  private static final int HEAD = 640;

  private static final int LONGEST_LENGTH = 3;
  private static final byte[] NOT_INFLATED = {};

  private final SocketChannel channel;
  private final NetworkBuffer out = NetworkBuffer.resizableBuffer(256);
  private final Inflater inflater = new Inflater();
  private ByteBuffer in = ByteBuffer.allocate(1 << 16);
  private ConnectionState state = ConnectionState.HANDSHAKE;
  private int threshold;

  /** A packet that is not decoded yet. It is valid only until the next frame is read. */
  final class Frame {
    private final PacketInfo<? extends ServerPacket> info;
    private final ByteBuffer sent;
    private final byte[] inflated;
    private final NetworkBuffer body;

    private Frame(ByteBuffer sent, NetworkBuffer body, byte[] inflated) {
      this.sent = sent;
      this.body = body;
      this.inflated = inflated;
      this.info =
          PacketVanilla.SERVER_PACKET_PARSER
              .stateRegistry(state)
              .packetInfo((int) body.read(VAR_INT));
    }

    Class<?> type() {
      return info.packetClass();
    }

    /** Its first few hundred bytes. */
    NetworkBuffer head() {
      return body;
    }

    /** Copies it as it was sent, to be decoded later, when no other frame is in use. */
    Supplier<ServerPacket> keep() {
      ByteBuffer copy = ByteBuffer.allocate(sent.remaining()).put(sent.duplicate()).flip();
      return () -> frame(copy).decode();
    }

    ServerPacket decode() {
      if (inflated.length < HEAD || inflater.finished()) {
        return info.serializer().read(body);
      }
      NetworkBuffer rest = NetworkBuffer.resizableBuffer(4 * HEAD);
      rest.write(NetworkBuffer.RAW_BYTES, inflated);
      while (!inflater.finished()) {
        rest.write(NetworkBuffer.RAW_BYTES, inflate());
      }
      return info.serializer().read(rest.readIndex(body.readIndex()));
    }
  }

  LoadClientSocket(int port) throws IOException {
    channel = SocketChannel.open(new InetSocketAddress(InetAddress.getLoopbackAddress(), port));
    channel.setOption(StandardSocketOptions.TCP_NODELAY, true).configureBlocking(false);
  }

  /** Sets the compression threshold. No packet that these clients send is that long. */
  void compressFrom(int size) {
    threshold = size;
  }

  void send(ClientPacket packet) {
    PacketWriting.writeFramedPacket(out, state, packet, threshold);
    state = PacketVanilla.nextClientState(packet, state);
  }

  void flush() throws IOException {
    out.writeChannel(channel);
    out.compact();
  }

  /** Hands over each whole packet that has come, and returns the number of bytes read. */
  long receive(Consumer<Frame> receiver) throws IOException {
    long total = 0;
    for (boolean more = true; more; ) {
      int read = channel.read(in);
      if (read < 0) {
        throw new EOFException("the server closed the connection");
      }
      total += read;
      more = !in.hasRemaining();
      in.position(split(in.flip().limit(), receiver)).compact();
      if (!in.hasRemaining()) {
        in = ByteBuffer.allocate(2 * in.capacity()).put(in.flip());
      }
    }
    return total;
  }

  void close() throws IOException {
    inflater.end();
    channel.close();
  }

  /** Returns where the first packet that is not whole begins. */
  private int split(int end, Consumer<Frame> receiver) {
    NetworkBuffer bytes = NetworkBuffer.wrap(MemorySegment.ofArray(in.array()), 0, end);
    int start = 0;
    while (end - start >= LONGEST_LENGTH) {
      int length = bytes.index(start, end).read(VAR_INT);
      int next = (int) bytes.readIndex() + length;
      if (next > end) {
        break;
      }
      receiver.accept(frame(ByteBuffer.wrap(in.array(), next - length, length)));
      start = next;
    }
    return start;
  }

  private Frame frame(ByteBuffer sent) {
    NetworkBuffer bytes = NetworkBuffer.wrap(MemorySegment.ofBuffer(sent), 0, sent.remaining());
    if (threshold == 0 || bytes.read(VAR_INT) == 0) {
      return new Frame(sent, bytes, NOT_INFLATED);
    }
    inflater.reset();
    inflater.setInput(sent.slice().position((int) bytes.readIndex()));
    byte[] head = inflate();
    return new Frame(sent, NetworkBuffer.wrap(MemorySegment.ofArray(head), 0, head.length), head);
  }

  private byte[] inflate() {
    try {
      byte[] part = new byte[HEAD];
      int length = inflater.inflate(part);
      if (length < HEAD && !inflater.finished()) {
        throw new DataFormatException("it ends too soon");
      }
      return length == HEAD ? part : Arrays.copyOf(part, length);
    } catch (DataFormatException e) {
      throw new IllegalStateException("A packet does not inflate", e);
    }
  }
}
