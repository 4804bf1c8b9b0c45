package dev.sojourn.core.dungeon.run;

import dev.sojourn.core.dungeon.session.Session;
import dev.sojourn.core.platform.Handles;
import dev.sojourn.core.platform.Location;
import dev.sojourn.core.platform.Player;
import dev.sojourn.core.stage.Props;
import dev.sojourn.core.stage.Scenery;
import dev.sojourn.formats.jigsaw.template.SavedEntity;
import java.util.Iterator;
import java.util.List;

/** Shows the entities that were saved with a run's rooms, such as item frames and armour stands. */
public final class Furnishings implements Projection {
  private final Iterator<SavedEntity> waiting;
  private final Props props;
  private final Handles shown = new Handles();

  public Furnishings(Run run, Props props) {
    this.waiting = run.blueprint().blocks().entities().iterator();
    this.props = props;
  }

  /**
   * Shows one entity per tick, so that a large layout does not delay other runs. The start piece's
   * entities come first.
   */
  @Override
  public void tick(Session session, List<Player> present) {
    if (waiting.hasNext()) {
      SavedEntity entity = waiting.next().onItsHook();
      Location at =
          new Location(
              Scenery.VOID_WORLD, entity.x(), entity.y(), entity.z(), entity.yaw(), entity.pitch());
      shown.add(props.figure(at, entity.data()));
    }
  }

  @Override
  public void close() {
    shown.close();
  }
}
