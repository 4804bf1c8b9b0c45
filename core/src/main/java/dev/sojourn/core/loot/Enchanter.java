package dev.sojourn.core.loot;

import dev.sojourn.core.platform.Item;
import dev.sojourn.formats.block.Ids;
import dev.sojourn.formats.block.Renames;
import dev.sojourn.formats.datapack.PackTags;
import dev.sojourn.formats.document.Names;
import dev.sojourn.formats.document.Node;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.random.RandomGenerator;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Picks enchantments that suit an item. It is simpler than the game's table: all are equally
 * likely.
 */
final class Enchanter {
  /**
   * One of the game's enchantments.
   *
   * @param suits the materials that can get it at random
   * @param family no item gets two of one family at random
   */
  private record Charm(String id, int maxLevel, Pattern suits, String family) {}

  private static final String ARMOUR = "helmet|chestplate|leggings|boots";
  private static final String TOOLS = "pickaxe|axe|shovel|hoe";
  private static final String DURABLE =
      ARMOUR
          + "|"
          + TOOLS
          + "|sword|spear|bow|crossbow|trident|mace|shield|fishing_rod|shears|elytra";
  private static final String BOOK = "minecraft:enchanted_book";

  /** The enchanting table's highest cost. Each half of it allows one more enchantment. */
  private static final int FULL_COST = 30;

  private static final List<Charm> ALL =
      Stream.of(
              rivals(
                  ARMOUR,
                  "protection 4",
                  "fire_protection 4",
                  "blast_protection 4",
                  "projectile_protection 4"),
              rivals("sword|axe|spear", "sharpness 5", "smite 5", "bane_of_arthropods 5"),
              rivals(TOOLS, "fortune 3", "silk_touch 1"),
              rivals("crossbow", "multishot 1", "piercing 4"),
              rivals("trident", "loyalty 3", "riptide 3", "channeling 1"),
              rivals("mace", "density 5", "breach 4"),
              friends(DURABLE, "unbreaking 3"),
              friends("helmet", "respiration 3", "aqua_affinity 1"),
              friends("chestplate", "thorns 3"),
              friends("boots", "feather_falling 4", "depth_strider 3"),
              friends("sword", "knockback 2", "fire_aspect 2", "looting 3", "sweeping_edge 3"),
              friends("spear", "lunge 3"),
              friends(TOOLS + "|shears", "efficiency 5"),
              friends("bow", "power 5", "punch 2", "flame 1", "infinity 1"),
              friends("crossbow", "quick_charge 3"),
              friends("trident", "impaling 5"),
              friends("fishing_rod", "luck_of_the_sea 3", "lure 3"),
              friends(DURABLE, "mending 1", "vanishing_curse 1"),
              friends("boots", "frost_walker 2", "soul_speed 3"),
              friends("leggings", "swift_sneak 3"),
              friends("mace", "wind_burst 3"),
              friends(ARMOUR + "|elytra", "binding_curse 1"))
          .flatMap(List::stream)
          .toList();

  /** Picked at random for books, and for other items only if the loot table asks for treasure. */
  private static final Pattern TREASURE = Pattern.compile(".*:(mending|frost_walker|.*_curse)");

  /** Picked at random only for books. */
  private static final Pattern RARE = Pattern.compile(".*:(soul_speed|swift_sneak|wind_burst)");

  private final Function<Item, List<Charm>> offers;

  private Enchanter(Function<Item, List<Charm>> offers) {
    this.offers = offers;
  }

  /**
   * From a function's {@code options}. A tag that no pack defines stands for what suits the item.
   */
  static Enchanter read(Node function, PackTags tags, KnownItems items) {
    // The cost that an enchantment adds is for villagers' trades.
    function.ignore("include_additional_cost_component");
    boolean treasure = function.get("treasure").bool().or(false);
    boolean onlyCompatible = function.get("only_compatible").bool().or(true);
    Node options = function.get(function.get("options").isPresent() ? "options" : "enchantments");
    List<String> written =
        options.list(option -> option.idOrTag().required()).or(List.of()).stream()
            .filter(id -> !id.startsWith("#") || tags.has(id.substring(1)))
            .toList();
    List<String> ids =
        tags.expand(written, options).stream()
            .map(member -> Renames.enchantment(member.id()))
            .filter(id -> knows(id, options, items))
            .toList();
    if (ids.isEmpty()) {
      return byChance(items, treasure, onlyCompatible);
    }
    List<Charm> named = ALL.stream().filter(charm -> ids.contains(charm.id())).toList();
    // The game allows an enchantment on more items than it picks it for at random, so an item that
    // suits none of those named may still get any of them.
    return new Enchanter(
        item -> onlyCompatible && !suiting(named, item).isEmpty() ? suiting(named, item) : named);
  }

