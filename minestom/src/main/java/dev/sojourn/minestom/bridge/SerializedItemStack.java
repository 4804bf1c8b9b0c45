package dev.sojourn.minestom.bridge;

import dev.sojourn.platform.Item;
import java.io.IOException;
import java.util.Optional;
import net.minestom.server.MinecraftServer;
import net.minestom.server.codec.Codec;
import net.minestom.server.codec.StructCodec;
import net.minestom.server.item.ItemStack;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * A stack with all of its components, as the {@link Item#hostData}. The engine can then store it
 * and hand it back, knowing only its material and its count.
 *
 * @param dataVersion the data version of the game that wrote it
 */
public record SerializedItemStack(int dataVersion, ItemStack stack) {
  private static final Logger LOG = LoggerFactory.getLogger(SerializedItemStack.class);

  private static final Codec<SerializedItemStack> CODEC =
      StructCodec.struct(
          Base64NbtCodec.DATA_VERSION,
          Codec.INT,
          SerializedItemStack::dataVersion,
          "item",
          ItemStack.CODEC,
          SerializedItemStack::stack,
          SerializedItemStack::new);

  public static Item of(ItemStack stack) {
    String text =
        codec()
            .write(
                CODEC, new SerializedItemStack(MinecraftServer.DATA_VERSION, stack.withAmount(1)));
    return Item.of(stack.material().name()).withCount(stack.amount()).withHostData(text);
  }

  /** Empty if this game cannot read it, so that it goes on waiting wherever it is stored. */
  public static Optional<ItemStack> decode(Item item) {
    try {
      return Optional.of(
          codec().read(CODEC, item.hostData().orElseThrow()).stack.withAmount(item.count()));
    } catch (IOException unreadable) {
      LOG.warn(
          "A stored {} cannot be read: {}", item.material(), Base64NbtCodec.reason(unreadable));
      return Optional.empty();
    }
  }

  private static Base64NbtCodec codec() {
    return new Base64NbtCodec(MinecraftServer.process());
  }
}
