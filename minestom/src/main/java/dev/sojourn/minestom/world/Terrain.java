package dev.sojourn.minestom.world;

import dev.sojourn.formats.block.ChunkSource;
import dev.sojourn.formats.block.Environment;
import java.nio.file.Path;
import java.util.Optional;

/**
 * Where a world's blocks come from.
 *
 * @param incarnation see {@link dev.sojourn.core.platform.World#incarnation}
 */
record Terrain(
    Environment environment,
    ChunkSource source,
    Optional<Path> regionFolder,
    boolean generates,
    String incarnation) {}
