package dev.sojourn.minestom.mob;

import dev.sojourn.minestom.bridge.MinestomRegistryFinder;
import java.util.ArrayList;
import java.util.List;
import net.kyori.adventure.nbt.BinaryTagTypes;
import net.kyori.adventure.nbt.CompoundBinaryTag;
import net.minestom.server.potion.Potion;
import net.minestom.server.potion.PotionEffect;

/** Reads the status effects in an entity's data. */
final class MobEffectReader {
  /** The keys of one effect. */
  private record Keys(String amplifier, String duration, String ambient, String particles) {}

  private static final Keys KEYS = new Keys("amplifier", "duration", "ambient", "show_particles");

  /** Before 1.20.2, when an effect's id was its place in the registry, from 1. */
  private static final Keys OLD_KEYS =
      new Keys("Amplifier", "Duration", "Ambient", "ShowParticles");

  private MobEffectReader() {}

  /** One that is unknown or has run out is left out, and one with no duration never ends. */
  static List<Potion> read(CompoundBinaryTag data) {
    List<Potion> effects = new ArrayList<>();
    for (CompoundBinaryTag saved : compounds(data, "active_effects")) {
      MinestomRegistryFinder.find(saved.getString("id"), PotionEffect::fromKey)
          .ifPresent(effect -> effects.add(potion(effect, saved, KEYS)));
    }
    for (CompoundBinaryTag saved : compounds(data, "ActiveEffects")) {
      PotionEffect.values().stream()
          .filter(effect -> effect.id() == saved.getInt("Id") - 1)
          .forEach(effect -> effects.add(potion(effect, saved, OLD_KEYS)));
    }
    return effects.stream().filter(effect -> effect.duration() != 0).toList();
  }

  private static Potion potion(PotionEffect effect, CompoundBinaryTag saved, Keys keys) {
    int flags =
        (saved.getBoolean(keys.ambient()) ? Potion.AMBIENT_FLAG : 0)
            | (saved.getBoolean(keys.particles(), true) ? Potion.PARTICLES_FLAG : 0);
    int duration =
        Math.max(Potion.INFINITE_DURATION, saved.getInt(keys.duration(), Potion.INFINITE_DURATION));
    return new Potion(effect, Byte.toUnsignedInt(saved.getByte(keys.amplifier())), duration, flags);
  }

  private static List<CompoundBinaryTag> compounds(CompoundBinaryTag data, String key) {
    return data.getList(key, BinaryTagTypes.COMPOUND).stream()
        .map(CompoundBinaryTag.class::cast)
        .toList();
  }
}
