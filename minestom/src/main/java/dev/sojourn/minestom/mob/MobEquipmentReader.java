package dev.sojourn.minestom.mob;

import dev.sojourn.formats.block.LegacyIdUpgrader;
import dev.sojourn.minestom.bridge.MinestomRegistryFinder;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import net.kyori.adventure.nbt.BinaryTag;
import net.kyori.adventure.nbt.CompoundBinaryTag;
import net.kyori.adventure.nbt.ListBinaryTag;
import net.minestom.server.codec.Transcoder;
import net.minestom.server.entity.EquipmentSlot;
import net.minestom.server.item.ItemStack;
import net.minestom.server.item.Material;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Reads a mob's equipment: one compound since 1.21.5, and two lists before. */
final class MobEquipmentReader {
  private static final Logger LOG = LoggerFactory.getLogger(MobEquipmentReader.class);

  private static final Map<String, EquipmentSlot> NAMED =
      Map.of(
          "mainhand",
          EquipmentSlot.MAIN_HAND,
          "offhand",
          EquipmentSlot.OFF_HAND,
          "feet",
          EquipmentSlot.BOOTS,
          "legs",
          EquipmentSlot.LEGGINGS,
          "chest",
          EquipmentSlot.CHESTPLATE,
          "head",
          EquipmentSlot.HELMET,
          "body",
          EquipmentSlot.BODY,
          "saddle",
          EquipmentSlot.SADDLE);

  private static final Map<String, List<String>> LISTED =
      Map.of(
          "HandItems", List.of("mainhand", "offhand"),
          "ArmorItems", List.of("feet", "legs", "chest", "head"));

  private MobEquipmentReader() {}

  /** An item that is unknown is left out. */
  static Map<EquipmentSlot, ItemStack> read(CompoundBinaryTag data, Transcoder<BinaryTag> coder) {
    CompoundBinaryTag.Builder bySlot = CompoundBinaryTag.builder();
    LISTED.forEach((key, slots) -> {
      ListBinaryTag items = data.getList(key);
      for (int i = 0; i < Math.min(items.size(), slots.size()); i++) {
        bySlot.put(slots.get(i), items.getCompound(i));
      }
    });
    CompoundBinaryTag worn = bySlot.put(data.getCompound("equipment")).build();
    Map<EquipmentSlot, ItemStack> equipment = new EnumMap<>(EquipmentSlot.class);
    NAMED.forEach((name, slot) -> {
      item(worn.getCompound(name), coder).ifPresent(stack -> equipment.put(slot, stack));
    });
    return equipment;
  }

  /** The forms of components change between versions, and an item is of use without them. */
  static Optional<ItemStack> item(CompoundBinaryTag item, Transcoder<BinaryTag> coder) {
    String id = LegacyIdUpgrader.item(item.getString("id"));
    return MinestomRegistryFinder.find(id, Material::fromKey)
        .map(material -> {
          try {
            return ItemStack.CODEC.decode(coder, item.putString("id", id)).orElseThrow();
          } catch (RuntimeException unreadable) {
            LOG.warn("An entity's {} is left plain: {}", id, unreadable.getMessage());
            return ItemStack.of(material);
          }
        });
  }
}
