package dev.sojourn.dungeons.run;

import dev.sojourn.dungeons.definition.DungeonDefinition;
import dev.sojourn.dungeons.layout.DungeonLayout;
import dev.sojourn.dungeons.state.RunPlacement;
import dev.sojourn.platform.ResourceHandle;
import dev.sojourn.platform.game.TemporaryBlocks;

/** A layout whose blocks are in the dungeon world. Closing it removes them and frees its slot. */
public final class PlacedDungeonLayout implements ResourceHandle {
  private final DungeonDefinition dungeon;
  private final DungeonLayout layout;
  private final RunPlacement runPlacement;
  private final ResourceHandle lease;
  private final TemporaryBlocks temporaryBlocks;
  private ResourceHandle blocks;
  private boolean closed;

  PlacedDungeonLayout(
      DungeonDefinition dungeon,
      DungeonLayout layout,
      RunPlacement runPlacement,
      ResourceHandle lease,
      TemporaryBlocks temporaryBlocks) {
    this.dungeon = dungeon;
    this.layout = layout;
    this.runPlacement = runPlacement;
    this.lease = lease;
    this.temporaryBlocks = temporaryBlocks;
    this.blocks = placeBlocks(temporaryBlocks, layout);
  }

  public DungeonDefinition dungeon() {
    return dungeon;
  }

  public DungeonLayout layout() {
    return layout;
  }

  public RunPlacement runPlacement() {
    return runPlacement;
  }

  /** Places the blocks again, undoing any changes to them. */
  void restore() {
    if (!closed) {
      blocks.close();
      blocks = placeBlocks(temporaryBlocks, layout);
    }
  }

  @Override
  public void close() {
    closed = true;
    blocks.close();
    lease.close();
  }

  private static ResourceHandle placeBlocks(TemporaryBlocks temporaryBlocks, DungeonLayout layout) {
    return temporaryBlocks.placeStructure(
        TemporaryBlocks.VOID_WORLD,
        layout.bounds(),
        chunk -> layout.blocks().paint(chunk.pos(), chunk));
  }
}
