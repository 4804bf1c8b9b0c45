package dev.sojourn.minestom.bridge;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Base64;
import java.util.Objects;
import net.kyori.adventure.nbt.BinaryTag;
import net.kyori.adventure.nbt.BinaryTagIO;
import net.kyori.adventure.nbt.CompoundBinaryTag;
import net.minestom.server.MinecraftServer;
import net.minestom.server.ServerProcess;
import net.minestom.server.codec.Codec;
import net.minestom.server.codec.Transcoder;
import net.minestom.server.registry.RegistryTranscoder;

/**
 * Encodes values as the game's binary NBT in Base64, which keeps the type of every value in every
 * item.
 */
public final class Base64NbtCodec {
  /** The field in which a value names the game that wrote it. */
  public static final String DATA_VERSION = "data_version";

  private static final long MAX_BYTES = 64L << 20;

  private final Transcoder<BinaryTag> nbt;

  public Base64NbtCodec(ServerProcess process) {
    this.nbt = new RegistryTranscoder<>(Transcoder.NBT, process);
  }

  public <T> String write(Codec<T> codec, T value) {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try {
      BinaryTagIO.writer().write((CompoundBinaryTag) codec.encode(nbt, value).orElseThrow(), bytes);
    } catch (IOException unwritable) {
      throw new UncheckedIOException(unwritable);
    }
    return Base64.getEncoder().encodeToString(bytes.toByteArray());
  }

  /** The message of what it throws says why the text cannot be used. */
  public <T> T read(Codec<T> codec, String text) throws IOException {
    try {
      CompoundBinaryTag tag =
          BinaryTagIO.reader(MAX_BYTES)
              .read(new ByteArrayInputStream(Base64.getDecoder().decode(text)));
      int version = tag.getInt(DATA_VERSION);
      if (version > MinecraftServer.DATA_VERSION) {
        throw new IOException("a newer game saved it, with data version " + version);
      }
      return codec.decode(nbt, tag).orElseThrow();
    } catch (RuntimeException unreadable) {
      // Minestom's codecs throw whatever the constructors that they call throw.
      throw new IOException(unreadable.getMessage(), unreadable);
    }
  }

  public static String reason(IOException unreadable) {
    return Objects.requireNonNullElse(unreadable.getMessage(), unreadable.toString());
  }
}
