package dev.sojourn.minestom.item;

import dev.sojourn.formats.document.NameMatcher;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import net.minestom.server.component.DataComponents;
import net.minestom.server.item.ItemStack;
import net.minestom.server.item.component.PotionContents;
import net.minestom.server.potion.PotionType;

/**
 * The items, potions and enchantments that have a use in the game and none here. They can be given
 * and carried, {@code validate} names them, and nothing uses them up. Ids have their namespace. Any
 * thread, and no server need be running.
 */
public final class UnsupportedItems {
  private static final Pattern ITEMS =
      anyOf(
          // They change blocks.
          "(?!milk_)(.*_)?bucket|glass_bottle|flint_and_steel|fire_charge|bone_meal|shears",
          "debug_stick|music_disc_.*",
          // They place an entity.
          ".*_(boat|raft|spawn_egg)|(.*_)?minecart|armor_stand|(glow_)?item_frame|painting",
          "end_crystal|ender_eye|firework_rocket|fishing_rod",
          // They are used on animals.
          "lead|name_tag|saddle|.*_(harness|on_a_stick)|(.*_horse|.*_nautilus|wolf)_armor",
          // They need anvils, experience, raids, maps or screens of their own.
          "(enchanted|knowledge|writable|written)_book|(experience|ominous)_bottle",
          "(filled_)?map|(.*_)?bundle",
          // A spear jabs, but cannot be held out for a charge.
          ".*_spear");

  private static final Set<String> POTIONS =
      ids("infested", "luck", "oozing", "weaving", "wind_charged");

  private static final Set<String> ENCHANTMENTS =
      ids(
          "binding_curse",
          "breach",
          "channeling",
          "fortune",
          "frost_walker",
          "looting",
          "luck_of_the_sea",
          "lunge",
          "lure",
          "silk_touch",
          "soul_speed",
          "vanishing_curse",
          "wind_burst");

  private UnsupportedItems() {}

  /** A sentence that names the item, if it is one of these. */
  public static Optional<String> item(String id) {
    String lack = id.endsWith("_spear") ? "jabs, but cannot charge" : "does nothing when used";
    return Optional.of(
            "The item %s %s here, and is never used up.".formatted(NameMatcher.quote(id), lack))
        .filter(_ -> ITEMS.matcher(id).matches());
  }

  /** A sentence that names the potion, if it is one of these. */
  public static Optional<String> potion(String id) {
    return Optional.of(
            "The potion %s does nothing here, and cannot be drunk, thrown or shot."
                .formatted(NameMatcher.quote(id)))
        .filter(_ -> POTIONS.contains(id));
  }

  /**
   * A sentence that names the enchantment, if it is one of these. The item that has it works as it
   * would without.
   */
  public static Optional<String> enchantment(String id) {
    return Optional.of("The enchantment %s does nothing here.".formatted(NameMatcher.quote(id)))
        .filter(_ -> ENCHANTMENTS.contains(id));
  }

  /** Whether its material is one of these, or it holds one of these potions. */
  public static boolean contains(ItemStack stack) {
    PotionType potion = stack.get(DataComponents.POTION_CONTENTS, PotionContents.EMPTY).potion();
    return ITEMS.matcher(stack.material().name()).matches()
        || (potion != null && POTIONS.contains(potion.name()));
  }

  private static Pattern anyOf(String... names) {
    return Pattern.compile("minecraft:(" + String.join("|", names) + ")");
  }

  private static Set<String> ids(String... names) {
    return Stream.of(names).map("minecraft:"::concat).collect(Collectors.toUnmodifiableSet());
  }
}
