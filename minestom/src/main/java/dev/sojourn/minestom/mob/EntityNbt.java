package dev.sojourn.minestom.mob;

import dev.sojourn.formats.block.LegacyIdUpgrader;
import dev.sojourn.minestom.bridge.RegistryLookup;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import net.kyori.adventure.nbt.BinaryTag;
import net.kyori.adventure.nbt.BinaryTagTypes;
import net.kyori.adventure.nbt.CompoundBinaryTag;
import net.kyori.adventure.nbt.ListBinaryTag;
import net.kyori.adventure.nbt.StringBinaryTag;
import net.kyori.adventure.text.Component;
import net.kyori.adventure.text.serializer.gson.GsonComponentSerializer;
import net.minestom.server.codec.Codec;
import net.minestom.server.codec.Transcoder;
import net.minestom.server.entity.Entity;
import net.minestom.server.entity.EquipmentSlot;
import net.minestom.server.entity.LivingEntity;
import net.minestom.server.entity.attribute.Attribute;
import net.minestom.server.entity.metadata.AgeableMobMeta;
import net.minestom.server.entity.metadata.monster.PiglinMeta;
import net.minestom.server.entity.metadata.monster.ZoglinMeta;
import net.minestom.server.entity.metadata.monster.zombie.ZombieMeta;
import net.minestom.server.item.ItemStack;
import net.minestom.server.item.Material;
import net.minestom.server.potion.Potion;
import net.minestom.server.potion.PotionEffect;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Reads the parts of an entity's NBT that hostile mobs and decorative entities share, in the format
 * of any version of the game.
 */
final class EntityNbt {
  private static final Logger LOG = LoggerFactory.getLogger(EntityNbt.class);

  /** Before 1.21.5, equipment was two lists. */
  private static final Map<String, List<String>> OLD_EQUIPMENT =
      Map.of(
          "HandItems", List.of("mainhand", "offhand"),
          "ArmorItems", List.of("feet", "legs", "chest", "head"));

  private static final double BABY_SCALE = 0.5;

  private record EffectKeys(String amplifier, String duration, String ambient, String particles) {}

  private static final EffectKeys EFFECT_KEYS =
      new EffectKeys("amplifier", "duration", "ambient", "show_particles");

  /** Before 1.20.2, when an effect's id was its place in the registry, from 1. */
  private static final EffectKeys OLD_EFFECT_KEYS =
      new EffectKeys("Amplifier", "Duration", "Ambient", "ShowParticles");

  private EntityNbt() {}

  /** Before 1.21.5 a name was JSON in a string. */
  static Component name(BinaryTag name, Transcoder<BinaryTag> coder) {
    if (name instanceof StringBinaryTag text
        && text.value().matches("(?s)\\{.*}|\\[\\s*[{\"].*]|\".*\"")) {
      return GsonComponentSerializer.gson().deserialize(text.value());
    }
    return Codec.COMPONENT.decode(coder, name).orElseThrow();
  }

  /** An item that is unknown is left out. */
  static Map<EquipmentSlot, ItemStack> equipment(
      CompoundBinaryTag data, Transcoder<BinaryTag> coder) {
    CompoundBinaryTag.Builder bySlot = CompoundBinaryTag.builder();
    OLD_EQUIPMENT.forEach((key, slots) -> {
      ListBinaryTag items = data.getList(key);
      for (int i = 0; i < Math.min(items.size(), slots.size()); i++) {
        bySlot.put(slots.get(i), items.getCompound(i));
      }
    });
    CompoundBinaryTag worn = bySlot.put(data.getCompound("equipment")).build();
    Map<EquipmentSlot, ItemStack> equipment = new EnumMap<>(EquipmentSlot.class);
    for (EquipmentSlot slot : EquipmentSlot.values()) {
      item(worn.getCompound(slot.nbtName()), coder).ifPresent(stack -> equipment.put(slot, stack));
    }
    return equipment;
  }

  /** The forms of components change between versions, and an item is of use without them. */
  static Optional<ItemStack> item(CompoundBinaryTag item, Transcoder<BinaryTag> coder) {
    String id = LegacyIdUpgrader.item(item.getString("id"));
    return RegistryLookup.find(id, Material::fromKey)
        .map(material -> {
          try {
            return ItemStack.CODEC.decode(coder, item.putString("id", id)).orElseThrow();
          } catch (RuntimeException unreadable) {
            LOG.warn("An entity's {} is left plain: {}", id, unreadable.getMessage());
            return ItemStack.of(material);
          }
        });
  }

  /** An effect that is unknown or has run out is left out, and one with no duration never ends. */
  static List<Potion> effects(CompoundBinaryTag data) {
    List<Potion> effects = new ArrayList<>();
    for (CompoundBinaryTag saved : compounds(data, "active_effects")) {
      RegistryLookup.find(saved.getString("id"), PotionEffect::fromKey)
          .ifPresent(effect -> effects.add(potion(effect, saved, EFFECT_KEYS)));
    }
    for (CompoundBinaryTag saved : compounds(data, "ActiveEffects")) {
      PotionEffect.values().stream()
          .filter(effect -> effect.id() == saved.getInt("Id") - 1)
          .forEach(effect -> effects.add(potion(effect, saved, OLD_EFFECT_KEYS)));
    }
    return effects.stream().filter(effect -> effect.duration() != 0).toList();
  }

  private static Potion potion(PotionEffect effect, CompoundBinaryTag saved, EffectKeys keys) {
    int flags =
        (saved.getBoolean(keys.ambient()) ? Potion.AMBIENT_FLAG : 0)
            | (saved.getBoolean(keys.particles(), true) ? Potion.PARTICLES_FLAG : 0);
    int duration =
        Math.max(Potion.INFINITE_DURATION, saved.getInt(keys.duration(), Potion.INFINITE_DURATION));
    return new Potion(effect, Byte.toUnsignedInt(saved.getByte(keys.amplifier())), duration, flags);
  }

  static List<CompoundBinaryTag> compounds(CompoundBinaryTag data, String key) {
    return data.getList(key, BinaryTagTypes.COMPOUND).stream()
        .map(CompoundBinaryTag.class::cast)
        .toList();
  }

  static void applyAppearance(CompoundBinaryTag data, Entity entity) {
    entity.setGlowing(data.getBoolean("Glowing"));
    entity.setSilent(data.getBoolean("Silent"));
    if (isBaby(data) && entity instanceof LivingEntity mob) {
      makeBaby(mob);
    }
  }

  /** Monsters have a flag, and animals an age that is below 0. */
  static boolean isBaby(CompoundBinaryTag data) {
    return data.getBoolean("IsBaby") || data.getInt("Age") < 0;
  }

  /** A type that has no young is shrunk. */
  private static void makeBaby(LivingEntity mob) {
    switch (mob.getEntityMeta()) {
      case ZombieMeta zombie -> zombie.setBaby(true);
      case PiglinMeta piglin -> piglin.setBaby(true);
      case ZoglinMeta zoglin -> zoglin.setBaby(true);
      case AgeableMobMeta ageable -> ageable.setBaby(true);
      default -> mob.getAttribute(Attribute.SCALE).setBaseValue(BABY_SCALE);
    }
  }
}
