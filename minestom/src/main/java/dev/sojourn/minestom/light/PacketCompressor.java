package dev.sojourn.minestom.light;

import static net.minestom.server.network.NetworkBuffer.VAR_INT_3;

import com.fulcrumgenomics.jlibdeflate.LibdeflateCompressor;
import dev.sojourn.formats.anvil.InflaterKind;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import net.minestom.server.MinecraftServer;
import net.minestom.server.network.ConnectionState;
import net.minestom.server.network.NetworkBuffer;
import net.minestom.server.network.packet.PacketWriting;
import net.minestom.server.network.packet.server.FramedPacket;
import net.minestom.server.network.packet.server.ServerPacket;

/**
 * Makes a large packet ready for the wire with libdeflate, in a small part of the time that
 * Minestom takes with the JDK's deflater. Off the tick, on many threads.
 */
final class PacketCompressor {
  private static final int LEVEL = 1;

  /** Each length is padded to three bytes, as Minestom writes it. */
  private static final int LENGTH = 3;

  /** Holds any chunk but one that is crammed with block entities. */
  private static final int BUFFER_BYTES = 1 << 19;

  /** One for each thread that has been at work at once. The JVM's end frees their compressors. */
  private static final Queue<PacketCompressor> IDLE = new ConcurrentLinkedQueue<>();

  private final LibdeflateCompressor compressor = new LibdeflateCompressor(LEVEL);
  private final MemorySegment plain = Arena.ofAuto().allocate(BUFFER_BYTES);
  private final MemorySegment packed =
      Arena.ofAuto().allocate(2L * LENGTH + compressor.zlibCompressBound(BUFFER_BYTES));

  private PacketCompressor() {}

  static FramedPacket frame(ServerPacket packet) {
    int threshold = MinecraftServer.getCompressionThreshold();
    if (threshold > 0 && InflaterKind.fastest() == InflaterKind.LIBDEFLATE) {
      PacketCompressor packetCompressor =
          Objects.requireNonNullElseGet(IDLE.poll(), PacketCompressor::new);
      try {
        int size = packetCompressor.write(packet);
        if (size >= threshold) {
          return new FramedPacket(packet, packetCompressor.compress(size));
        }
      } finally {
        IDLE.add(packetCompressor);
      }
    }
    return new FramedPacket(
        packet, PacketWriting.allocateTrimmedPacket(ConnectionState.PLAY, packet, threshold));
  }

  /** Returns the size of its id and fields, or 0 if there is no room for them. */
  private int write(ServerPacket packet) {
    NetworkBuffer buffer = NetworkBuffer.wrap(plain, 0, 0, MinecraftServer.process());
    try {
      PacketWriting.writeFramedPacket(buffer, ConnectionState.PLAY, packet, 0);
      return (int) buffer.writeIndex() - LENGTH;
    } catch (IndexOutOfBoundsException _) {
      return 0;
    }
  }

  private NetworkBuffer compress(int size) {
    NetworkBuffer frame = NetworkBuffer.wrap(packed, 0, 0);
    int length =
        compressor.zlibCompress(
            plain.asSlice(LENGTH, size).asByteBuffer(), packed.asSlice(2L * LENGTH).asByteBuffer());
    frame.write(VAR_INT_3, LENGTH + length);
    frame.write(VAR_INT_3, size);
    // On the heap, where it needs no cleaner.
    byte[] bytes = packed.asSlice(0, frame.writeIndex() + length).toArray(ValueLayout.JAVA_BYTE);
    return NetworkBuffer.wrap(MemorySegment.ofArray(bytes), 0, bytes.length);
  }
}
