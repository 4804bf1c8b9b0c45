package dev.sojourn.minestom.world;

import dev.sojourn.formats.block.ChunkSource;
import dev.sojourn.formats.block.WorldEnvironment;
import java.nio.file.Path;
import java.util.Optional;

/**
 * Where a world's blocks come from.
 *
 * @param fingerprint see {@link dev.sojourn.platform.World#fingerprint}
 */
record WorldTerrainSource(
    WorldEnvironment environment,
    ChunkSource source,
    Optional<Path> regionFolder,
    boolean generates,
    String fingerprint) {}
