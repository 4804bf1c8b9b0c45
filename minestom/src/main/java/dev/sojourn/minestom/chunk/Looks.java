package dev.sojourn.minestom.chunk;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.Objects;
import net.kyori.adventure.nbt.BinaryTag;
import net.kyori.adventure.nbt.BinaryTagIO;
import net.kyori.adventure.nbt.BinaryTagTypes;
import net.kyori.adventure.nbt.CompoundBinaryTag;
import net.kyori.adventure.nbt.ListBinaryTag;
import net.minestom.server.instance.block.Block;

/**
 * The part of a block entity's data that a client draws, in the current format. The rest, such as
 * what a chest holds, stays on the server.
 */
final class Looks {
  /** In bytes. Far above any normal sign or head, and far below what disconnects a client. */
  private static final int LARGEST = 16 * 1024;

  private Looks() {}

  /**
   * @throws IllegalArgumentException if the data cannot be sent
   */
  static CompoundBinaryTag of(Block block, CompoundBinaryTag data) {
    CompoundBinaryTag looks =
        switch (Objects.requireNonNull(block.registry().blockEntityType()).key().value()) {
          case "sign", "hanging_sign" -> SignText.of(data);
          case "banner" -> BannerPatterns.of(data);
          case "skull" -> data.contains("SkullOwner") ? oldHead(data) : only(data, "profile");
          case "decorated_pot" -> only(data, "sherds");
          case "campfire", "shelf" -> only(data, "Items");
          case "mob_spawner" -> spawner(data);
          case "end_gateway" -> only(data, "Age");
          default -> CompoundBinaryTag.empty();
        };
    if (!looks.isEmpty() && !fits(looks)) {
      throw new IllegalArgumentException("their data is too large to send");
    }
    return looks;
  }

  private static CompoundBinaryTag only(CompoundBinaryTag data, String key) {
    BinaryTag value = data.get(key);
    return value == null ? CompoundBinaryTag.empty() : CompoundBinaryTag.empty().put(key, value);
  }

  private static CompoundBinaryTag spawner(CompoundBinaryTag data) {
    CompoundBinaryTag mob = only(data.getCompound("SpawnData").getCompound("entity"), "id");
    return mob.isEmpty()
        ? mob
        : CompoundBinaryTag.empty().put("SpawnData", CompoundBinaryTag.empty().put("entity", mob));
  }

  /** Before 1.20.5. */
  private static CompoundBinaryTag oldHead(CompoundBinaryTag data) {
    ListBinaryTag textures =
        data.getCompound("SkullOwner")
            .getCompound("Properties")
            .getList("textures", BinaryTagTypes.COMPOUND);
    if (textures.isEmpty()) {
      return CompoundBinaryTag.empty();
    }
    CompoundBinaryTag skin =
        CompoundBinaryTag.builder()
            .putString("name", "textures")
            .putString("value", textures.getCompound(0).getString("Value"))
            .build();
    ListBinaryTag properties = ListBinaryTag.builder().add(skin).build();
    return CompoundBinaryTag.empty()
        .put("profile", CompoundBinaryTag.empty().put("properties", properties));
  }

  private static boolean fits(CompoundBinaryTag looks) {
    var bytes = new ByteArrayOutputStream();
    try {
      BinaryTagIO.writer().write(looks, bytes);
    } catch (IOException _) {
      return false; // A string is longer than the format allows.
    }
    return bytes.size() <= LARGEST;
  }
}
