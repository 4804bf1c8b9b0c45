package dev.sojourn.paper.player;

import dev.sojourn.paper.text.BukkitTextConverter;
import dev.sojourn.platform.ExceptionGuard;
import dev.sojourn.platform.Item;
import dev.sojourn.platform.Menu;
import dev.sojourn.platform.Player;
import dev.sojourn.platform.ResourceHandle;
import dev.sojourn.platform.Scheduler;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import org.bukkit.Material;
import org.bukkit.entity.HumanEntity;
import org.bukkit.event.EventHandler;
import org.bukkit.event.EventPriority;
import org.bukkit.event.Listener;
import org.bukkit.event.inventory.InventoryClickEvent;
import org.bukkit.event.inventory.InventoryCloseEvent;
import org.bukkit.event.inventory.InventoryDragEvent;
import org.bukkit.inventory.Inventory;
import org.bukkit.inventory.ItemStack;
import org.bukkit.inventory.meta.ItemMeta;

/** Menus as chests that belong to no block. */
@SuppressWarnings("deprecation") // Titles, names and lore as components are Paper's alone.
public final class BukkitMenus implements Listener, ResourceHandle {
  private final Scheduler scheduler;
  private final Map<UUID, OpenMenu> openMenus = new ConcurrentHashMap<>();

  public BukkitMenus(Scheduler scheduler) {
    this.scheduler = scheduler;
  }

  ResourceHandle open(Player player, Menu menu) {
    org.bukkit.entity.Player viewer = BukkitPlayer.bukkit(player);
    Optional.ofNullable(openMenus.get(player.id())).ifPresent(OpenMenu::close);
    String title = BukkitTextConverter.legacy(player.render(menu.title()));
    Inventory chest = viewer.getServer().createInventory(null, 9 * menu.rows(), title);
    menu.buttons().forEach((slot, button) -> chest.setItem(slot, stack(button.icon(), player)));
    OpenMenu opened = new OpenMenu(player, menu, chest);
    // Another plugin may cancel the opening.
    if (viewer.openInventory(chest) != null) {
      openMenus.put(player.id(), opened);
    }
    return opened;
  }

  /**
   * Runs late, so that no other plugin uncancels the click. Clicks in the player's own inventory
   * are cancelled as well, because they can move items too.
   */
  @EventHandler(priority = EventPriority.HIGHEST)
  public void onClick(InventoryClickEvent event) {
    find(event.getWhoClicked(), event.getInventory())
        .ifPresent(menu -> {
          event.setCancelled(true);
          menu.click(event.getRawSlot());
        });
  }

  @EventHandler(priority = EventPriority.HIGHEST)
  public void onDrag(InventoryDragEvent event) {
    find(event.getWhoClicked(), event.getInventory()).ifPresent(menu -> event.setCancelled(true));
  }

  @EventHandler(priority = EventPriority.MONITOR)
  public void onClose(InventoryCloseEvent event) {
    find(event.getPlayer(), event.getInventory()).ifPresent(OpenMenu::dismiss);
  }

  /** Closes every menu, because players could take the icons once this listener is gone. */
  @Override
  public void close() {
    openMenus.values().forEach(menu -> ExceptionGuard.run("Shutting a menu", menu::close));
  }

  private Optional<OpenMenu> find(HumanEntity viewer, Inventory top) {
    return Optional.ofNullable(openMenus.get(viewer.getUniqueId()))
        .filter(menu -> menu.chest.equals(top));
  }

  private ItemStack stack(Item icon, Player reader) {
    Material material = Material.matchMaterial(icon.material());
    ItemStack stack = new ItemStack(material == null ? Material.PAPER : material, icon.count());
    ItemMeta meta = Objects.requireNonNull(stack.getItemMeta());
    icon.name()
        .ifPresent(name -> meta.setDisplayName(BukkitTextConverter.legacy(reader.render(name))));
    meta.setLore(
        icon.lore().stream()
            .flatMap(line -> reader.renderLines(line).stream())
            .map(BukkitTextConverter::legacy)
            .toList());
    stack.setItemMeta(meta);
    return stack;
  }

  /**
   * A menu that a player has open. Bukkit forbids opening or closing one inside its inventory
   * events.
   */
  private final class OpenMenu implements ResourceHandle {
    final Inventory chest;
    private final Player player;
    private final Menu menu;
    private boolean decided;

    OpenMenu(Player player, Menu menu, Inventory chest) {
      this.player = player;
      this.menu = menu;
      this.chest = chest;
    }

    void click(int slot) {
      Menu.Button button = menu.buttons().get(slot);
      if (button != null && !decided) {
        decided = true;
        runLater(() -> {
          close();
          button.chosen().run();
        });
      }
    }

    void dismiss() {
      openMenus.remove(player.id(), this);
      if (!decided) {
        decided = true;
        runLater(menu.dismissed());
      }
    }

    @Override
    public void close() {
      decided = true;
      if (openMenus.remove(player.id(), this)) {
        chest.clear();
        BukkitPlayer.bukkit(player).closeInventory();
      }
    }

    private void runLater(Runnable work) {
      scheduler.forPlayer(player, work, () -> openMenus.remove(player.id(), this));
    }
  }
}