  /** Never picks an enchantment that does nothing on this host. */
  private static Enchanter byChance(KnownItems items, boolean treasure, boolean onlyCompatible) {
    List<Charm> working =
        ALL.stream()
            .filter(charm -> items.unsupportedEnchantment().explain(charm.id()).isEmpty())
            .toList();
    List<Charm> usual =
        working.stream()
            .filter(charm -> !RARE.matcher(charm.id()).matches())
            .filter(charm -> treasure || !TREASURE.matcher(charm.id()).matches())
            .toList();
    return new Enchanter(
        item -> isBook(item) ? working : onlyCompatible ? suiting(usual, item) : usual);
  }

  private static List<Charm> suiting(List<Charm> charms, Item item) {
    return charms.stream()
        .filter(charm -> charm.suits().matcher(item.material()).matches())
        .toList();
  }

  /**
   * Whether it is one of the game's. Warns at the node if it is not, or if it does nothing here.
   */
  static boolean knows(String id, Node node, KnownItems items) {
    List<String> ids = ALL.stream().map(Charm::id).toList();
    if (!ids.contains(id)) {
      node.warn(
          "The enchantment "
              + Names.quote(id)
              + " is not known, and is left out."
              + Names.hint(id, ids));
      return false;
    }
    items.unsupportedEnchantment().explain(id).ifPresent(node::warn);
    return true;
  }

  /** Adds an enchantment to an item. A book becomes an enchanted book. */
  static Item put(Item item, String id, int level) {
    String material = isBook(item) ? BOOK : item.material();
    return new Item(
        material,
        item.count(),
        item.name(),
        item.lore(),
        item.tags(),
        item.workmanship().enchanted(id, level));
  }

  /** One enchantment, at any of its levels. */
  Optional<Item> once(Item item, RandomGenerator random) {
    return Optional.of(
        pick(item, random)
            .map(charm -> put(item, charm.id(), 1 + random.nextInt(charm.maxLevel())))
            .orElse(item));
  }

  /** Up to three enchantments, whose levels rise with the cost. */
  Item withLevels(Item item, int cost, RandomGenerator random) {
    double share = Math.clamp((double) cost / FULL_COST, 0, 1);
    Item result = item;
    for (int left = 1 + random.nextInt(1 + (int) (2 * share)); left > 0; left--) {
      Optional<Charm> next = pick(result, random);
      if (next.isPresent()) {
        result = put(result, next.get().id(), Math.max(1, (int) (share * next.get().maxLevel())));
      }
    }
    return result;
  }

  private Optional<Charm> pick(Item item, RandomGenerator random) {
    Set<String> taken =
        ALL.stream()
            .filter(charm -> item.workmanship().enchantments().containsKey(charm.id()))
            .map(Charm::family)
            .collect(Collectors.toSet());
    List<Charm> free =
        offers.apply(item).stream().filter(charm -> !taken.contains(charm.family())).toList();
    return free.isEmpty() ? Optional.empty() : Optional.of(free.get(random.nextInt(free.size())));
  }

  private static boolean isBook(Item item) {
    return item.material().equals("minecraft:book") || item.material().equals(BOOK);
  }

  private static List<Charm> rivals(String materials, String... charms) {
    return Stream.of(charms).map(charm -> charm(charm, materials, charms[0])).toList();
  }

  private static List<Charm> friends(String materials, String... charms) {
    return Stream.of(charms).map(charm -> charm(charm, materials, charm)).toList();
  }

  private static Charm charm(String idAndLevel, String materials, String family) {
    int space = idAndLevel.indexOf(' ');
    return new Charm(
        Ids.full(idAndLevel.substring(0, space)),
        Integer.parseInt(idAndLevel.substring(space + 1)),
        Pattern.compile(".*[:_](" + materials + ")"),
        family);
  }
}
