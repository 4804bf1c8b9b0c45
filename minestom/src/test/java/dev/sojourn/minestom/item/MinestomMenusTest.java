package dev.sojourn.minestom.item;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sojourn.minestom.fixture.MinestomTestBase;
import dev.sojourn.platform.Item;
import dev.sojourn.platform.Menu;
import dev.sojourn.platform.ResourceHandle;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import net.minestom.server.item.ItemStack;
import net.minestom.server.item.Material;
import net.minestom.server.network.packet.client.play.ClientClickWindowPacket.ClickType;
import org.junit.jupiter.api.Test;

class MinestomMenusTest extends MinestomTestBase {
  private final List<String> log = new CopyOnWriteArrayList<>();

  @Test
  void noKindOfClickMovesAnItemInOrOut() {
    rig.inventories().give(ada, Item.of("stone").withCount(3));
    ItemStack[] carried = entity(ada).getInventory().getItemStacks();

    for (ClickType type : ClickType.values()) {
      for (int slot : List.of(-999, 0, 4, 9, 36, 999)) {
        open(() -> {});
        client(ada).click(0, slot, type);
        client(ada).click(client(ada).window(), slot, type);
        rig.tick();
        assertThat(entity(ada).getInventory().getItemStacks()).isEqualTo(carried);
        assertThat(entity(ada).getInventory().getCursorItem()).isEqualTo(ItemStack.AIR);
      }
    }
  }

  @Test
  void aDoubleClickDoesNotChooseInTheMenuThatFollows() {
    open(() -> open(() -> log.add("second")));

    rig.click(ada, 4);
    rig.click(ada, 4);
    rig.tick(2);
    assertThat(log).isEmpty();

    rig.click(ada, 4);
    rig.tick();
    assertThat(log).containsExactly("second");
  }

  @Test
  void theHandleOfAReplacedMenuLeavesTheNewOneOpen() {
    ResourceHandle first = open(() -> log.add("first"));
    open(() -> log.add("second"));

    first.close();
    rig.click(ada, 4);
    rig.tick();

    assertThat(log).containsExactly("second");
  }

  @Test
  void whatIsOnTheCursorOutlastsAMenu() {
    rig.inventories().give(ada, Item.of("stone").withCount(36 * 64));
    entity(ada).getInventory().setCursorItem(ItemStack.of(Material.DIAMOND));

    open(() -> {});
    open(() -> {}).close();

    assertThat(count(ada, "diamond")).isEqualTo(1);
  }

  @Test
  void aMenuThatTheClientLosesWithItsWorldIsDismissed() {
    open(() -> {});

    rig.teleport(ada, DUNGEON);
    rig.tick();

    assertThat(log).containsExactly("dismissed");
  }

  private ResourceHandle open(Runnable chosen) {
    Menu.Button button = new Menu.Button(Item.of("emerald"), chosen);
    return ada.openMenu(new Menu(SECONDS, 1, Map.of(4, button), () -> log.add("dismissed")));
  }
}
