package dev.sojourn.runtime.wiring;

import dev.sojourn.core.platform.Location;
import dev.sojourn.core.storage.Commit;
import java.util.Optional;
import java.util.function.Function;

/**
 * Where a dungeon's gateway goes, if it has never had one this way.
 *
 * @param prepare makes the place ready as part of the commit, if there is room; on the tick
 */
public record Pad(String dungeon, Function<Commit, Optional<Location>> prepare) {}
