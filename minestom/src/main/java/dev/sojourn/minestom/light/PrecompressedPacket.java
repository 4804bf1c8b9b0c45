package dev.sojourn.minestom.light;

import java.lang.ref.SoftReference;
import java.util.function.Supplier;
import net.minestom.server.network.packet.server.CachedPacket;
import net.minestom.server.network.packet.server.FramedPacket;
import net.minestom.server.network.packet.server.SendablePacket;
import net.minestom.server.network.packet.server.ServerPacket;
import org.jspecify.annotations.Nullable;

/** A packet that is written and compressed once, however many clients it is sent to. Any thread. */
final class PrecompressedPacket {
  private final Supplier<ServerPacket> contents;
  private final CachedPacket onDemand;

  /** Soft, so that a heap that runs short takes back what can be made again. */
  private volatile @Nullable SoftReference<FramedPacket> packed;

  PrecompressedPacket(Supplier<ServerPacket> contents) {
    this.contents = contents;
    this.onDemand = new CachedPacket(contents);
  }

  /** One that was not packed is left to the first connection that sends it, which is far slower. */
  SendablePacket packet() {
    SoftReference<FramedPacket> kept = packed;
    FramedPacket frame = kept == null ? null : kept.get();
    return frame == null ? onDemand : frame;
  }

  boolean isPacked() {
    return packet() instanceof FramedPacket || onDemand.isValid();
  }

  /** Off the tick. */
  void pack() {
    if (!isPacked()) {
      packed = new SoftReference<>(PacketCompressor.frame(contents.get()));
    }
  }
}
