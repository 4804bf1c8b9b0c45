package dev.sojourn.core.rtp.queue;

import dev.sojourn.core.rtp.spot.Rejection;
import dev.sojourn.formats.block.ChunkPos;
import java.util.Map;
import java.util.Set;

/**
 * A region's queues at one moment.
 *
 * @param openChunks how many chunks can still be picked
 * @param settled whether the queues are as full as they can be, and no chunk is being loaded
 * @param loaded the chunks that the tickets keep loaded: fewer than the tickets where hot spots
 *     overlap, or lie at the edge of the world
 */
public record Stock(
    int hot,
    int cold,
    int backlog,
    int waiting,
    long openChunks,
    boolean settled,
    int tickets,
    Set<ChunkPos> loaded,
    Map<Rejection, Long> rejections) {}
