package dev.sojourn.minestom.item;

import dev.sojourn.core.platform.Item;
import dev.sojourn.minestom.game.NbtText;
import java.io.IOException;
import java.util.Optional;
import net.minestom.server.MinecraftServer;
import net.minestom.server.codec.Codec;
import net.minestom.server.codec.StructCodec;
import net.minestom.server.item.ItemStack;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * A stack with all of its components, in a tag of an {@link Item}. The core can then store it and
 * hand it back, knowing only its material and its count.
 *
 * @param dataVersion the data version of the game that wrote it
 */
record Sealed(int dataVersion, ItemStack stack) {
  private static final Logger LOG = LoggerFactory.getLogger(Sealed.class);
  private static final String TAG = "sealed";
  private static final Codec<Sealed> CODEC =
      StructCodec.struct(
          NbtText.DATA_VERSION,
          Codec.INT,
          Sealed::dataVersion,
          "item",
          ItemStack.CODEC,
          Sealed::stack,
          Sealed::new);

  static Item of(ItemStack stack) {
    String text =
        text().write(CODEC, new Sealed(MinecraftServer.DATA_VERSION, stack.withAmount(1)));
    return Item.of(stack.material().name()).times(stack.amount()).tagged(TAG, text);
  }

  static boolean is(Item item) {
    return item.tag(TAG).isPresent();
  }

  /** Empty if this game cannot read it, so that it goes on waiting wherever it is stored. */
  static Optional<ItemStack> open(Item item) {
    try {
      return Optional.of(
          text().read(CODEC, item.tag(TAG).orElseThrow()).stack.withAmount(item.count()));
    } catch (IOException unreadable) {
      LOG.warn("A stored {} cannot be read: {}", item.material(), NbtText.reason(unreadable));
      return Optional.empty();
    }
  }

  private static NbtText text() {
    return new NbtText(MinecraftServer.process());
  }
}
