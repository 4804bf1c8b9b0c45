package dev.sojourn.minestom.body;

import dev.sojourn.core.platform.Item;
import dev.sojourn.core.platform.Player;
import dev.sojourn.core.stage.Luggage;
import dev.sojourn.minestom.game.NbtText;
import dev.sojourn.minestom.item.Loans;
import dev.sojourn.minestom.player.MinestomPlayer;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import net.minestom.server.MinecraftServer;
import net.minestom.server.ServerProcess;
import net.minestom.server.codec.Codec;
import net.minestom.server.codec.StructCodec;
import net.minestom.server.component.DataComponents;
import net.minestom.server.entity.EquipmentSlot;
import net.minestom.server.inventory.PlayerInventory;
import net.minestom.server.inventory.TransactionOption;
import net.minestom.server.item.ItemStack;
import net.minestom.server.item.component.Equippable;

/** Takes a player's inventory away as an encoded snapshot, and restores it later. */
public final class MinestomLuggage implements Luggage {
  private final NbtText text;

  public MinestomLuggage(ServerProcess process) {
    this.text = new NbtText(process);
  }

  @Override
  public String exchange(Player player, List<Item> kit) {
    reclaim(player);
    String bag = takeAll(player);
    kit.forEach(item -> equip(MinestomPlayer.of(player).entity(), Loans.lend(item, player)));
    return bag;
  }

  @Override
  public String takeAll(Player player) {
    net.minestom.server.entity.Player entity = MinestomPlayer.of(player).entity();
    Belongings carried = Belongings.of(entity);
    String bag = pack(carried.slots(), Stream.of(carried.cursor()));
    entity.getInventory().clear();
    return bag;
  }

  @Override
  public boolean reclaim(Player player) {
    net.minestom.server.entity.Player entity = MinestomPlayer.of(player).entity();
    PlayerInventory inventory = entity.getInventory();
    Belongings before = Belongings.of(entity);
    before.slots().forEach(slot -> inventory.setItemStack(slot.index(), Loans.owned(slot.stack())));
    inventory.setCursorItem(Loans.owned(before.cursor()));
    return !Belongings.of(entity).equals(before);
  }

  @Override
  public Unpacked unpack(Player player, String encoded) {
    Bag bag;
    try {
      bag = text.read(Bag.CODEC, encoded);
    } catch (IOException unreadable) {
      return new Unpacked.Unreadable(NbtText.reason(unreadable));
    }
    PlayerInventory inventory = MinestomPlayer.of(player).entity().getInventory();
    List<ItemStack> loose = new ArrayList<>(bag.loose());
    for (Belongings.Slot slot : bag.slots()) {
      loose.add(inventory.getItemStack(slot.index()));
      inventory.setItemStack(slot.index(), slot.stack());
    }
    loose.replaceAll(stack -> stow(inventory, stack));
    return loose.stream().allMatch(ItemStack::isAir)
        ? new Unpacked.All()
        : new Unpacked.Some(pack(List.of(), loose.stream()));
  }

  private String pack(List<Belongings.Slot> slots, Stream<ItemStack> loose) {
    List<ItemStack> stacks = loose.filter(stack -> !stack.isAir()).toList();
    return text.write(Bag.CODEC, new Bag(MinecraftServer.DATA_VERSION, slots, stacks));
  }

  private static void equip(net.minestom.server.entity.Player entity, ItemStack stack) {
    Optional<EquipmentSlot> worn =
        Optional.ofNullable(stack.get(DataComponents.EQUIPPABLE))
            .map(Equippable::slot)
            .filter(slot -> slot.isArmor() || slot == EquipmentSlot.OFF_HAND)
            .filter(slot -> entity.getEquipment(slot).isAir());
    worn.ifPresent(slot -> entity.setEquipment(slot, stack.withAmount(1)));
    stow(entity.getInventory(), worn.isPresent() ? stack.consume(1) : stack);
  }

  /** Returns what did not fit. */
  private static ItemStack stow(PlayerInventory inventory, ItemStack stack) {
    return stack.isAir() ? stack : inventory.addItemStack(stack, TransactionOption.ALL);
  }

  /** {@code loose} stacks go wherever there is room. */
  private record Bag(int dataVersion, List<Belongings.Slot> slots, List<ItemStack> loose) {
    static final Codec<Bag> CODEC =
        StructCodec.struct(
            NbtText.DATA_VERSION,
            Codec.INT,
            Bag::dataVersion,
            "slots",
            Belongings.Slot.CODEC.list(),
            Bag::slots,
            "loose",
            ItemStack.CODEC.list(),
            Bag::loose,
            Bag::new);
  }
}
