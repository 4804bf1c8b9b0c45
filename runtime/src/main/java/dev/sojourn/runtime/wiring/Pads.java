package dev.sojourn.runtime.wiring;

import dev.sojourn.core.platform.Location;
import dev.sojourn.core.storage.Commit;
import java.util.Optional;

/** Where the bundled dungeons' gateways go on a first start. On the tick. */
@FunctionalInterface
public interface Pads {
  /** For a server whose owner places every gateway. */
  Pads NONE = (_, _) -> Optional.empty();

  /** Makes the pad of that number ready as part of the commit, if there are so many. */
  Optional<Location> prepare(int number, Commit commit);
}
