package dev.sojourn.server.world;

import dev.sojourn.core.dungeon.session.Entrance;
import dev.sojourn.core.platform.Location;
import dev.sojourn.core.storage.Blob;
import dev.sojourn.core.storage.Commit;
import dev.sojourn.core.storage.Key;
import dev.sojourn.core.storage.Owner;
import dev.sojourn.core.storage.Store;
import dev.sojourn.core.storage.Write;
import dev.sojourn.formats.block.BlockPos;
import dev.sojourn.formats.block.BlockState;
import dev.sojourn.minestom.world.Overlay;
import dev.sojourn.runtime.wiring.Pad;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The places near the spawn where the bundled dungeons' gateways go. On the tick. */
public final class GatewayPads {
  /** Each gets the pad of its place in this list. */
  private static final List<String> BUNDLED = List.of("sojourn:barrow", "sojourn:deepvault");

  /** The kinds of record that hold the gateways, and the dungeons that have been given one. */
  static final String GATEWAYS = "dungeon_gateway";

  static final String INSTALLED = "dungeon_installed";

  private final Land land;
  private final Overlay overlay;

  /** {@code overlay} is that of the spawn's world. */
  public GatewayPads(Land land, Overlay overlay) {
    this.land = land;
    this.overlay = overlay;
  }

  public List<Pad> all() {
    return BUNDLED.stream()
        .map(id -> new Pad(id, commit -> prepare(BUNDLED.indexOf(id), commit)))
        .toList();
  }

  /**
   * The pad of that number, if the world has room for so many. The generated hub has its arches; in
   * an imported world the ground is paved, in the overlay, as part of the commit.
   */
  public Optional<Location> prepare(int number, Commit commit) {
    Optional<Location> pad = land.home().pads().stream().skip(number).findFirst();
    if (land instanceof Land.Imported) {
      pad.ifPresent(place -> overlay.setAll(paving(place.block()), commit));
    }
    return pad;
  }

  /**
   * The writes that move the bundled gateways when their pads have moved: each is deleted, so the
   * start installs it again. One that an operator has moved or removed is left alone. It blocks on
   * the store.
   */
  static List<Write> follow(Home before, Home after, Store store) {
    Map<Key, Blob> gateways = store.readServer(GATEWAYS).join();
    List<Write> writes = new ArrayList<>();
    for (int number = 0; number < Math.min(BUNDLED.size(), before.pads().size()); number++) {
      Location pad = before.pads().get(number);
      Key gateway = new Key(Owner.SERVER, GATEWAYS, Entrance.at(pad).toString());
      if (after.pads().indexOf(pad) != number && gateways.containsKey(gateway)) {
        writes.add(new Write.Delete(gateway));
        writes.add(new Write.Delete(new Key(Owner.SERVER, INSTALLED, BUNDLED.get(number))));
      }
    }
    return writes;
  }

  /** The three by three blocks around one. */
  static List<BlockPos> square(BlockPos middle) {
    List<BlockPos> square = new ArrayList<>();
    for (int dx = -1; dx <= 1; dx++) {
      for (int dz = -1; dz <= 1; dz++) {
        square.add(middle.plus(dx, 0, dz));
      }
    }
    return square;
  }

  /** Only safe floor is replaced, by safe floor, so whatever is known of the land stays true. */
  private static Map<BlockPos, BlockState> paving(BlockPos middle) {
    Map<BlockPos, BlockState> blocks = new HashMap<>();
    for (BlockPos feet : square(middle)) {
      blocks.put(feet, BlockState.AIR);
      blocks.put(feet.above(), BlockState.AIR);
      blocks.put(feet.below(), BlockState.of("chiseled_stone_bricks"));
    }
    blocks.put(middle.below(), BlockState.of("sea_lantern"));
    return blocks;
  }
}
