package dev.sojourn.minestom.body;

import dev.sojourn.core.platform.Bodies;
import dev.sojourn.core.platform.Body;
import dev.sojourn.core.platform.Player;
import dev.sojourn.minestom.player.Arrival;
import dev.sojourn.minestom.player.MinestomPlayer;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Base64;
import java.util.Objects;
import java.util.Optional;
import net.kyori.adventure.nbt.BinaryTag;
import net.kyori.adventure.nbt.BinaryTagIO;
import net.kyori.adventure.nbt.CompoundBinaryTag;
import net.minestom.server.MinecraftServer;
import net.minestom.server.ServerProcess;
import net.minestom.server.codec.Transcoder;
import net.minestom.server.registry.RegistryTranscoder;

/**
 * Saves and restores players. A state is the game's binary NBT in Base64, which keeps the type of
 * every value in every item.
 */
public final class MinestomBodies implements Bodies {
  private static final long LARGEST_BYTES = 64L << 20;

  private final Transcoder<BinaryTag> nbt;

  public MinestomBodies(ServerProcess process) {
    this.nbt = new RegistryTranscoder<>(Transcoder.NBT, process);
  }

  /** How a restore ended. */
  public sealed interface Restore {
    record Restored() implements Restore {}

    /** Some part of the body cannot be used, and the player is untouched. */
    record Unreadable(String reason) implements Restore {}
  }

  @Override
  public Optional<Body> capture(Player player) {
    BodyState state = BodyState.of(MinestomPlayer.of(player));
    CompoundBinaryTag tag = (CompoundBinaryTag) BodyState.CODEC.encode(nbt, state).orElseThrow();
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try {
      BinaryTagIO.writer().write(tag, bytes);
    } catch (IOException unwritable) {
      throw new UncheckedIOException(unwritable);
    }
    return Optional.of(
        new Body(player.location(), Base64.getEncoder().encodeToString(bytes.toByteArray())));
  }

  /**
   * Gives a player all of a body but its location, or none of it. Call it from {@link
   * Arrival#arrived}: one who was saved dead then joins alive, and respawns at once.
   */
  public Restore restore(Player player, Body body) {
    BodyState state;
    try {
      state = decode(body.state());
    } catch (IOException | RuntimeException unreadable) {
      // Minestom's codecs throw whatever the constructors that they call throw.
      return new Restore.Unreadable(
          Objects.requireNonNullElse(unreadable.getMessage(), unreadable.toString()));
    }
    state.giveTo(MinestomPlayer.of(player));
    return new Restore.Restored();
  }

  private BodyState decode(String state) throws IOException {
    CompoundBinaryTag tag =
        BinaryTagIO.reader(LARGEST_BYTES)
            .read(new ByteArrayInputStream(Base64.getDecoder().decode(state)));
    int version = tag.getInt(BodyState.DATA_VERSION);
    if (version > MinecraftServer.DATA_VERSION) {
      throw new IOException("a newer game saved it, with data version " + version);
    }
    return BodyState.CODEC.decode(nbt, tag).orElseThrow();
  }
}
