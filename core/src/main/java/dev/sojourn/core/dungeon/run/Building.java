package dev.sojourn.core.dungeon.run;

import dev.sojourn.core.dungeon.definition.Definition;
import dev.sojourn.core.dungeon.layout.Blueprint;
import dev.sojourn.core.dungeon.session.Plot;
import dev.sojourn.core.platform.Handle;
import dev.sojourn.core.stage.Scenery;

/** A layout whose blocks are in the dungeon world. Closing it removes them and frees its slot. */
public final class Building implements Handle {
  private final Definition dungeon;
  private final Blueprint blueprint;
  private final Plot plot;
  private final Handle lease;
  private final Scenery scenery;
  private Handle blocks;
  private boolean closed;

  Building(Definition dungeon, Blueprint blueprint, Plot plot, Handle lease, Scenery scenery) {
    this.dungeon = dungeon;
    this.blueprint = blueprint;
    this.plot = plot;
    this.lease = lease;
    this.scenery = scenery;
    this.blocks = raise(scenery, blueprint);
  }

  public Definition dungeon() {
    return dungeon;
  }

  public Blueprint blueprint() {
    return blueprint;
  }

  public Plot plot() {
    return plot;
  }

  /** Places the blocks again, undoing any changes to them. */
  void restore() {
    if (!closed) {
      blocks.close();
      blocks = raise(scenery, blueprint);
    }
  }

  @Override
  public void close() {
    closed = true;
    blocks.close();
    lease.close();
  }

  private static Handle raise(Scenery scenery, Blueprint blueprint) {
    return scenery.raise(
        Scenery.VOID_WORLD,
        blueprint.bounds(),
        chunk -> blueprint.blocks().paint(chunk.pos(), chunk));
  }
}
